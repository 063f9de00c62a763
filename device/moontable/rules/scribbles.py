"""Turns any scribble into a cut that plays.

The scribble is stood upright and fitted to the room that a cut has. The cut begins as the plain seam, and
takes in the scribble's corners one by one, the farthest first, but for any that scissors couldn't get round.
"""

import cmath
import math
from collections.abc import Generator, Iterator
from itertools import pairwise
from random import Random

from moontable.rules.cuts import CLASSIC_CUTS, SEAM, Corners, bends, rounded_cut, top, trace
from moontable.rules.cutting import DIFFERENT, MARGINS, TRACE_ERROR, Profile
from moontable.rules.lines import Line, gap, length, simplified, spaced
from moontable.rules.noses import NOSES, Nose, corners_of

LEFT, RIGHT, REACH, SEAM_REACH = -46, 72, 96, 100  # the room for a cut, in the halves' pictures
SHORTEST_NOSE = 36  # from the seam
NARROWEST = 14  # of any neck or slot
SHARPEST_TURN, FLATTEST_TURN = math.radians(152), math.radians(8)
MOST_CORNERS, SAMPLES = 18, 90
NEAR_ENOUGH = 3.5
DOT, SMALLEST = 14, 110  # across: a smaller scribble is a dot, or is enlarged to this
STRAIGHT = 11  # a line that strays no further has no nose of its own
SHARP, ROUND = 6, 40
# If a cut is too like a friend's, its scribble is tried again so much wider and taller, and so far down.
STRETCHES = ((1, 1, 0), (1.3, 1.15, 0), (1.3, 1, -22), (1.3, 1, 22))

_FRIENDS = [Profile.of(cut) for cut in CLASSIC_CUTS]


def cut_from(scribble: Line) -> Corners:
    return next(filter(None, fitting(scribble)))


