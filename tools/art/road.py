"""The journey's road, its landmarks, and the castle that it leads to. All are painted as by night."""

from collections.abc import Sequence

from moontable.drawing.faces import eyes
from moontable.drawing.palette import (
    AMBER,
    BLUE,
    BLUSH,
    CLOUD,
    CREAM,
    DUSK,
    GOLD,
    GREEN,
    INK,
    NIGHT,
    PINK,
    RED,
    TEAL,
    TWILIGHT,
    VIOLET,
    WOOD,
    mix,
    shade,
    tint,
)
from moontable.drawing.shapes import polar, rounded, scallops, star, twinkle
from moontable.drawing.svg import (
    Pictures,
    at,
    both_sides,
    box,
    circle,
    dashes,
    ellipse,
    line,
    pair,
    path,
    picture,
    radial,
)
from moontable.games.journey.road import COURSE, ROAD_MIDDLE, STOPS

PAVING, KERB = "#4a4f9f", "#7f83cf"
LAY_BY = "#252f74"  # dark, so that a pale half's outline is plain on it


def _dusky(colour: str) -> str:
    return mix(colour, TWILIGHT, 0.36)


def _smooth(points: Sequence[complex]) -> str:
    """A curve through all the points."""
    padded = [points[0], *points, points[-1]]
    bends = (
        f"C{pair(start + (end - before) / 5.2)} {pair(end - (after - start) / 5.2)} {pair(end)}"
        for before, start, end, after in zip(padded, padded[1:], padded[2:], padded[3:], strict=False)
    )
    return f"M{pair(points[0])} {' '.join(bends)}"


def _way(course: str, width: float, lay_bys: Sequence[complex] = ()) -> str:
    return (
        line(course, KERB, width + 12)
        + "".join(circle(stop.real, stop.imag, 98, KERB) for stop in lay_bys)
        + line(course, PAVING, width)
        + dashes(course, _dusky(GOLD), width / 9, "16 22")
        + "".join(circle(stop.real, stop.imag, 92, LAY_BY) for stop in lay_bys)
    )


def road() -> str:
    middle = complex(*ROAD_MIDDLE)
    course = _smooth([complex(*point) - middle for point in COURSE])
    stops = [complex(*stop) - middle for stop in STOPS[1:]]
    return _way(course, 54, stops)


def ledge() -> str:
    """For pawns to stand on, over a moon."""
    rim = (-66 + 2j, -40 - 7j, 0 - 9j, 40 - 7j, 66 + 2j, 34 + 4j, 0 + 2j, -34 + 4j)
    return path(scallops(rim, 0.3), mix(KERB, CLOUD, 0.5), KERB, 3)


def _islet(y: float, across: float) -> str:
    rim = (-1 + 0j, -0.5 - 0.16j, 0.1 - 0.2j, 0.6 - 0.14j, 1 + 0j, 0.5 + 0.14j, -0.4 + 0.14j)
    return at(0, y, path(scallops([point * across for point in rim], 0.4), mix(DUSK, CLOUD, 0.15)))


def sheep() -> str:
    fleece = scallops([complex(1.3 * polar(26, 40 * n).real, polar(26, 40 * n).imag + 8) for n in range(9)])
    return (
        _islet(48, 56)
        + line("M-18 30 V46 M16 30 V46", NIGHT, 7)
        + path(fleece, _dusky(CREAM))
        + at(30, -6, both_sides(ellipse(19, -4, 9, 5, INK)), ellipse(0, 0, 16, 19, _dusky(PINK)))
        + at(30, -5, eyes("shut", 15), scale=0.48)
        + circle(24, -24, 8, _dusky(CREAM))
        + circle(35, -24, 8, _dusky(CREAM))
    )


def windmill() -> str:
    sail = path("M0 -8 L0 -46 L17 -46 L13 -12Z", _dusky(CREAM)) + line("M0 0 V-47", _dusky(WOOD), 4)
    return (
        _islet(54, 50)
        + path("M-24 52 L-14 -12 L14 -12 L24 52Z", _dusky(BLUSH))
        + path("M-19 -10 Q0 -42 19 -10Z", _dusky(VIOLET))
        + path("M-7 52 V38 Q0 26 7 38 V52Z", GOLD)
        + "".join(at(0, -12, sail, turn=turn) for turn in range(38, 398, 90))
        + circle(0, -12, 5, _dusky(GOLD))
    )


def owl() -> str:
    feathers = _dusky(WOOD)
    eye = circle(10, -24, 10, _dusky(CREAM)) + circle(9, -24, 4.5, INK)
    return (
        _islet(54, 48)
        + line("M0 52 V18", shade(feathers, 0.4), 9)
        + path(rounded((-34 + 16j, 28 + 16j, 44 + 28j, 28 + 40j, -34 + 40j), 4), _dusky(TEAL))
        + line("M-20 28 H20 M12 22 L21 28 L12 34", _dusky(CREAM), 3.5)
        + both_sides(path("M6 -38 L22 -50 L22 -26Z", feathers))
        + ellipse(0, -13, 24, 29, feathers)
        + ellipse(0, 1, 14, 13, tint(feathers, 0.3))
        + both_sides(eye)
        + path("M-4 -17 L4 -17 L0 -9Z", AMBER)
    )


