"""Lines that a finger has drawn. A point is a complex number."""

from collections.abc import Sequence
from itertools import pairwise

Line = Sequence[complex]


def gap(point: complex, start: complex, end: complex) -> float:
    """From a point to the nearest part of a straight piece."""
    if start == end:
        return abs(point - start)
    along = ((point - start) / (end - start)).real
    return abs(point - (start if along <= 0 else end if along >= 1 else start + along * (end - start)))


def length(line: Line) -> float:
    return sum(abs(end - start) for start, end in pairwise(line))


def simplified(line: Line, tolerance: float) -> list[complex]:
    """Only the points that it needs in order to stay this near, by Douglas and Peucker's method."""
    if len(line) <= 2:
        return list(line)
    worst, index = max((gap(line[index], line[0], line[-1]), index) for index in range(1, len(line) - 1))
    if worst <= tolerance:
        return [line[0], line[-1]]
    return simplified(line[: index + 1], tolerance)[:-1] + simplified(line[index:], tolerance)


def spaced(line: Line, count: int) -> list[complex]:
    """So many points at even steps along it, from end to end."""
    points, step, ahead = [line[0]], length(line) / (count - 1), 0.0
    for start, end in pairwise(line):
        span = abs(end - start)
        while span and ahead + step <= span:
            ahead += step
            points.append(start + (end - start) * ahead / span)
        ahead -= span
    return (points + [line[-1]] * count)[:count]