def fitting(scribble: Line) -> Iterator[Corners | None]:
    """None after each small piece of work, so that it can be spread over frames, and at last the cut."""
    rng = Random(str([(round(point.real), round(point.imag)) for point in scribble]))
    own = _upright(spaced(scribble or [0j], SAMPLES))
    yield None
    needs_nose, first = max(gap(point, own[0], own[-1]) for point in own) < STRAIGHT, None
    while True:
        for wider, taller, down in STRETCHES:
            drawn = _with_nose(own, rng) if needs_nose else own
            line = _in_room([complex(p.real * wider, p.imag * taller + down) for p in drawn])
            corners = yield from _grown(line)
            if corners and (edge := Profile.of(rounded_cut(corners))).tips[0].real >= SEAM + SHORTEST_NOSE:
                first = first or corners
                yield None
                if all(edge.is_unlike(friend, MARGINS[DIFFERENT] + TRACE_ERROR) for friend in _FRIENDS):
                    yield corners
                    return
        if first:
            yield first
            return
        # Nothing of it could be cut. So it is a straight line, and if even that fails, a dot.
        own, needs_nose = [own[SAMPLES // 2] / 2] * SAMPLES if needs_nose else _chord(own), True


def traced(corners: Corners, count: int) -> list[complex]:
    """So many points along a cut, from rim to rim."""
    return spaced(list(trace(bends(rounded_cut(corners)), 8)), count)


def _chord(line: Line) -> list[complex]:
    return spaced([min(line, key=lambda point: point.imag), max(line, key=lambda point: point.imag)], SAMPLES)


def _box(line: Line) -> tuple[complex, complex]:
    """Its middle and its size."""
    across, down = [point.real for point in line], [point.imag for point in line]
    low, high = complex(min(across), min(down)), complex(max(across), max(down))
    return (low + high) / 2, high - low


def _upright(line: list[complex]) -> list[complex]:
    """Large enough, running downwards, and bulging towards the hollow half."""
    middle, size = _box(line)
    if (span := max(size.real, size.imag)) < DOT:
        return [middle] * len(line)
    line = [middle + (point - middle) * max(1, SMALLEST / span) for point in line]
    size, chord = size * max(1, SMALLEST / span), line[-1] - line[0]
    if ring := _ring(line, max(span, SMALLEST)):
        return ring
    lie = chord if abs(chord) > 0.4 * max(size.real, size.imag) else complex(size.real / 1.5, size.imag)
    if abs(lie.real) > 1.1 * abs(lie.imag):
        line = [point * 1j for point in line]
    ends, across = (line[0].real + line[-1].real) / 2, [point.real for point in line]
    if ends - min(across) > 2 * (max(across) - ends) + STRAIGHT and abs(line[-1].imag - line[0].imag) > DOT:
        line = [-point for point in line]
    return line if line[0].imag <= line[-1].imag else line[::-1]


def _ring(line: list[complex], span: float) -> list[complex] | None:
    """A line that comes back to its start makes a knob, which is opened on the left and set on the seam."""
    closes = min(range(SAMPLES * 2 // 3, SAMPLES), key=lambda index: abs(line[index] - line[0]))
    if abs(line[closes] - line[0]) > span / 3 or not 2.3 * span < length(line[:closes]) < 3.8 * span:
        return None
    middle, size = _box(line := line[:closes])
    first = min(range(closes), key=lambda index: abs(line[index] - middle + size.real / 2))
    line = (line[first:] + line[:first])[closes // 14 : -closes // 14]
    left, scale = middle - size.real / 2, min(1, (RIGHT - SEAM - NARROWEST) / (size.real or 1))
    steps = (point - left for point in line)
    line = [complex(SEAM + NARROWEST + s.real * scale, middle.imag + s.imag * scale**0.4) for s in steps]
    return spaced(line if line[0].imag <= line[-1].imag else line[::-1], SAMPLES)


def _with_nose(line: Line, rng: Random) -> list[complex]:
    """A straight line, or a dot, gets one of the table's own noses half way along."""
    start, end = line[0], line[-1]
    if start == end:
        start, end = (complex(SEAM, start.imag / 2 + way * 55) for way in (-1, 1))
    along, height = (end - start) / abs(end - start), min(rng.uniform(70, 110), 0.8 * abs(end - start))
    nose = Nose(rng.choice(list(NOSES)), 0, height, rng.uniform(60, 80), rng.random() < 0.5)
    points = [(start + end) / 2 + complex(x - SEAM, y) * along / 1j for x, y, _ in corners_of([nose])]
    return spaced([start, *points, end], SAMPLES)


def _in_room(line: list[complex]) -> list[complex]:
    """Moved and squeezed no more than it has to be, and far enough out to make a nose."""
    middle, size = _box(line)
    width, height = min(max(size.real, 44), RIGHT - LEFT), min(size.imag, 2 * REACH)
    x = max(min(middle.real, RIGHT - width / 2), LEFT + width / 2, SEAM + SHORTEST_NOSE + 18 - width / 2)
    y = max(min(middle.imag, REACH - height / 2), height / 2 - REACH)
    wider, taller = width / max(size.real, 1), height / max(size.imag, 1)
    moved = (complex(x + (p - middle).real * wider, y + (p - middle).imag * taller) for p in line)
    return [point * min(1, REACH / (abs(point) or 1)) for point in moved]


def _grown(line: list[complex]) -> Generator[None, None, Corners]:
    """No corners if none of the line can be cut."""
    middle, size = _box(line)
    ends = [middle.imag - size.imag / 2, middle.imag + size.imag / 2]
    # It leaves the seam a little beyond the line, but not if the line's own end is there.
    way = [
        complex(SEAM, round(max(-SEAM_REACH, min(SEAM_REACH, y + side * min(18, abs(end.real - SEAM) / 2)))))
        for y, end, side in zip(ends, (line[0], line[-1]), (-1, 1), strict=True)
    ]
    points = [
        complex(SEAM if abs(point.real - SEAM) < 6 else round(point.real), round(point.imag))
        for point in simplified(line, NEAR_ENOUGH)
    ]
    rank = {point: index for index, point in enumerate(points)} | {way[0]: -1, way[1]: len(points)}
    corners: Corners = ()
    while len(corners) < MOST_CORNERS:
        yield None
        for tried, longer in enumerate(_ways_on(way, rank), 1):
            if found := _corners(longer):
                way, corners = longer, found
                break
            if tried % 4 == 0:
                yield None
        else:
            break
    return corners


def _ways_on(way: list[complex], rank: dict[complex, int]) -> Iterator[list[complex]]:
    """With one more of the line's points: where the finger's order puts it, or else at the nearest piece."""
    pieces = list(pairwise(way))
    nearest = {point: min((gap(point, *piece), at) for at, piece in enumerate(pieces)) for point in rank}
    for point in sorted(rank, key=nearest.__getitem__, reverse=True):
        if nearest[point][0] <= NEAR_ENOUGH:
            return
        in_order = [at for at, (start, end) in enumerate(pieces) if rank[start] < rank[point] < rank[end]]
        for at in dict.fromkeys((*in_order[:1], nearest[point][1])):
            if _is_clear(way, at, point):
                yield [*way[: at + 1], point, *way[at + 1 :]]
        yield []  # a breather, since a tangle has many points that are of no use


def _is_clear(way: list[complex], at: int, point: complex) -> bool:
    """Whether a corner there leaves every part wide enough."""
    pieces = list(pairwise([top(), *way[: at + 1], point, *way[at + 1 :], top().conjugate()]))
    return all(
        _apart(*pieces[new], *other)
        for new in (at + 1, at + 2)
        for index, other in enumerate(pieces)
        if abs(index - new) > 1
    )


def _apart(start: complex, end: complex, one: complex, other: complex) -> bool:
    if (
        min(gap(start, one, other), gap(end, one, other), gap(one, start, end), gap(other, start, end))
        < NARROWEST
    ):
        return False
    return not (_parts(start, end, one, other) and _parts(one, other, start, end))


def _parts(start: complex, end: complex, one: complex, other: complex) -> bool:
    """Whether the two others lie on opposite sides of a piece."""
    back = (end - start).conjugate()
    return ((one - start) * back).imag * ((other - start) * back).imag < 0


def _corners(way: list[complex]) -> Corners:
    """A sharp turn stays sharp, and a gentle one is part of a curve. No corners if it can't be cut."""
    corners = []
    for before, point, after in zip([top(), *way], way, [*way[1:], top().conjugate()], strict=False):
        turn = abs(cmath.phase((after - point) / (point - before)))
        if turn > SHARPEST_TURN:
            return ()
        if turn > FLATTEST_TURN:
            corners.append((int(point.real), int(point.imag), SHARP if turn > 1.5 else ROUND))
    try:
        rounded_cut(tuple(corners))
    except ValueError:
        return ()
    return tuple(corners)