def lighthouse() -> str:
    beam = radial(0, -40, 80, (0, GOLD, 1), (0.4, tint(GOLD, 0.4), 0.65), (1, CREAM, 0))
    return (
        both_sides(path("M8 -40 L76 -58 Q82 -40 76 -22Z", beam))
        + _islet(62, 52)
        + path("M-23 60 L-14 -26 L14 -26 L23 60Z", _dusky(CREAM))
        + path("M-16 -8 L16 -8 L18 10 L-18 10Z M-20 27 L20 27 L21.5 45 L-21.5 45Z", _dusky(RED))
        + box(0, -39, 22, 22, 3, GOLD)
        + box(0, -26, 40, 7, 3, _dusky(RED))
        + path(rounded((-20 - 49j, -70j, 20 - 49j), 4), _dusky(RED))
    )


def rainbow() -> str:
    bands = ((62, BLUSH), (52, GOLD), (42, GREEN), (32, BLUE))
    arcs = "".join(line(f"M-{r} 26 A{r} {r} 0 0 1 {r} 26", _dusky(colour), 10.5) for r, colour in bands)
    return arcs + both_sides(at(47, 0, _islet(28, 28), _islet(22, 20)))


def balloon() -> str:
    def envelope(across: float, colour: str) -> str:
        side = f"C{across * 1.5} -62 {across * 1.2} -4 {across * 0.3} 26"
        return both_sides(path(f"M-0.5 -64 {side} L-0.5 26Z", _dusky(colour)))

    return (
        both_sides(line("M12 24 L9 46", _dusky(CREAM), 2.5))
        + envelope(44, TEAL)
        + envelope(29, CREAM)
        + envelope(12, TEAL)
        + box(0, 53, 28, 20, 5, _dusky(WOOD))
    )


def castle(lit: bool) -> str:
    """Asleep with its gate shut, or awake with every window shining."""

    def paint(colour: str) -> str:
        return colour if lit else _dusky(colour)

    stone, light = paint("#e6dcfa"), GOLD if lit else NIGHT
    edge = mix(stone, VIOLET, 0.5)

    def arch(x: float, y: float, across: float, down: float, fill: str) -> str:
        half = across / 2
        outline = f"M-{half} 0 V{half - down} A{half} {half} 0 0 1 {half} {half - down} V0Z"
        return at(x, y, path(outline, fill, edge, 4))

    def tower(x: float, top: float, across: float, colour: str) -> str:
        eave, peak = across / 2 + 14, top - across * 1.05
        cap = f"M-{eave} {top} Q-12 {top - across * 0.45} 0 {peak} Q12 {top - across * 0.45} {eave} {top}"
        roof = path(f"{cap} Q0 {top + 20} -{eave} {top}Z", paint(colour), shade(paint(colour), 0.25), 4)
        wall = box(0, (top + 170) / 2, across, 170 - top, 8, stone, edge, 4)
        return at(x, 0, wall, arch(0, top + 74, 26, 44, light), roof, star(0, peak - 6, 17, paint(GOLD)))

    merlons = "".join(box(x, 14, 28, 36, 5, stone, edge, 4) for x in range(-110, 111, 44))
    joints = line("M78 66 h26 M90 84 h26 M70 128 h24", edge, 4, 0.6)
    doors = line("M0 52 V168", shade(paint(WOOD), 0.5), 4) + both_sides(circle(12, 122, 5, paint(GOLD)))
    bank = (-252 + 186j, -206 + 152j, -130 + 166j, -66 + 180j, 66 + 180j, 130 + 166j, 206 + 152j, 252 + 186j)
    return (
        both_sides(tower(92, -46, 62, TEAL))
        + tower(0, -92, 96, BLUSH)
        + merlons
        + box(0, 96, 290, 148, 6, stone, edge, 4)
        + both_sides(joints, tower(172, 10, 78, VIOLET))
        + path(scallops((*bank, 170 + 204j, 60 + 206j, -60 + 206j, -170 + 204j), 0.3), paint(CLOUD))
        + arch(0, 174, 104, 124, light if lit else shade(paint(WOOD), 0.2))
        + (arch(0, 174, 70, 102, CREAM) + twinkle(0, 116, 20, GOLD) if lit else doors)
    )


def pictures() -> Pictures:
    yield "road/way", picture(1420, 420, road())
    yield "road/drive", picture(620, 190, _way("M-266 -14 C-150 110 30 -20 120 20 Q240 70 258 -46", 66))
    for drawing, width, height in (
        (ledge, 148, 48),
        (sheep, 144, 156),
        (windmill, 128, 164),
        (owl, 120, 164),
        (lighthouse, 164, 180),
        (rainbow, 168, 90),
        (balloon, 104, 136),
    ):
        yield f"road/{drawing.__name__}", picture(width, height, drawing())
    yield "road/castle", picture(560, 480, castle(lit=False))
    yield "road/castle-lit", picture(560, 480, castle(lit=True))
