"""The town that the lorry's loads build, a storey for each puzzle."""

from functools import lru_cache
from typing import NamedTuple

from moontable.games.common.scenery import Prop
from moontable.stage.frame import Sprite
from moontable.stage.geometry import Box, Point, on_board
from moontable.stage.tween import HOP, PULSE
from moontable.ui.layout import Layer, Layout, Poses

STYLES = ("house", "lighthouse", "windmill", "castle", "school", "observatory")
PAINTS = 3
STOREYS = (-50, -150, -250, -320)  # from the ground to the middle of each one's picture
WHOLE_SCALE, WHOLE_MIDDLE = 0.5, -230  # of a finished building's picture
NEIGHBOURS = 4  # the finished buildings that are seen close to
PLANNED_ALPHA = 0.25
# Beside the gate: the middle of the building site, and the finished buildings across the road.
SITE, SITE_SCALE = Point(1556, 700), 0.62
STREET = (Point(1490, 302), Point(1626, 302), Point(1762, 302))


def building(number: int) -> str:
    """What the names of its pictures begin with. The styles come round again in fresh paint."""
    lap, style = divmod(number, len(STYLES))
    return f"town/{STYLES[style]}-{lap % PAINTS + 1}"


class Town(NamedTuple):
    """The town after so many loads."""

    loads: int

    @property
    def finished(self) -> int:
        return self.loads // len(STOREYS)

    @property
    def storeys(self) -> int:
        """Those that stand, of the building that is going up."""
        return self.loads % len(STOREYS)

    @property
    def tops_out(self) -> bool:
        """Whether the next load finishes it."""
        return self.storeys == len(STOREYS) - 1

    @property
    def neighbours(self) -> list[str]:
        """The pictures of the last that were finished, the newest first."""
        return [f"{building(number)}-whole" for number in range(self.finished)[: -NEIGHBOURS - 1 : -1]]

    @property
    def art(self) -> list[str]:
        return [f"{building(self.finished)}-storey", *self.neighbours]

    def storey(self, index: int, ground: Point, scale: float, angle: float) -> Sprite:
        at = ground.moved(0, STOREYS[index] * scale, angle)
        return Sprite(f"{building(self.finished)}-storey-{index + 1}", at, scale, angle)

    def put_site(self, layout: Layout, ground: Point, scale: float, angle: float) -> None:
        """What is still to be built shows faintly, behind scaffolding."""
        layout.put("lawn", "yard/lawn", ground, scale, angle, layer=Layer.FLOOR)
        for index in range(len(STOREYS)):
            art, at, *_ = self.storey(index, ground, scale, angle)
            alpha = 1 if index < self.storeys else PLANNED_ALPHA
            layout.put(("storey", index), art, at, scale, angle, alpha=alpha, rides="lawn")
        for index in range(min(self.storeys + 1, len(STOREYS) - 1)):
            at = self.storey(index, ground, scale, angle).at
            layout.put(("scaffold", index), "yard/scaffold", at, scale, angle, rides="lawn")


@lru_cache(maxsize=2)
def beside_the_gate(town: Town, facing: float) -> tuple[Poses, list[Prop]]:
    """Trees grow where no building stands yet."""
    layout, site = Layout(0), on_board(SITE, facing)
    town.put_site(layout, site.moved(0, -WHOLE_MIDDLE * SITE_SCALE, facing), SITE_SCALE, facing)
    props = [Prop(Box.around(site, 260), "lawn", PULSE, "site-hammer")]
    scale = 0.5 if facing % 180 else 0.62  # seen from an end, each stands above the next
    for index, spot in enumerate(STREET):
        key = ("neighbour", index)
        at, built = on_board(spot, facing), town.neighbours[index:]
        layout.put(
            ("garden", index), "yard/lawn", at.moved(0, 108 * scale, facing), 0.33, facing, layer=Layer.FLOOR
        )
        layout.put(key, built[0] if built else "yard/tree", at, scale, facing)
        props.append(Prop(Box.around(at, 130), key, HOP))
    return layout.poses, props
