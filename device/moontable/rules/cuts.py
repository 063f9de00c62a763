"""The line along which a moon is cut in two, and the seven friends' cuts.

A cut runs down the moon like a belt round pulleys. A pulley with a positive radius lies in the nose half, and
one with a negative radius in the hollow half. A point is a complex number, from the moon's centre, y down.
"""

import cmath
import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

Cut = tuple[tuple[float, float, float], ...]  # each pulley's x, y and radius
Corners = tuple[tuple[int, int, int], ...]  # each one's x and y, and the radius that rounds it

RADIUS = 120
SEAM = -12  # the x at which every cut starts and ends
TIGHTEST_RADIUS = 3.5  # a half's painted edge must get round it
POINTS_A_RADIAN = 1.6  # at least, where a bend is traced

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
CLASSIC_CUTS = (BALL, POINT, BLOCK, BUMPS, HOOK, TEETH, STAR)


class Bend(NamedTuple):
    """The belt's way round one pulley. Angles are in radians, clockwise."""

    centre: complex
    radius: float
    heading: float  # as it arrives
    turn: float

    def at(self, share: float) -> complex:
        return self.centre + cmath.rect(self.radius, self.heading + self.turn * share - math.pi / 2)


def bends(cut: Cut, shift: float = 0) -> list[Bend]:
    """Changing every radius by `shift` moves the whole belt that far towards the hollow half."""
    pulleys = [(complex(x, y), radius + shift) for x, y, radius in cut]
    headings = [math.pi / 2]
    for (centre, radius), (next_centre, next_radius) in pairwise(pulleys):
        span, bearing = cmath.polar(next_centre - centre)
        headings.append(bearing + math.asin((radius - next_radius) / span))
    headings.append(math.pi / 2)
    return [
        Bend(centre, radius, enter, (leave - enter) % math.copysign(math.tau, radius))
        for (centre, radius), (enter, leave) in zip(pulleys, pairwise(headings), strict=True)
    ]


def top(shift: float = 0, reach: float = RADIUS) -> complex:
    """Where a cut begins, on a disc of radius `reach`."""
    return complex(SEAM + shift, -math.sqrt(reach**2 - (SEAM + shift) ** 2))


@lru_cache(maxsize=32)  # a set is checked as it is played, and again as it is saved
def rounded_cut(corners: Corners) -> Cut:
    """The cut through these corners, each as round as there is room for. A ValueError if it can't be cut."""
    points = [top(), *(complex(x, y) for x, y, _ in corners), top().conjugate()]
    edges = [end - start for start, end in pairwise(points)]
    if not corners or corners[0][0] != SEAM or corners[-1][0] != SEAM or not all(edges):
        raise ValueError("a cut leaves the seam and comes back to it")
    pulleys = []
    for point, (_, _, wanted), (enter, leave) in zip(points[1:], corners, pairwise(edges), strict=False):
        turn = cmath.phase(leave / enter)
        lead = math.tan(abs(turn) / 2)  # how early the rounding begins, for each unit of radius
        if (
            lead < 0.05
            or (radius := min(wanted, 0.49 * min(abs(enter), abs(leave)) / lead)) < TIGHTEST_RADIUS
        ):
            raise ValueError("a corner is too flat or too tight")
        signed = math.copysign(radius, turn)
        centre = point + enter / abs(enter) * complex(-radius * lead, signed)
        pulleys.append((centre.real, centre.imag, signed))
    return tuple(pulleys)


def trace(way: Sequence[Bend], step: float) -> Iterator[complex]:
    """Points along a cut from rim to rim, no more than `step` apart."""
    start = top()
    for bend in way:
        yield from _along(start, bend.at(0), step)
        count = math.ceil(abs(bend.turn) * max(abs(bend.radius) / step, POINTS_A_RADIAN))
        yield from (bend.at(index / count) for index in range(count))
        start = bend.at(1)
    yield from _along(start, top().conjugate(), step)
    yield top().conjugate()


def _along(start: complex, end: complex, step: float) -> Iterator[complex]:
    count = math.ceil(abs(end - start) / step)
    return (start + (end - start) * index / count for index in range(count))
