"""The warm-up ends with its moons in a ring round the children."""

from moontable.games.common.ending import Ending
from moontable.games.common.garland import on_ring
from moontable.games.warmup.scene import WarmupScene
from moontable.stage.tween import SWAY, Motion
from moontable.ui.layout import Layout
from moontable.ui.seating import FigureSpot

MOST_IN_A_ROW = 4


class RingEnding(Ending[WarmupScene]):
    """The moons keep their keys, so they glide from where they were made into the ring."""

    prompt = "all-moons"

    def set_up(self) -> None:
        for moon in self.scene.field.moons.numbers:
            self.effects.flourish(("whole", moon), SWAY, 0.15 * moon)

    def arrange(self, layout: Layout) -> None:
        moons = self.scene.field.moons
        count = len(moons.numbers)
        for index, (moon, at) in enumerate(zip(moons.numbers, on_ring(self.angle + 180, count), strict=True)):
            bloom = Motion(0.7, 0.08 * index)
            layout.put(("whole", moon), moons.whole(moon), at, min(0.66, 7 / count), self.angle, motion=bloom)

    def stand(self, player: int) -> FigureSpot:
        """A crowd stands in two rows, where one would make them tiny."""
        if len(self.honoured) <= MOST_IN_A_ROW:
            return super().stand(player)
        front = self.honoured.index(player) % 2
        row = self.honoured[front::2]
        return FigureSpot(self.spot(150 * self.rank(player, row), 160 * front - 80), 0.6, self.angle)
