"""Building-site domino: add a matching picture to either end of the builder's chain."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from moontable.rules.bot_memory import BotMemory
from moontable.rules.chance import Chance, DrawingLots, Shuffling, shuffled
from moontable.rules.events import Event, Shuffled
from moontable.rules.game import Events, Game
from moontable.rules.moves import Lots, Move, Shuffle

PICTURES = ("digger", "sign", "lorry", "mixer", "shovel", "wall", "crane")
HAND_SIZES = {2: 8, 3: 6, 4: 4, 5: 4, 6: 4}


class Card(NamedTuple):
    """A domino card: two indexes into `PICTURES`, the lower first."""

    low: int
    high: int

    def other(self, picture: int) -> int:
        return self.high if picture == self.low else self.low


CARDS = tuple(Card(low, high) for low in range(len(PICTURES)) for high in range(low, len(PICTURES)))


@dataclass(frozen=True)
class Lay(Move):
    """Lay the card with pictures `low` and `high` at end 0 or 1 of the chain."""

    name = "lay"

    low: int
    high: int
    end: int


@dataclass(frozen=True)
class Draw(Move):
    """Take the top card of the pile."""

    name = "draw"


@dataclass(frozen=True)
class Pass(Move):
    """Lay nothing: keep a drawn card, or sit out a turn when the pile is empty."""

    name = "pass"


@dataclass(frozen=True)
class Laid(Event):
    """A card joined the chain at this end."""

    seconds_to_watch = 0.6

    player: int
    card: Card
    end: int


@dataclass(frozen=True)
class Drew(Event):
    """A player took a card from the pile, without showing it."""

    seconds_to_watch = 0.6

    player: int


@dataclass(frozen=True)
class Passed(Event):
    """A player laid nothing."""

    player: int


class DominoView(NamedTuple):
    """Other hands are left out even when they lie face up, so `hidden_hands` needs no tactics of its own."""

    picks: tuple[Move, ...]
    hand: tuple[Card, ...]
    ends: tuple[int, ...]

    def choose(self, memory: BotMemory) -> Move:
        lays = [pick for pick in self.picks if isinstance(pick, Lay)]
        if not (lays and memory.happens(memory.skill.plans)):
            return memory.rng.choice(self.picks)
        memory.rng.shuffle(lays)
        return max(lays, key=self._prospects)

    def _prospects(self, lay: Lay) -> tuple[int, int]:
        """Keep as many different pictures in hand as possible, then as many cards that fit the new ends."""
        card = Card(lay.low, lay.high)
        left = [other for other in self.hand if other != card]
        ends = {card.other(self.ends[lay.end]), self.ends[1 - lay.end]}
        pictures = {picture for other in left for picture in other}
        return len(pictures), sum(not ends.isdisjoint(other) for other in left)


@dataclass(frozen=True, kw_only=True)
class Domino(Game):
    """A score is the cards left in hand, so the lowest wins."""

    name = "domino"
    player_counts = range(2, 7)
    move_types = (Shuffle, Lots, Lay, Draw, Pass)

    pile: tuple[Card, ...] = CARDS
    hands: tuple[tuple[Card, ...], ...] = ()
    # Each arm lists its pictures from the builder outwards, so each two neighbours are a laid card.
    arms: tuple[tuple[int, ...], ...] = ()
    drawn: Card | None = None

    @cached_property
    def ends(self) -> tuple[int, ...]:
        return tuple(arm[-1] for arm in self.arms)

    @property
    def cards_laid(self) -> int:
        return sum(len(arm) - 1 for arm in self.arms)

    def fits(self, card: Card) -> tuple[int, ...]:
        """The ends that a card could be laid at."""
        return tuple([end for end, picture in enumerate(self.ends) if picture in card])

    @cached_property
    def fitting(self) -> tuple[Card, ...]:
        """The cards that the player whose turn it is could lay."""
        return tuple(filter(self.fits, self.hands[self.player]))

    @cached_property
    def over(self) -> bool:
        if not self.arms:
            return False
        blocked = not self.pile and not any(self.fits(card) for p in self.present for card in self.hands[p])
        return blocked or not all(self.hands)

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(map(len, self.hands)) or (0,) * self.players

    @property
    def winners(self) -> tuple[int, ...]:
        return self._scoring(min(self.scores[p] for p in self.present)) if self.over else ()

    def view(self, player: int, outlines: bool) -> DominoView:
        moves = self.moves_on_turn(player)
        lays = tuple(move for move in moves if isinstance(move, Lay))
        return DominoView(lays or moves, self.hands[player] if moves else (), self.ends)

    def _chance(self) -> Chance | None:
        if not self.hands:
            return Shuffling(len(self.pile))
        return None if self.arms else DrawingLots(len(PICTURES))

    def _legal_moves(self) -> tuple[Move, ...]:
        return self._moves

    @cached_property
    def _moves(self) -> tuple[Move, ...]:
        lays = tuple(Lay(*card, end) for card in self.fitting for end in self.fits(card))
        if self.drawn:
            return (*lays, Pass())
        return lays or ((Draw(),) if self.pile else (Pass(),))

    def _apply(self, move: Move) -> tuple[Self, Events]:
        match move:
            case Shuffle():
                return self._dealt(shuffled(self.pile, move)), (Shuffled(),)
            case Lots(first, second):
                return replace(self, arms=((first,), (second,))), ()
            case Lay(low, high, end):
                return self._laid(Card(low, high), end), (Laid(self.player, Card(low, high), end),)
            case Draw():
                return self._drew(), (Drew(self.player),)
        return self._passed_on(), (Passed(self.player),)

    def _dealt(self, deck: tuple[Card, ...]) -> Self:
        dealt = HAND_SIZES[self.players] * self.players
        hands = tuple(deck[player : dealt : self.players] for player in range(self.players))
        return replace(self, hands=hands, pile=deck[dealt:])

    def _laid(self, card: Card, end: int) -> Self:
        arms = list(self.arms)
        arms[end] += (card.other(self.ends[end]),)
        left = tuple(other for other in self.hands[self.player] if other != card)
        return replace(self._holding(left), arms=tuple(arms))._passed_on()

    def _drew(self) -> Self:
        card = self.pile[0]
        drew = replace(self._holding((*self.hands[self.player], card)), pile=self.pile[1:], drawn=card)
        return drew if self.fits(card) else drew._passed_on()

    def _holding(self, cards: tuple[Card, ...]) -> Self:
        hands = tuple(cards if player == self.player else hand for player, hand in enumerate(self.hands))
        return replace(self, hands=hands)

    def _passed_on(self) -> Self:
        return replace(self, drawn=None, turns=self.turns + 1)
