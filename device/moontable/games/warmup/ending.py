"""The warm-up ends with its moons in a ring round the children."""

from moontable.games.common.ending import Ending
from moontable.games.warmup.scene import WarmupScene
from moontable.rules.pieces import MOONS
from moontable.stage.geometry import on_ellipse
from moontable.stage.tween import SWAY, Motion
from moontable.ui.layout import Layout

RING_RADII = (400, 250)  # half its width and height


class RingEnding(Ending[WarmupScene]):
    """The moons keep their keys, so they glide from where they were made into the ring."""

    prompt = "all-moons"

    def set_up(self) -> None:
        for moon in MOONS:
            self.effects.flourish(("whole", moon), SWAY, 0.15 * moon)

    def arrange(self, layout: Layout) -> None:
        for index, moon in enumerate(MOONS):
            at = on_ellipse(RING_RADII, 360 * index / len(MOONS) + self.angle)
            layout.put(
                ("whole", moon), f"moon/{moon}-whole", at, 0.62, self.angle, motion=Motion(0.7, 0.08 * index)
            )
