"""The journey's road: where it winds, where its moons lie, and what stands beside it."""

from collections.abc import Hashable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from moontable.games.common.scenery import Prop
from moontable.rules.pieces import MOONS
from moontable.stage.geometry import Box, Point, board_angle, on_board
from moontable.stage.tween import PULSE
from moontable.ui.layout import Layer, Layout, Poses

# Out along the near side, round the bend and back. The moons of the two stretches alternate, which leaves
# room for a pawn on top of each.
START, CASTLE = Point(334, 600), Point(378, 322)
STOPS = (
    START,
    *(Point(590 + 330 * moon, 596) for moon in range(3)),
    Point(1572, 580),
    *(Point(1412 - 330 * moon, 402) for moon in range(3)),
)
COURSE = (
    START.moved(0, 26),
    Point(470, 640),
    STOPS[1],
    Point(755, 648),
    STOPS[2],
    Point(1085, 648),
    STOPS[3],
    Point(1412, 648),
    STOPS[4],
    Point(1668, 440),
    Point(1590, 330),
    STOPS[5],
    Point(1247, 330),
    STOPS[6],
    Point(917, 330),
    STOPS[7],
    Point(600, 346),
    Point(500, 384),
    CASTLE.moved(60, 76),
)
ROAD_MIDDLE = Point(1000, 490)  # of its picture
LEDGE_BELOW = 54  # the middle of a pawn


class Landmark(NamedTuple):
    """Something to pass on the way, just beyond a moon."""

    name: str
    at: Point
    beyond: int


LANDMARKS = (
    Landmark("sheep", Point(755, 558), 1),
    Landmark("windmill", Point(1085, 552), 2),
    Landmark("owl", Point(1412, 552), 3),
    Landmark("lighthouse", Point(1620, 236), 4),
    Landmark("rainbow", Point(1247, 250), 5),
    Landmark("balloon", Point(917, 206), 6),
)


def pawn_spots(facing: float) -> list[Point]:
    """On the cloud at the start, and then on each moon. Seen from an end, that is beside it."""
    start = on_board(START, facing).moved(0, -20 if facing % 180 else -54, facing)
    clearance = 160 if facing % 180 else 142
    return [start, *(on_board(stop.moved(0, -clearance), facing) for stop in STOPS[1:])]


def die_spot(moon: int, facing: float) -> Point:
    """On the road, where it bends away from the pawns. That is also clear of the half being tried."""
    return on_board(STOPS[moon].moved(-152, 60) if moon <= 4 else STOPS[moon].moved(-165, -66), facing)


@lru_cache(maxsize=4)
def road_props(facing: float, sought: int | None) -> list[Prop]:
    """A touch on the moon that is `sought` is a try, so the hand then shows the halves."""

    def around(at: Point, *size: float) -> Box:
        return Box.around(on_board(at, facing), *size)

    way = [around(one.towards(other, 0.5), 150, 96) for one, other in pairwise(COURSE)]
    return [
        Prop(around(CASTLE, 230, 200), "castle"),
        Prop(around(START, 230, 150), "start", PULSE),
        *(Prop(around(at, 140), ("landmark", name)) for name, at, _ in LANDMARKS),
        *(Prop(around(STOPS[moon], 160), ("track", moon), PULSE) for moon in MOONS if moon != sought),
        *(Prop(box) for box in way if sought is None or not box.holds(on_board(STOPS[sought], facing), 40)),
        *(Prop(Box.around(spot.moved(0, LEDGE_BELOW, facing), 110)) for spot in pawn_spots(facing)[1:]),
    ]


@lru_cache(maxsize=2)
def road_poses(facing: float, occupied: frozenset[int]) -> Poses:
    layout = Layout(0)

    def put(key: Hashable, art: str, at: Point, scale: float = 1.0, angle: float = facing) -> None:
        layout.put(key, art, on_board(at, facing), scale, angle, layer=Layer.FLOOR)

    put("road", "road/way", ROAD_MIDDLE, angle=board_angle(facing))
    for moon, spot in enumerate(pawn_spots(facing)[1:], start=1):
        # Seen from an end a ledge doesn't rest on its moon, so an empty one would only be clutter.
        if moon in occupied or not facing % 180:
            ledge = spot.moved(0, LEDGE_BELOW, facing)
            layout.put(("ledge", moon), "road/ledge", ledge, 1.0, facing, layer=Layer.FLOOR)
    start = on_board(START, facing).moved(0, 60 if facing % 180 else 16, facing)
    layout.put("start", "fx/perch", start, 1.0, facing, layer=Layer.FLOOR)
    put("castle", "road/castle", CASTLE, 0.5)
    for name, at, _ in LANDMARKS:
        put(("landmark", name), f"road/{name}", at)
    return layout.poses
