"""The warm-up: pair face-up halves, all together."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import permutations
from typing import ClassVar, NamedTuple, Self

from moontable.rules.bot_memory import BotMemory
from moontable.rules.chance import Chance, Shuffling, shuffled
from moontable.rules.cutting import Cuts
from moontable.rules.events import Matched, Missed, Shuffled
from moontable.rules.game import Events
from moontable.rules.moon_game import ANY_NUMBER_OF_MOONS, MoonGame
from moontable.rules.moves import Move, Shuffle
from moontable.rules.view import Shapes, shapes_at


@dataclass(frozen=True)
class Pair(Move):
    """Try two face-up halves together."""

    name = "pair"

    first: int
    second: int


class WarmupView(NamedTuple):
    """Everyone may move at any time, and every half is face up."""

    picks: tuple[Move, ...]
    shapes: Shapes

    def choose(self, memory: BotMemory) -> Move:
        first = memory.rng.choice(list(self.shapes))
        others = [place for place in self.shapes if place != first]
        return Pair(first, memory.find(self.shapes[first].partner, others, self.shapes))


@dataclass(frozen=True, kw_only=True)
class Warmup(MoonGame):
    """Nobody has a turn of their own, so `turns` counts the tries, and nobody scores."""

    name = "warmup"
    player_counts = range(1, 7)
    move_types = (Cuts, Shuffle, Pair)
    takes_turns = False
    drop_in = True
    option_values: ClassVar = ANY_NUMBER_OF_MOONS

    whole: tuple[int, ...] = ()
    mixed: bool = False

    @cached_property
    def places(self) -> tuple[int, ...]:
        """Where a half is still looking for its partner."""
        return tuple(place for place, half in enumerate(self.halves) if half.moon not in self.whole)

    def partner_place(self, place: int) -> int:
        return self.halves.index(self.halves[place].partner)

    @property
    def over(self) -> bool:
        return len(self.whole) == self.moons

    @property
    def scores(self) -> tuple[int, ...]:
        return (0,) * self.players

    @property
    def winners(self) -> tuple[int, ...]:
        return ()

    def view(self, player: int, outlines: bool) -> WarmupView:
        return WarmupView(self.legal_moves(), shapes_at(self.halves, self.places, outlines=True))

    def _chance(self) -> Chance | None:
        return None if self.mixed else Shuffling(len(self.halves))

    def _legal_moves(self) -> tuple[Move, ...]:
        return tuple(Pair(*places) for places in permutations(self.places, 2))

    def _allows(self, move: Move) -> bool:
        return type(move) is Pair and len({move.first, move.second}.intersection(self.places)) == 2

    def _apply(self, move: Move) -> tuple[Self, Events]:
        if isinstance(move, Shuffle):
            return replace(self, halves=shuffled(self.halves, move), mixed=True), (Shuffled(),)
        assert isinstance(move, Pair)
        places, half = (move.first, move.second), self.halves[move.first]
        tried = replace(self, turns=self.turns + 1)
        if self.halves[move.second] != half.partner:
            return tried, (Missed(self.player, places),)
        return replace(tried, whole=(*self.whole, half.moon)), (Matched(self.player, places, half.moon),)
