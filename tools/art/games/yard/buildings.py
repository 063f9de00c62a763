"""The town's buildings. Each is three storeys of 100 and a top, and stands on its origin."""

from moontable.drawing.palette import (
    AMBER,
    BLUE,
    BRICK,
    CREAM,
    DAYLIGHT,
    GOLD,
    GREEN,
    INK,
    NIGHT,
    RED,
    SLATE,
    STEEL,
    TEAL,
    TWILIGHT,
    VIOLET,
    WHITE,
    WOOD,
    mix,
    shade,
    tint,
)
from moontable.drawing.shapes import ball, block, rods, rounded, solid, star
from moontable.drawing.svg import Pictures, at, both_sides, box, ellipse, line, path, picture
from moontable.games.yard.town import PAINTS, STOREYS, STYLES, WHOLE_MIDDLE, WHOLE_SCALE
from tools.art import house as parts

Storeys = tuple[str, str, str, str]

STONE = "#d5d3e2"
COLOURS = (BLUE, RED, TEAL, VIOLET, "#ee7fb0", AMBER, GREEN)


def _wall(storey: int, below: float, above: float, colour: str) -> str:
    """`below` and `above` are half its width."""
    foot, top = -100 * storey, -100 * storey - 100
    return solid(f"M{-below} {foot} L{-above} {top} L{above} {top} L{below} {foot}Z", colour)


def _door(x: float = 0) -> str:
    return at(x, -42, parts.door(), scale=0.7)


def _windows(y: float, *xs: float, flowers: bool = False) -> str:
    window = parts.window() + (at(0, 44, parts.flowers()) if flowers else "")
    return "".join(at(x, y, window, scale=0.72) for x in xs)


def _porthole(y: float, x: float = 0) -> str:
    return at(x, y, parts.porthole(), scale=0.8)


def _arch(x: float, y: float, colour: str = NIGHT, scale: float = 1) -> str:
    return at(x, y, solid("M-14 24 L-14 -8 C-14 -30 14 -30 14 -8 L14 24Z", colour), scale=scale)


def _stones(y: float, *xs: float) -> str:
    return "".join(box(x, y + 26 * (n % 3 - 1), 30, 14, 5, shade(STONE, 0.12)) for n, x in enumerate(xs))


def _flag(x: float, y: float, colour: str) -> str:
    return at(x, y, solid("M0 -44 L40 -32 L0 -18Z", colour), rods(CREAM, ("M0 0 V-44", 3)))


