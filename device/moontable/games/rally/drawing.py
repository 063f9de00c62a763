"""Where the rally's halves lie, and its track."""

from collections.abc import Sequence
from itertools import pairwise

from moontable.games.common.moon_set import MoonSet
from moontable.games.common.track import put_goal, put_trail
from moontable.rules.pieces import Half
from moontable.stage.geometry import Point, on_board
from moontable.ui.layout import Layer, Layout

SCALE = 0.76
# Round the track and back, which is the way that the moonbeam goes.
SPOTS = (
    *(Point(960 + 262 * (column - 2), 325) for column in range(5)),
    *(Point(960 - 262 * (column - 2), 755) for column in range(5)),
)
STOPS = tuple(Point(975 + 290 * (stop - 2), 540) for stop in range(5))


def put_track(layout: Layout, moons: MoonSet, halves: Sequence[Half], facing: float) -> None:
    steps = [on_board(stop, facing).moved(0, 52, facing) for stop in STOPS]
    layout.put("start", "fx/perch", steps[0], 1.15, facing, layer=Layer.FLOOR)
    for start, end in pairwise(steps):
        put_trail(layout, start.towards(end, 0.33), end.towards(start, 0.33), 3)
    put_goal(layout, on_board(STOPS[-1].moved(106, -14), facing), facing)
    for step, half in enumerate(halves, 1):
        # On their backs, like hammocks, so that nobody takes them for halves in play.
        layout.put(("track", step), moons.face(half), steps[step], 0.56, facing + (-90 if half.nose else 90))
