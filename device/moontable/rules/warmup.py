"""The warm-up: pair fourteen face-up halves, all together."""

from dataclasses import dataclass, replace
from itertools import permutations
from typing import Self

from moontable.rules.chance import Chance, Shuffling, shuffled
from moontable.rules.events import Matched, Missed, Shuffled
from moontable.rules.game import Events, Game
from moontable.rules.moves import Move, Pair, Shuffle
from moontable.rules.pieces import HALVES, MOONS, Half


@dataclass(frozen=True, kw_only=True)
class Warmup(Game):
    """Nobody has a turn of their own, so `turns` counts the tries, and nobody scores."""

    name = "warmup"
    player_counts = range(1, 5)

    halves: tuple[Half, ...] = HALVES
    whole: tuple[int, ...] = ()
    mixed: bool = False

    @property
    def places(self) -> tuple[int, ...]:
        """Where a half is still looking for its partner."""
        return tuple(place for place, half in enumerate(self.halves) if half.moon not in self.whole)

    @property
    def over(self) -> bool:
        return len(self.whole) == len(MOONS)

    @property
    def scores(self) -> tuple[int, ...]:
        return (0,) * self.players

    @property
    def winners(self) -> tuple[int, ...]:
        return ()

    def _chance(self) -> Chance | None:
        return None if self.mixed else Shuffling(len(self.halves))

    def _choices(self) -> tuple[Move, ...]:
        return tuple(Pair(*places) for places in permutations(self.places, 2))

    def _apply(self, move: Move) -> tuple[Self, Events]:
        if isinstance(move, Shuffle):
            return replace(self, halves=shuffled(self.halves, move), mixed=True), (Shuffled(),)
        assert isinstance(move, Pair)
        places, half = (move.first, move.second), self.halves[move.first]
        tried = replace(self, turns=self.turns + 1)
        if self.halves[move.second] != half.partner:
            return tried, (Missed(self.player, places),)
        return replace(tried, whole=(*self.whole, half.moon)), (Matched(self.player, places, half.moon),)
