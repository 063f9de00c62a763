"""The rally: one child shows a half, and the others race to put a hand on its partner."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from moontable.rules.bot_memory import BotMemory
from moontable.rules.chance import Chance, DrawingLots, Shuffling, shuffled
from moontable.rules.events import Event, Matched, Missed, Moved, Shuffled, Turned
from moontable.rules.game import Events, Game
from moontable.rules.moves import Flip, Lots, Move, Shuffle
from moontable.rules.pieces import HALVES, MOONS, Half
from moontable.rules.view import Shapes, shapes_at

STEPS = 4


@dataclass(frozen=True)
class Claim(Move):
    """A searcher puts a hand on a half."""

    name = "claim"

    player: int
    place: int


@dataclass(frozen=True)
class Check(Move):
    """Stop searching, and look under the hands."""

    name = "check"


@dataclass(frozen=True)
class Restart(Move):
    """Play this round again, unscored."""

    name = "restart"


@dataclass(frozen=True)
class Claimed(Event):
    """A hand went down. Nobody learns yet whether it is right."""

    player: int
    place: int


@dataclass(frozen=True)
class Restarted(Event):
    """The round is void, and starts again."""


class RallyView(NamedTuple):
    """The half on show, and the outlines of those that are still free."""

    picks: tuple[Move, ...]
    shapes: Shapes
    face_up: Half | None

    def choose(self, memory: BotMemory) -> Move:
        if self.face_up is None:
            return memory.rng.choice(self.picks)
        places = [pick.place for pick in self.picks if isinstance(pick, Claim)]
        return self.picks[places.index(memory.find(self.face_up.partner, places, self.shapes))]


@dataclass(frozen=True, kw_only=True)
class Rally(Game):
    """A turn is a round, and `player` is its starter."""

    name = "rally"
    player_counts = range(3, 5)
    move_types = (Lots, Shuffle, Flip, Claim, Check, Restart)

    halves: tuple[Half, ...] = HALVES
    track: tuple[Half, ...] = ()
    shown: int | None = None
    hands: tuple[Claim, ...] = ()
    round_winners: tuple[int, ...] = ()
    mixed: bool = False

    @property
    def searchers(self) -> tuple[int, ...]:
        """Who may still put a hand down."""
        done = {self.player, *(hand.player for hand in self.hands)}
        return () if self.shown is None else tuple(p for p in range(self.players) if p not in done)

    @property
    def free_places(self) -> tuple[int, ...]:
        taken = {self.shown, *(hand.place for hand in self.hands)}
        return tuple(place for place in range(len(self.halves)) if place not in taken)

    @property
    def needs_outlines(self) -> bool:
        return True

    @property
    def over(self) -> bool:
        return STEPS in self.scores

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(self.round_winners.count(player) for player in range(self.players))

    def mover(self, move: Move) -> int:
        return move.player if isinstance(move, Claim) else self.player

    def automatic_move(self) -> Move | None:
        return Check() if self.hands and not self.searchers else None

    def view(self, player: int, outlines: bool) -> RallyView:
        if self.shown is None:
            return RallyView(self.moves_on_turn(player), {}, None)
        claims = tuple(Claim(player, place) for place in self.free_places if player in self.searchers)
        return RallyView(claims, shapes_at(self.halves, self.free_places, outlines), self.halves[self.shown])

    def _chance(self) -> Chance | None:
        if not self.track:
            return DrawingLots(len(MOONS))
        return None if self.mixed else Shuffling(len(self.halves))

    def _legal_moves(self) -> tuple[Move, ...]:
        if self.shown is None:
            return tuple(map(Flip, self.free_places))
        claims = (Claim(player, place) for player in self.searchers for place in self.free_places)
        # With no hand down there is nothing to check: the starter never scores for an empty room.
        return (*claims, Check(), Restart()) if self.hands else (*claims, Restart())

    def _apply(self, move: Move) -> tuple[Self, Events]:
        match move:
            case Lots(first, second):
                track = tuple(half for half in HALVES if half.moon in (MOONS[first], MOONS[second]))
                return replace(self, track=track, halves=tuple(h for h in HALVES if h not in track)), ()
            case Shuffle():
                return replace(self, halves=shuffled(self.halves, move), mixed=True), (Shuffled(),)
            case Flip(place):
                return replace(self, shown=place), (Turned(place, self.halves[place]),)
            case Claim(player, place):
                return replace(self, hands=(*self.hands, move)), (Claimed(player, place),)
            case Restart():
                return self._cleared(), (Restarted(),)
        return self._checked()

    def _checked(self) -> tuple[Self, Events]:
        assert self.shown is not None
        wanted = self.halves[self.shown].partner
        answer = self.halves.index(wanted)
        winner = next((hand.player for hand in self.hands if hand.place == answer), self.player)
        events: Events = (
            *(Missed(hand.player, (hand.place,)) for hand in self.hands if hand.place != answer),
            Matched(winner, (self.shown, answer), wanted.moon),
            Moved(winner, self.scores[winner] + 1),
        )
        scored = replace(self, turns=self.turns + 1, round_winners=(*self.round_winners, winner))
        return scored._cleared(), events

    def _cleared(self) -> Self:
        return replace(self, shown=None, hands=(), mixed=False)
