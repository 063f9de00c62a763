"""For each game, what a child at the table can see, and how to choose from that alone.

`seen` is the only code that is handed the game. A new game adds one class here, and its line in `VIEWS`.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple, Protocol, Self

from moontable.rules.computer.mind import BotMemory
from moontable.rules.domino import Domino
from moontable.rules.game import Game
from moontable.rules.journey import Journey
from moontable.rules.memory import Memory
from moontable.rules.moves import Claim, Flip, Lay, Move, Pair, Throw
from moontable.rules.pieces import Card, Half
from moontable.rules.rally import Rally
from moontable.rules.warmup import Warmup

Shapes = Mapping[int, Half]  # by place; empty while clouds cover them


class View(Protocol):
    @property
    def picks(self) -> tuple[Move, ...]:
        """The moves that this player would consider now."""

    def choose(self, memory: BotMemory) -> Move: ...


def _shapes(halves: tuple[Half, ...], places: Iterable[int], outlines: bool) -> Shapes:
    return {place: halves[place] for place in places} if outlines else {}


def _on_turn(game: Game, player: int) -> tuple[Move, ...]:
    return game.legal_moves() if game.player == player else ()


def _places(picks: Iterable[Move]) -> list[int]:
    return [pick.place for pick in picks if isinstance(pick, Flip | Claim)]


class WarmupView(NamedTuple):
    picks: tuple[Move, ...]
    shapes: Shapes

    @classmethod
    def seen(cls, game: Warmup, player: int, outlines: bool) -> Self:
        return cls(game.legal_moves(), _shapes(game.halves, game.places, outlines=True))

    def choose(self, memory: BotMemory) -> Move:
        first = memory.rng.choice(list(self.shapes))
        others = [place for place in self.shapes if place != first]
        return Pair(first, memory.find(self.shapes[first].partner, others, self.shapes))


class MemoryView(NamedTuple):
    picks: tuple[Move, ...]
    shapes: Shapes
    face_up: Half | None
    moons_won: frozenset[int]

    @classmethod
    def seen(cls, game: Memory, player: int, outlines: bool) -> Self:
        return cls(
            _on_turn(game, player),
            _shapes(game.halves, game.places, outlines),
            None if game.turned is None else game.halves[game.turned],
            frozenset(game.halves[place].moon for _, place in game.won),
        )

    def choose(self, memory: BotMemory) -> Move:
        places = _places(self.picks)
        if self.face_up:
            return Flip(memory.find(self.face_up.partner, places, self.shapes))
        known = memory.remembered(places)
        for place, half in known.items():
            if half.partner in known.values():
                return Flip(place)
        if self.shapes and memory.happens(memory.skill.spots):
            known.update(self.shapes)
        decoys = {place for place, half in known.items() if half.moon in self.moons_won}
        return Flip(memory.guess([place for place in places if place not in decoys] or places))


class JourneyView(NamedTuple):
    picks: tuple[Move, ...]
    shapes: Shapes
    target: int | None

    @classmethod
    def seen(cls, game: Journey, player: int, outlines: bool) -> Self:
        picks = _on_turn(game, player)
        return cls(picks, _shapes(game.halves, _places(picks), outlines), game.target)

    def choose(self, memory: BotMemory) -> Move:
        if self.target is None:
            return Throw()
        return Flip(memory.find(Half(self.target, nose=False), _places(self.picks), self.shapes))


class RallyView(NamedTuple):
    picks: tuple[Move, ...]
    shapes: Shapes
    face_up: Half | None

    @classmethod
    def seen(cls, game: Rally, player: int, outlines: bool) -> Self:
        if game.shown is None:
            return cls(_on_turn(game, player), {}, None)
        claims = tuple(Claim(player, place) for place in game.free_places if player in game.searchers)
        return cls(claims, _shapes(game.halves, game.free_places, outlines), game.halves[game.shown])

    def choose(self, memory: BotMemory) -> Move:
        if self.face_up is None:
            return memory.rng.choice(self.picks)
        places = _places(self.picks)
        return self.picks[places.index(memory.find(self.face_up.partner, places, self.shapes))]


class DominoView(NamedTuple):
    """Other hands are left out even when they lie face up, so `hidden_hands` needs no tactics of its own."""

    picks: tuple[Move, ...]
    hand: tuple[Card, ...]
    ends: tuple[int, ...]

    @classmethod
    def seen(cls, game: Domino, player: int, outlines: bool) -> Self:
        moves = _on_turn(game, player)
        lays = tuple(move for move in moves if isinstance(move, Lay))
        return cls(lays or moves, game.hands[player] if moves else (), game.ends)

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


VIEWS: Mapping[str, Callable[[Any, int, bool], View]] = {
    Warmup.name: WarmupView.seen,
    Memory.name: MemoryView.seen,
    Journey.name: JourneyView.seen,
    Rally.name: RallyView.seen,
    Domino.name: DominoView.seen,
}