def _railing(y: float, half: int, colour: str) -> str:
    bars = " ".join(f"M{x} {y} v-26" for x in range(-half + 6, half, (2 * half - 12) // 8))
    return line(f"{bars} M{-half + 6} {y - 26} H{half - 6}", SLATE, 4) + block(0, y, 2 * half, 14, 6, colour)


def house(paint: str) -> Storeys:
    wall = tint(paint, 0.72)
    tiles = line("M-104 -326 H104 M-70 -356 H70 M-36 -386 H36", tint(paint, 0.35), 4)
    return (
        _wall(0, 124, 124, tint(BRICK, 0.2))
        + _door()
        + _windows(-54, -76, 76)
        + at(128, -22, parts.bush(), scale=0.6),
        _wall(1, 124, 124, wall) + _windows(-160, -76, 0, 76, flowers=True),
        _wall(2, 124, 124, wall) + _windows(-254, -56, 56) + _railing(-206, 104, CREAM),
        at(78, -378, parts.chimney(), scale=0.8)
        + solid(rounded((-156 - 296j, -424j, 156 - 296j), 14), paint)
        + tiles
        + _porthole(-344)
        + at(0, -434, parts.bird(), scale=0.8),
    )


def lighthouse(paint: str) -> Storeys:
    rocks = both_sides(
        solid("M74 0 C74 -44 128 -44 132 0Z", STEEL), solid("M116 0 C118 -24 152 -24 154 0Z", STONE)
    )
    beams = both_sides(path("M30 -356 L160 -392 Q170 -348 160 -310 L30 -340Z", "#fff3a8", opacity=0.7))
    return (
        _wall(0, 96, 83, paint) + _door() + rocks,
        _wall(1, 83, 70, CREAM) + _porthole(-150),
        _wall(2, 70, 57, paint) + _porthole(-248),
        beams
        + block(0, -344, 84, 84, 8, tint(GOLD, 0.5))
        + ball(0, -350, 20, GOLD)
        + _railing(-302, 78, CREAM)
        + ball(0, -440, 10, GOLD)
        + solid("M-58 -382 C-50 -448 50 -448 58 -382Z", paint),
    )


def windmill(paint: str) -> Storeys:
    cloth = block(17, -92, 40, 104, 5, CREAM) + line("M0 -118 h36 M0 -92 h36 M0 -66 h36", tint(paint, 0.3), 4)
    sails = (
        at(0, 0, cloth, rods(shade(WOOD, 0.3), ("M0 0 V-146", 7)), turn=turn) for turn in range(40, 400, 90)
    )
    sacks = "".join(solid(f"M{x - 20} 0 C{x - 30} -52 {x + 30} -52 {x + 20} 0Z", CREAM) for x in (112, 136))
    wall = tint(paint, 0.45)
    return (
        _wall(0, 116, 100, STONE) + _stones(-50, -78, -58, 62, 76) + _door() + sacks,
        _wall(1, 100, 84, wall) + _windows(-164, -40, 40) + _railing(-106, 128, WOOD),
        _wall(2, 84, 68, wall) + _porthole(-240),
        solid("M-82 -296 C-78 -410 78 -410 82 -296Z", paint) + at(0, -326, *sails, ball(0, 0, 14, GOLD)),
    )


def castle(paint: str) -> Storeys:
    def battlements(x: float, y: float, count: int) -> str:
        teeth = (block(x + 34 * (n - (count - 1) / 2), y - 14, 22, 26, 4, STONE) for n in range(count))
        return "".join(teeth) + block(x, y, 34 * count - 6, 18, 5, STONE)

    gate = _arch(0, -46, shade(WOOD, 0.25), 1.9) + line("M0 -88 V-2", shade(WOOD, 0.6), 3)
    banner = solid("M-22 -184 L22 -184 L22 -130 L0 -112 L-22 -130Z", paint) + star(0, -154, 14)
    turret = solid(rounded((72 - 268j, 116 - 366j, 160 - 268j), 8), paint)
    return (
        _wall(0, 150, 150, STONE) + _stones(-50, -124, -96, -64, 66, 100, 126) + gate,
        _wall(1, 90, 90, STONE)
        + both_sides(block(116, -150, 68, 100, 3, tint(STONE, 0.3)), _arch(116, -150))
        + _stones(-150, -54, 54)
        + banner,
        _wall(2, 54, 54, STONE)
        + _arch(0, -258, GOLD)
        + both_sides(block(116, -236, 68, 72, 3, tint(STONE, 0.3)), _arch(116, -238, scale=0.7))
        + battlements(0, -200, 5),
        both_sides(turret)
        + _flag(0, -414, GOLD)
        + solid(rounded((-72 - 296j, -428j, 72 - 296j), 10), paint)
        + _flag(116, -358, CREAM)
        + _flag(-116, -358, CREAM),
    )


def school(paint: str) -> Storeys:
    wall = mix(parts.PLASTER, GOLD, 0.3)
    clock = ball(0, -250, 34, WHITE) + line("M0 -272 V-250 L15 -241", INK, 5)
    bell = solid("M-20 -326 C-10 -336 -20 -364 0 -364 C20 -364 10 -336 20 -326Z", GOLD) + ball(
        0, -322, 5, AMBER
    )
    pennants = (
        path(f"M{x - 13} -112 h26 l-13 22Z", COLOURS[n % len(COLOURS)])
        for n, x in enumerate(range(-135, 140, 30))
    )
    return (
        _wall(0, 152, 152, tint(BRICK, 0.15))
        + _door(-26)
        + at(0, 0, _door(-26), flip=True)
        + _windows(-48, -104, 104),
        _wall(1, 152, 152, wall) + _windows(-156, -108, -36, 36, 108) + "".join(pennants),
        solid(rounded((-166 - 196j, -124 - 268j, 124 - 268j, 166 - 196j), 8), paint)
        + _wall(2, 52, 52, wall)
        + clock,
        block(0, -338, 80, 80, 4, CREAM)
        + _arch(0, -342, NIGHT, 1.6)
        + at(0, -68, bell, scale=0.8)
        + _flag(0, -420, paint)
        + solid(rounded((-62 - 374j, -434j, 62 - 374j), 8), paint),
    )


def observatory(paint: str) -> Storeys:
    wall = TWILIGHT
    moon = path("M8 -30 C-38 -30 -38 30 8 30 Q18 30 24 22 C-14 24 -14 -24 24 -22 Q18 -30 8 -30Z", GOLD)
    telescope = (
        block(0, -64, 28, 110, 5, GOLD) + block(0, -118, 42, 30, 7, paint) + ellipse(0, -133, 17, 5, DAYLIGHT)
    )
    columns = both_sides(*(block(x, -50, 20, 96, 5, CREAM) for x in (58, 112)))
    return (
        _wall(0, 130, 130, tint(paint, 0.5)) + columns + _door() + block(0, -96, 280, 16, 6, CREAM),
        _wall(1, 108, 108, wall)
        + at(0, -152, moon)
        + star(-66, -164, 15)
        + star(62, -136, 13)
        + star(76, -176, 9),
        _wall(2, 108, 108, wall)
        + _porthole(-258, -62)
        + _porthole(-258)
        + _porthole(-258, 62)
        + _railing(-204, 132, CREAM),
        solid("M-112 -300 C-112 -440 112 -440 112 -300Z", tint(STEEL, 0.6))
        + path("M8 -304 Q14 -366 0 -403 Q30 -403 50 -394 Q68 -356 64 -304Z", NIGHT)
        + at(30, -326, telescope, turn=38)
        + block(0, -300, 240, 18, 8, paint),
    )


DRAWINGS = {
    drawing.__name__: drawing for drawing in (house, lighthouse, windmill, castle, school, observatory)
}


def pictures() -> Pictures:
    for number, style in enumerate(STYLES):
        for paint in range(PAINTS):
            storeys = DRAWINGS[style](COLOURS[(number + 2 * paint) % len(COLOURS)])
            name = f"town/{style}-{paint + 1}"
            for index, (storey, middle) in enumerate(zip(storeys, STOREYS, strict=True)):
                yield (
                    f"{name}-storey-{index + 1}",
                    picture(344, 310 if index == 3 else 136, at(0, -middle, storey)),
                )
            whole = at(0, 0, at(0, -WHOLE_MIDDLE, *storeys), scale=WHOLE_SCALE)
            yield f"{name}-whole", picture(172, 250, whole)
