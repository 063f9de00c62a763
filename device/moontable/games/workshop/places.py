"""Where the moons stand, and their pots and buttons."""

import cmath
import math
from functools import cache
from typing import NamedTuple

from moontable.rules.cuts import RADIUS
from moontable.stage.geometry import CENTRE, Point, on_board
from moontable.stage.seats import SEATS, facing
from moontable.ui.seating import PAD_AHEAD

SHARED = -1  # in place of a seat, for the moon that everyone paints
SHARED_TIMES = 3.2  # a moon's size
SWITCH = Point(1774, 146)
NO_ROOM = Point(1610, 320)
ARC_RADIUS, ARC_ANGLES = 482, (30, 10, -10, -30)
# By seat, when there are more than three moons.
CROWDED = ((240, 172), (-240, 172), (-575, 0), (-240, -172), (240, -172), (575, 0))


class Stand(NamedTuple):
    at: Point
    times: float
    angle: float
    onward: Point
    back: Point
    choices: tuple[Point, ...]  # where there is only one, it goes through them all

    def on_stage(self, point: complex) -> Point:
        return self.at.moved(point.real * self.times, point.imag * self.times, self.angle)

    def on_moon(self, at: Point) -> complex:
        return complex(at.x - self.at.x, at.y - self.at.y) / cmath.rect(self.times, math.radians(self.angle))

    @property
    def radius(self) -> float:
        return RADIUS * self.times


@cache
def shared_place(children: tuple[int, ...]) -> Stand:
    """The choices lie round the moon, and the last two further out."""
    angle = facing(children)
    arcs = [CENTRE.moved(side * ARC_RADIUS, 0, turn) for side in (-1, 1) for turn in ARC_ANGLES]
    spots = (
        CENTRE.moved(664, 0),
        CENTRE.moved(-660, 0),
        *arcs,
        *(CENTRE.moved(-634, y) for y in (-205, 205)),
    )
    onward, back, *choices = (on_board(spot, angle) for spot in spots)
    return Stand(CENTRE, SHARED_TIMES, angle, onward, back, tuple(choices))


@cache
def own_place(seat: int, children: tuple[int, ...]) -> Stand:
    """Its buttons are in a row with its child's pad."""
    if len(children) > 3:
        at, times = CENTRE.moved(*CROWDED[seat]), 1.35
    else:
        order = sorted(children, key=lambda child: SEATS[child].edge.x).index(seat)
        pitch, times = (490, 1.9) if len(children) == 3 else (720, 2.4)
        at = CENTRE.moved(pitch * (order - (len(children) - 1) / 2), 0)
    onward, back, choice = (SEATS[seat].spot(right, PAD_AHEAD) for right in (268, -268, 136))
    return Stand(at, times, SEATS[seat].angle, onward, back, (choice,))
