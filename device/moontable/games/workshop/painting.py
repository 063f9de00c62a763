"""The paint on one moon. It keeps only what still shows, so it never grows, and never fills up."""

import math
from collections import deque
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from moontable.drawing.own_moons import PAINTS
from moontable.rules.lines import simplified
from moontable.rules.own_moon import MOST_POINTS, MOST_STROKES, Stroke
from moontable.stage.frame import Line

WIDTH = 22
REACH = 114.5 - WIDTH / 2  # of the brush's middle, so that it stops at the moon's pale rim
SHORTEST_STEP, TOLERANCE = 2.5, 0.7
PIECE_POINTS = 16  # a long stroke is kept in pieces, so that those which are painted over can go
LATEST = 400  # more than all the fingers' unfinished pieces hold
# For each piece, so many old ones are looked at, or so many for each of its points. The slack is
# more than can be painted meanwhile.
LOOKS, LOOKS_A_POINT = 8, 4
SLACK_STROKES, SLACK_POINTS = MOST_STROKES // LOOKS + 5, MOST_STROKES // LOOKS_A_POINT + 3 * PIECE_POINTS

# What paint covers is a whole number, with a bit for each cell of a grid.
CELL, ROW = 2, 120
_SPAN = WIDTH // CELL
_DAB = sum(
    1 << (y * ROW + x)
    for y in range(_SPAN)
    for x in range(_SPAN)
    if math.hypot(x - _SPAN // 2, y - _SPAN // 2) <= _SPAN / 2
)
COLOURS = [(red, green, blue) for red, green, blue in (bytes.fromhex(paint[1:]) for paint in PAINTS)]


@dataclass(slots=True)
class _Wet:
    """A piece that a finger is still drawing."""

    paint: int
    points: list[complex]
    cells: int = 0


@dataclass(slots=True)
class _Dry:
    stroke: Stroke
    line: Line
    cells: int
    shows: float = math.inf  # in so many cells, when it was last looked at


class Painting:
    """Any number of brushes paint at once, each under a key of its own."""

    def __init__(self, strokes: Iterable[Stroke] = ()) -> None:
        self.total = 0  # of the lines that have been drawn
        self.latest: deque[Line] = deque(maxlen=LATEST)
        self._wet: dict[Hashable, _Wet] = {}
        self._dry = [_dried(stroke) for stroke in strokes]  # the lowest first
        self._earlier: tuple[Line, ...] | None = None
        deque(self._weed(), maxlen=0)
        self._weeding = self._weed()

    @property
    def earlier(self) -> tuple[Line, ...]:
        if self._earlier is None:
            self._earlier = tuple([dry.line for dry in self._dry])
        return self._earlier

    def strokes(self) -> tuple[Stroke, ...]:
        for wet in self._wet.values():
            self._let_dry(wet)
        return tuple([dry.stroke for dry in self._dry])

    def move(self, brush: Hashable, paint: int, to: complex) -> bool:
        """False if it has hardly moved, and so has painted nothing."""
        to *= min(1, REACH / (abs(to) or 1))
        if (wet := self._wet.get(brush)) is None:
            wet = self._wet[brush] = _Wet(paint, [to])
        elif abs(to - wet.points[-1]) < SHORTEST_STEP:
            return False
        step = (wet.points[-1], to)
        cells = _cells(step)
        for other in self._wet.values():
            if other.paint != wet.paint and other.cells & cells:
                self._let_dry(other)  # so that it lies underneath
        wet.points.append(to)
        wet.cells |= cells
        if len(wet.points) >= PIECE_POINTS:
            self._let_dry(wet)
        self.total += 1
        self.latest.append(Line(COLOURS[wet.paint], WIDTH, step))
        return True

    def lift(self, brush: Hashable) -> None:
        if wet := self._wet.pop(brush, None):
            self._let_dry(wet)

    def _let_dry(self, wet: _Wet) -> None:
        if not wet.cells:
            return
        points = simplified(wet.points, TOLERANCE)
        stroke = Stroke.through(wet.paint, WIDTH, [(point.real, point.imag) for point in points])
        self._dry.append(_Dry(stroke, Line(COLOURS[wet.paint], WIDTH, tuple(points)), wet.cells))
        wet.points, wet.cells, self._earlier = wet.points[-1:], 0, None
        for _ in range(max(LOOKS, LOOKS_A_POINT * len(points))):
            if not next(self._weeding, False):
                self._weeding = self._weed()
                break

    def _weed(self) -> Iterator[bool]:
        """Look at each piece from the top down, and then drop the hidden, and the least seen if need be."""
        covered, shown = 0, 0
        for dry in self._dry[::-1]:
            covered |= dry.cells
            before, shown = shown, covered.bit_count()
            dry.shows = shown - before
            yield True
        strokes, points = len(self._dry), sum([len(dry.line.points) for dry in self._dry])
        for dry in sorted(self._dry, key=lambda dry: dry.shows):
            if dry.shows and strokes <= MOST_STROKES - SLACK_STROKES and points <= MOST_POINTS - SLACK_POINTS:
                break
            dry.shows, strokes, points = 0, strokes - 1, points - len(dry.line.points)
        self._dry, self._earlier = [dry for dry in self._dry if dry.shows], None


def _dried(stroke: Stroke) -> _Dry:
    points = tuple(complex(x, y) for x, y in stroke.points)
    return _Dry(stroke, Line(COLOURS[stroke.paint % len(COLOURS)], stroke.width, points), _cells(points))


def _cells(points: tuple[complex, ...]) -> int:
    cells, first = 0, (ROW - _SPAN) // 2 * (ROW + 1)
    for start, end in pairwise((points[0], *points)):
        count = math.ceil(abs(end - start) / (2 * CELL)) or 1
        for step in range(1, count + 1):
            at = (start + (end - start) * step / count) / CELL
            cells |= _DAB << max(0, first + round(at.imag) * ROW + round(at.real))
    return cells
