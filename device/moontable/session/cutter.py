"""Cuts new moons ahead of time, since a set takes longer than a frame may."""

from collections.abc import Iterator
from random import Random

from moontable.rules import Game
from moontable.rules.cutting import Cuts, Cutting


class Cutter:
    """Works on one order in the table's spare moments. The cuts are the same however many of those it had."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._seed = rng.random()
        self._order: Cutting | None = None
        self._work: Iterator[Cuts | None] = iter(())
        self._cuts: Cuts | None = None

    def expect(self, game: Game) -> None:
        """This game may begin soon."""
        if isinstance(due := game.chance_due(), Cutting):
            self.order(due)

    def order(self, cutting: Cutting) -> None:
        if cutting != self._order:
            self._order, self._work, self._cuts = cutting, cutting.work(Random(self._seed)), None

    def work(self) -> bool:
        """Try one cut. False if there is nothing to do."""
        if self._order is None or self._cuts is not None:
            return False
        order, self._order = self._order, None  # an error drops the order, so that it is raised only once
        self._cuts, self._order = next(self._work), order
        return True

    def take(self, cutting: Cutting) -> Cuts:
        """Finish that order now, if need be. The likeliest one to come next is the same again."""
        self.order(cutting)
        while self._cuts is None:
            self.work()
        cuts, self._order, self._seed = self._cuts, None, self._rng.random()
        self.order(cutting)
        return cuts
