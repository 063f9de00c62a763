"""The journey ends at the castle that its road leads to."""

from moontable.games.common.ending import Ending
from moontable.games.common.track import HOP_SECONDS, LEAP
from moontable.games.journey.scene import JourneyScene
from moontable.rules.pieces import MOONS
from moontable.stage.frame import Sprite
from moontable.stage.geometry import Point
from moontable.stage.tween import PULSE, Motion
from moontable.ui.layout import Layer, Layout
from moontable.ui.seating import FigureSpot

SET_OFF_AFTER, MOON_SECONDS = 0.7, 0.12
CASTLE_DOWN, DRIVE = 16, (-258, 240)
FOOTHOLDS = ((-480, 256), (-380, 284), (-270, 268), (-128, 280))  # along the drive, towards the gate
ARCH = (410, 284)  # its radii


class CastleEnding(Ending[JourneyScene]):
    """The winner leads everyone up the drive. The gate opens, and the seven moons come out of it whole."""

    def set_up(self) -> None:
        self._hops_at = [self.began + SET_OFF_AFTER + hop * HOP_SECONDS for hop in range(len(FOOTHOLDS) - 1)]
        self._opens_at = self._hops_at[-1] + HOP_SECONDS
        self.build_seconds = self._opens_at - self.began + len(MOONS) * MOON_SECONDS
        for hop, moment in enumerate(self._hops_at):
            self.effects.sound("hop", moment - self.began)
            for player in self._procession[: hop + 2]:
                self.effects.flourish(("figure", self.scene.seat_number(player)), LEAP, moment - self.began)
        self.effects.sound("wake", self._opens_at - self.began)
        self.effects.flourish("castle", PULSE, self._opens_at - self.began)

    def arrange(self, layout: Layout) -> None:
        layout.expire_at(*self._hops_at, self._opens_at)
        awake = layout.now >= self._opens_at
        self.put(layout, "drive", "road/drive", *DRIVE, layer=Layer.FLOOR)
        self.put(layout, "castle", "road/castle-lit" if awake else "road/castle", 0, CASTLE_DOWN, 0.95)
        for index, moon in enumerate(MOONS if awake else ()):
            right, down = Point(0, 0).moved(0, -1, 30 * (index - 3))
            art = self.scene.field.moons.whole(moon)
            in_the_gate = Sprite(art, self.fitted(0, 130), 0.0, self.angle)
            rise = Motion(0.8, index * MOON_SECONDS, leap=0.3, origin=in_the_gate)
            self.put(layout, ("arch", moon), art, ARCH[0] * right, ARCH[1] * down, 0.46, motion=rise)

    def stand(self, player: int) -> FigureSpot:
        behind = self._procession.index(player)
        step = sum(self.scene.now >= moment for moment in self._hops_at) - behind
        if step < 0:
            return super().stand(player)
        (right, down), scale = FOOTHOLDS[step], 0.5 if behind else 0.85
        return FigureSpot(self.fitted(right, down - 112 * scale), scale * self.zoom, self.angle)

    @property
    def _procession(self) -> list[int]:
        scores = self.scene.session.game.scores
        return sorted(self.scene.session.game.present, key=lambda player: -scores[player])
