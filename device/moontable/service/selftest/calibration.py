"""Works out how a panel lies on its screen, from a touch in each corner."""

import math
from collections.abc import Sequence

from moontable.inputs.touch_map import PLAIN_MAPS, Share, TouchMap
from moontable.settings.kinds.hardware import TouchLie
from moontable.stage.geometry import Point
from moontable.stage.viewport import Viewport

CORNERS = (Point(150, 150), Point(1770, 150), Point(1770, 930), Point(150, 930))
AIM = 60  # a careful finger lands this near, in stage units


def calibrate(touches: Sequence[Point], in_force: TouchMap, viewport: Viewport) -> TouchMap | None:
    """The plainest map that puts the touches on the corners, or None if they make no sense."""
    raw = [in_force.inverse().place(viewport.to_share(touch)) for touch in touches]

    def fits(touch_map: TouchMap) -> bool:
        placed = (viewport.from_share(touch_map.place(share)) for share in raw)
        return all(math.dist(point, corner) <= AIM for point, corner in zip(placed, CORNERS, strict=True))

    if plain := next(filter(fits, (in_force, *PLAIN_MAPS.values())), None):
        return plain
    if (felt := _frame(raw)).area == 0:
        return None
    exact = felt.inverse().then(_frame([viewport.to_share(corner) for corner in CORNERS]))
    rounded = TouchMap(*(round(number, 3) for number in exact))
    return rounded if fits(rounded) and TouchLie().allows(rounded) else None


def _frame(corners: Sequence[Share]) -> TouchMap:
    """The map that takes a unit square about the origin nearest to these corners, by least squares."""
    x, y = (
        ((b - a + c - d) / 2, (d - a + c - b) / 2, (a + b + c + d) / 4)
        for a, b, c, d in zip(*corners, strict=True)
    )
    return TouchMap(*x, *y)
