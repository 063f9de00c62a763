"""The patterns of the own sandmen's pyjamas. They are cut to shape here, since the loader can't clip."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise, product

from moontable.drawing.palette import AMBER, BLUE, CREAM, GOLD, GREEN, INK, NIGHT, RED, VIOLET, shade
from moontable.drawing.shapes import polar
from moontable.drawing.svg import pair, path

Polygon = tuple[complex, ...]
Print = list[tuple[str, list[Polygon]]]  # each ink, and its shapes. They cover 70 each way from the origin

LIGHT, DEEP = "light", "deep"  # inks that depend on the cloth
PALE_CLOTH = 200  # of 255. Cream wouldn't show on anything brighter


def _scattered(motif: Sequence[complex], across: float, down: float) -> list[Polygon]:
    """Every other row is set half a step along."""
    places = (
        complex(across * (column + row % 2 / 2), down * row)
        for row, column in product(range(-3, 4), repeat=2)
    )
    return [tuple(place + corner for corner in motif) for place in places]


def _band(top: Sequence[complex], depth: float) -> Polygon:
    return (*top, *(point + depth * 1j for point in reversed(top)))


def _arc(radius: float, start: int, end: int, step: int = 20) -> list[complex]:
    return [polar(radius, angle) for angle in range(start, end, step)]


def _stripes() -> Print:
    sag = [complex(x, -x * x / 600) for x in range(-80, 81, 20)]
    return [(LIGHT, [_band([point + y * 1j for point in sag], 12) for y in range(-56, 70, 25)])]


def _spots() -> Print:
    return [(LIGHT, _scattered(_arc(9.5, 0, 360), 32, 24))]


def _checks() -> Print:
    return [(DEEP, _scattered([-11 - 11j, 11 - 11j, 11 + 11j, -11 + 11j], 44, 22))]


def _zigzags() -> Print:
    def row(y: float) -> Polygon:
        return _band([complex(14 * step, y + 15 * (step % 2)) for step in range(-6, 7)], 12)

    return [(LIGHT, [row(y) for y in (-66, -22, 22, 66)]), (NIGHT, [row(y) for y in (-54, -10, 34)])]


def _rainbow() -> Print:
    def bow(radius: float) -> Polygon:
        return tuple(point - 70j for point in (*_arc(radius, 110, 251, 10), *_arc(radius + 9, 250, 109, -10)))

    inks = (CREAM, RED, AMBER, GOLD, GREEN, BLUE, VIOLET)
    return [(ink, [bow(62 + 8 * index)]) for index, ink in enumerate(inks)]


def _moons() -> Print:
    crescent = [*_arc(13, 120, 381), *(point + 6 - 3j for point in _arc(9.5, 340, 139, -20))]
    return [(NIGHT, _scattered(crescent, 34, 27))]


def _diamonds() -> Print:
    return [
        (ink, _scattered([corner + shift for corner in (-24j, 14, 24j, -14)], 56, 48))
        for ink, shift in ((LIGHT, 0), (VIOLET, 28))
    ]


def _tiger() -> Print:
    claw = (80 - 16j, 52 - 10j, 16 + 6j, 52 + 3j, 80 + 2j)
    rows = product((1, -1), range(-48, 70, 24))
    return [(INK, [tuple(complex(side * point.real, point.imag + y) for point in claw) for side, y in rows])]


PATTERNS = (_stripes, _spots, _checks, _zigzags, _rainbow, _moons, _diamonds, _tiger)  # in their stored order


def printed(pattern: int, cloth: str, edge: Polygon) -> str:
    """The pattern alone, to lie on cloth of this colour. The `edge` is convex, and runs clockwise."""
    red, green, blue = bytes.fromhex(cloth[1:])
    pale = 0.3 * red + 0.59 * green + 0.11 * blue > PALE_CLOTH
    inks = {LIGHT: shade(cloth, 0.42) if pale else CREAM, DEEP: shade(cloth, 0.8)}
    return "".join(path(outline, inks.get(ink, ink)) for ink, outline in _cut_out(pattern, edge))


@cache
def _cut_out(pattern: int, edge: Polygon) -> list[tuple[str, str]]:
    def outline(shapes: list[Polygon]) -> str:
        pieces = filter(None, (_inside(shape, edge) for shape in shapes))
        return "".join(f"M{' L'.join(map(pair, piece))}Z" for piece in pieces)

    return [(ink, outline(shapes)) for ink, shapes in PATTERNS[pattern]()]


def _inside(shape: Polygon, edge: Polygon) -> Polygon:
    """Sutherland and Hodgman's clipping: cut off what lies beyond each side in turn."""
    for start, end in pairwise((*edge, edge[0])):
        depths = [(point, ((point - start) / (end - start)).imag) for point in shape]
        kept = []
        for (point, depth), (after, next_depth) in pairwise(depths + depths[:1]):
            if depth >= 0:
                kept.append(point)
            if depth * next_depth < 0:
                kept.append(point + (after - point) * depth / (depth - next_depth))
        shape = tuple(kept)
    return shape
