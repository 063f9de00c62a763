"""The sunrise ends with the moons dancing while the sun sleeps on, or going to bed by daylight."""

from moontable.games.common.ending import Ending
from moontable.games.common.garland import on_ring
from moontable.games.sunrise.scene import SunriseScene
from moontable.stage.tween import DANCE, SWAY, Motion
from moontable.ui.layout import Layer, Layout
from moontable.ui.seating import FigureSpot, figure_spot

YAWN_AFTER, ASLEEP_AFTER = 1.4, 3.6
BED_PITCH = 340  # at scale 1
DRIFT = Motion(1.3, leap=0.05)


class DawnEnding(Ending[SunriseScene]):
    """Nobody is singled out either way."""

    build_seconds = 1.0

    def set_up(self) -> None:
        self._found = self.scene.session.game.whole
        self.cheers = bool(self.scene.session.game.winners)
        self.prompt = "team-won" if self.cheers else "sun-up"
        for index, moon in enumerate(self._found):
            self.effects.flourish(("whole", moon), DANCE if self.cheers else SWAY, YAWN_AFTER + 0.1 * index)
        if not self.cheers:
            self.backdrop = "sky/morning"
            self.effects.sound("wake")
            self.effects.sound("yawn", YAWN_AFTER)

    def arrange(self, layout: Layout) -> None:
        if self.cheers:
            self._put_night(layout)
        else:
            self._put_morning(layout)

    def _put_night(self, layout: Layout) -> None:
        count = len(self._found)
        scale, arch = min(0.62, 5.8 / count), on_ring(self.angle + 180, count, min(230, 1540 / count))
        for moon, at in zip(self._found, arch, strict=True):
            art = self.scene.field.moons.whole(moon)
            layout.put(("whole", moon), art, at, scale, self.angle, motion=DRIFT)
        bed = self.spot(0, 370 if self.angle % 180 else 290)
        layout.put("sun", "sun/asleep", bed.moved(0, -58, self.angle), 0.46, self.angle, motion=DRIFT)
        layout.put("quilt", "sun/quilt", bed, 1.0, self.angle, motion=DRIFT)
        layout.put("snores", "fx/zzz", bed.moved(120, -100, self.angle), 0.6, self.angle, layer=Layer.ABOVE)

    def _put_morning(self, layout: Layout) -> None:
        layout.expire_at(self.began + YAWN_AFTER, self.began + ASLEEP_AFTER)
        moons, count = self.scene.field.moons, len(self._found)
        middle = self.spot(0, -96 if count else 0)
        # The beds curl round the sun, which makes room for them.
        size, scale = (0.94, 0.56) if count < 6 else (0.78, 0.44)
        layout.put("daylight", "sun/shine", middle, 1.15 * size, self.angle, layer=Layer.FLOOR, motion=DRIFT)
        layout.put("sun", "sun/awake", middle, 0.91 * size, self.angle, motion=DRIFT)
        for moon, place in zip(self._found, on_ring(self.angle, count, BED_PITCH * scale), strict=True):
            at = place.moved(0, -40, self.angle)
            if layout.now < self.began + ASLEEP_AFTER:
                art = moons.whole(moon) if layout.now < self.began + YAWN_AFTER else moons.yawning(moon)
                layout.put(("whole", moon), art, at, scale, self.angle, motion=DRIFT)
                continue
            layout.put(("whole", moon), moons.asleep(moon), at, scale, self.angle, motion=DRIFT)
            layout.put(
                ("bed", moon),
                "fx/perch",
                at.moved(0, 112 * scale, self.angle),
                1.25 * scale,
                self.angle,
                layer=Layer.LIFTED,
            )
            layout.put(
                ("snores", moon),
                "fx/zzz",
                at.moved(100 * scale, -130 * scale, self.angle),
                0.8 * scale,
                self.angle,
            )

    def pose(self, player: int) -> str:
        return super().pose(player) if self.cheers else "wait"

    def stand(self, player: int) -> FigureSpot:
        if not self.cheers:
            return FigureSpot(figure_spot(self.scene.seat_number(player)))
        scale = min(0.85, 2.8 / len(self.honoured))
        return FigureSpot(self.spot(205 * scale * self.rank(player, self.honoured), 10), scale, self.angle)
