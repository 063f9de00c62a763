"""Even spacing for the moons of an ending, so that no face hides another."""

import math
from bisect import bisect
from functools import cache
from itertools import accumulate, pairwise

from moontable.stage.geometry import Point, on_ellipse

RING_RADII = (410, 275)  # it lies along the table, whichever side it is seen from
MOON_PITCH = 256  # from one whole moon to the next, at scale 1


@cache
def on_ring(middle: float, count: int, pitch: float = math.inf) -> tuple[Point, ...]:
    """Places `pitch` apart, either side of the seat angle `middle`. At most they go right round."""
    points = [on_ellipse(RING_RADII, middle + half_degrees / 2) for half_degrees in range(721)]
    lengths = list(accumulate(math.dist(*pair) for pair in pairwise(points)))
    pitch = min(pitch, lengths[-1] / max(count, 1))
    along = (pitch * (index - (count - 1) / 2) % lengths[-1] for index in range(count))
    return tuple(points[bisect(lengths, length)] for length in along)


def stagger(index: int, pitch: float, width: float) -> float:
    """How far to step aside, by turns, in a row whose members are wider than its pitch."""
    return math.sqrt(max(0, width**2 - pitch**2)) / (2 if index % 2 else -2)
