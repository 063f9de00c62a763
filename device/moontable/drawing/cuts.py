"""The seven cuts.

A cut runs down the moon like a belt round pulleys. A pulley with a positive radius lies in the nose half,
and one with a negative radius in the hollow half. Changing every radius by the same amount moves the belt
sideways, which gives each half an edge that lies wholly inside it, with no need of a clip path.
"""

import cmath
import math
from itertools import pairwise
from typing import Literal

from moontable.drawing.svg import number, pair

Side = Literal["nose", "hollow"]
Cut = tuple[tuple[float, float, float], ...]  # each pulley's x, y and radius

RADIUS = 120
SEAM = -12  # the x at which every cut starts and ends

BALL: Cut = ((-5, -23, -7), (33, 4, 39), (-5, 31, -7))
POINT: Cut = ((-2, -62, -10), (68, 4, 4), (-2, 70, -10))
BLOCK: Cut = ((-8, -44, -4), (64, -36, 4), (64, 46, 4), (-8, 54, -4))
BUMPS: Cut = ((-4, -57, -8), (24, -29, 23), (-10, 6, -13), (24, 41, 23), (-4, 69, -8))
HOOK: Cut = ((-6, -47, -6), (26, 5, 46), (52, 36, 20), (14, 16, -16), (4, 16, -16))
TEETH: Cut = (
    (-6, -94, -6),
    (24, -62, 5),
    (-24, -31, -5),
    (38, 0, 5),
    (-24, 31, -5),
    (24, 62, 5),
    (-6, 94, -6),
)
STAR: Cut = (
    (-8, -19, -4),
    (0, -19, -4),
    (14, -47, 8),
    (38, -26, -4),
    (64, -27, 8),
    (57, 4, -4),
    (64, 35, 8),
    (38, 34, -4),
    (14, 55, 8),
    (0, 27, -4),
    (-8, 27, -4),
)


def seam(cut: Cut, shift: float = 0, reach: float = RADIUS) -> str:
    """The cut from top to bottom of a disc of radius `reach`, moved `shift` towards the hollow half."""
    pulleys = [(complex(x, y), radius + shift) for x, y, radius in cut]
    headings = [math.pi / 2]
    for (centre, radius), (next_centre, next_radius) in pairwise(pulleys):
        span, bearing = cmath.polar(next_centre - centre)
        headings.append(bearing + math.asin((radius - next_radius) / span))
    headings.append(math.pi / 2)

    top = _top(shift, reach)
    steps = [f"M{pair(top)}"]
    for (centre, radius), (enter, leave) in zip(pulleys, pairwise(headings), strict=True):
        turn = (leave - enter) % math.copysign(math.tau, radius)
        points = [centre + cmath.rect(radius, enter + turn * n / 3 - math.pi / 2) for n in range(4)]
        steps.append(f"L{pair(points[0])}")
        steps += [_arc(abs(radius), radius > 0, point) for point in points[1:]]
    return " ".join([*steps, f"L{pair(top.conjugate())}"])


def half(cut: Cut, side: Side, inset: float = 0) -> str:
    """A half's outline, about the centre of its moon."""
    outwards = -1 if side == "nose" else 1
    shift, reach = inset * outwards, RADIUS - inset
    rim = (_arc(reach, side == "nose", point) for point in (complex(reach * outwards), _top(shift, reach)))
    return f"{seam(cut, shift, reach)} {' '.join(rim)}Z"


def _top(shift: float, reach: float) -> complex:
    return complex(SEAM + shift, -math.sqrt(reach**2 - (SEAM + shift) ** 2))


def _arc(radius: float, clockwise: bool, end: complex) -> str:
    return f"A{number(radius)} {number(radius)} 0 0 {clockwise:d} {pair(end)}"
