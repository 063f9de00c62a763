"""Where the rally's halves lie, and its track."""

from functools import cache

from moontable.games.common.scenery import Prop
from moontable.stage.geometry import CENTRE, Box, Point
from moontable.ui.layout import Layer, Layout, Poses

SCALE = 0.76
# Round the track and back, which is the way that the moonbeam goes.
SPOTS = (
    *(Point(960 + 262 * (column - 2), 325) for column in range(5)),
    *(Point(960 - 262 * (column - 2), 755) for column in range(5)),
)
STEP_LENGTH = 236
BEHIND_MIDDLE = 56  # which leaves room for the flag
FLAG_SCALE = 0.66


def heading(facing: float) -> float:
    """The race runs to the right of a child on a long side, and away from one at an end."""
    return 180 if facing in (180, 270) else 0


def pawn_spots(facing: float) -> list[Point]:
    """The start, and then each step."""
    return [_along(step, facing).moved(0, -44 * (facing % 180 == 0), facing) for step in range(5)]


@cache
def track_poses(facing: float) -> Poses:
    layout = Layout(0)
    layout.put("track", "race/track", _along(2, facing), 1, heading(facing), layer=Layer.FLOOR)
    foot = _along(4.58, facing)
    flag = foot.moved(55 * FLAG_SCALE, -112 * FLAG_SCALE + 44 * (facing % 180 == 0), facing)
    layout.put("goal", "race/flag", flag, FLAG_SCALE, facing, layer=Layer.FLOOR)
    return layout.poses


@cache
def track_props(facing: float) -> list[Prop]:
    flag = track_poses(facing)["goal"].sprite.at
    steps = (Prop(Box.around(_along(step, facing), STEP_LENGTH, 116)) for step in range(5))
    return [Prop(Box.around(flag, 130, 150), "goal"), *steps]


def _along(step: float, facing: float) -> Point:
    # From a long side the pawns stand up from the track, so it lies a little nearer.
    nearer = 28 * (facing % 180 == 0)
    return CENTRE.moved((step - 2) * STEP_LENGTH - BEHIND_MIDDLE, nearer, heading(facing))
