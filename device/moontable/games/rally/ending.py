"""The rally ends with the winner in the cup."""

from moontable.games.common.ending import Ending
from moontable.games.rally.scene import RallyScene
from moontable.stage.frame import Sprite
from moontable.stage.tween import PULSE, SWAY, Motion
from moontable.ui.layout import Layer, Layout
from moontable.ui.seating import FigureSpot

CUP_AFTER, DROP_AFTER = 0.4, 1.2
CUP_DOWN = 130
FLAG_LEAN = 32


class CupEnding(Ending[RallyScene]):
    """The winner leaps up, a great cup rises to catch them, and the others wave from either side."""

    build_seconds = DROP_AFTER + 0.4

    def set_up(self) -> None:
        self.effects.sound("hop")
        self.effects.sound("star", CUP_AFTER)
        self.effects.sound("land", DROP_AFTER + 0.15)
        self.effects.flourish("cup", PULSE, DROP_AFTER + 0.15)
        for wave in range(3):
            for side in (-1, 1):
                self.effects.flourish(("flag", side), SWAY, self.build_seconds + wave * SWAY.seconds)

    def arrange(self, layout: Layout) -> None:
        layout.expire_at(self.began + DROP_AFTER)
        for side in (-1, 1):
            # A flag's pole is at its left, so a mirrored one flies the other way.
            at, angle = self.fitted(side * 250, -90), self.angle + side * FLAG_LEAN
            furled = Sprite("race/flag", self.fitted(0, CUP_DOWN), 0.3, self.angle, alpha=0.0, stretch=side)
            motion = Motion(0.6, DROP_AFTER, origin=furled)
            layout.put(("flag", side), "race/flag", at, 1.2 * self.zoom, angle, stretch=side, motion=motion)
        rise = Motion(
            0.6, CUP_AFTER, origin=Sprite("race/cup", self.fitted(0, CUP_DOWN + 170), 0, self.angle)
        )
        self.put(layout, "cup", "race/cup", 0, CUP_DOWN, layer=Layer.ABOVE, motion=rise)
        for player in self._others:
            right, down = self._perch(player)
            self.put(layout, ("perch", player), "fx/perch", right, down + 84, 0.7, layer=Layer.FLOOR)

    def pose(self, player: int) -> str:
        leaping = player in self.honoured and self.scene.now < self.cheers_at
        return "hop" if leaping else super().pose(player)

    def stand(self, player: int) -> FigureSpot:
        if player not in self.honoured:
            return FigureSpot(self.fitted(*self._perch(player)), 0.6 * self.zoom, self.angle)
        down = -190 if self.scene.now < self.began + DROP_AFTER else -128
        return FigureSpot(self.fitted(0, down), 1.15 * self.zoom, self.angle)

    @property
    def _others(self) -> list[int]:
        return [player for player in self.scene.session.game.present if player not in self.honoured]

    def _perch(self, player: int) -> tuple[float, float]:
        """Left and right of the cup by turns, working outwards."""
        further, side = divmod(self._others.index(player), 2)
        return (2 * side - 1) * (260 + 170 * further), 190 - 30 * further
