"""The USB stick, what goes to and from it, and the SD card."""

from moontable.drawing.faces import Eyes, Mouth, cheek, eyes, mouth
from moontable.drawing.palette import (
    AMBER,
    BLUE,
    CLOUD,
    CREAM,
    DAYLIGHT,
    GOLD,
    GREEN,
    INK,
    RED,
    SLATE,
    STEEL,
    TEAL,
    TWILIGHT,
    VIOLET,
    WHITE,
    WOOD,
    tint,
)
from moontable.drawing.shapes import ball, block, rods, rounded, solid, star, star_outline, twinkle
from moontable.drawing.svg import Pictures, at, both_sides, box, circle, line, path, picture


def _stick(look: Eyes, smile: Mouth) -> str:
    """It stands upright, with its plug for a hat."""
    plug = block(0, -84, 76, 64, 8, STEEL) + both_sides(box(17, -94, 15, 13, 3, SLATE))
    face = at(0, 6, eyes(look, 24)) + both_sides(cheek(38, 32, 15)) + at(0, 36, mouth(smile))
    return plug + block(0, 28, 124, 176, 34, tint(TEAL, 0.55)) + face + star(0, 88, 14, CREAM)


def _table() -> str:
    screen = (
        box(0, 0, 136, 92, 10, TWILIGHT) + ball(-8, 2, 26, GOLD) + at(-8, 0, eyes("open", 22), scale=0.42)
    )
    buttons = "".join(ball(x, 62, 9, colour) for x, colour in ((-42, RED), (0, BLUE), (42, GREEN)))
    stars = twinkle(42, -22, 10) + twinkle(-50, -24, 7) + twinkle(40, 24, 6)
    return block(0, 8, 166, 140, 20, WOOD) + screen + stars + buttons


def _arrow(colour: str) -> str:
    corners = (-28 - 9j, -9j, -25j, 30 + 0j, 25j, 9j, -28 + 9j)
    return path(rounded(corners, 4), colour)


def _journey(start: str, end: str) -> str:
    return picture(560, 270, at(-170, 0, start), at(0, 4, _arrow(GOLD), scale=1.6), at(170, 0, end))


def _settings() -> str:
    rows = ((-52, -22, AMBER), (0, 26, TEAL), (52, -4, RED))
    sliders = "".join(line(f"M-54 {y} L54 {y}", CLOUD, 10) + ball(x, y, 17, colour) for y, x, colour in rows)
    return at(0, 0, block(0, 0, 170, 214, 18, CREAM), sliders, turn=-5)


def _microphone() -> str:
    stand = rods(STEEL, ("M-58 -6 C-58 76 58 76 58 -6 M0 58 L0 100 M-40 102 L40 102", 12))
    mesh = "".join(line(f"M-20 {y} L20 {y}", CREAM, 6, 0.7) for y in (-68, -46, -24))
    waves = both_sides(line("M76 -70 Q90 -46 76 -22 M100 -86 Q124 -46 100 -6", GOLD, 8))
    return stand + block(0, -36, 78, 144, 39, RED) + mesh + waves


def _book() -> str:
    """It lies open, with a star on each page."""
    page = "M3 -56 Q48 -84 100 -64 L100 62 Q48 44 3 72Z"
    writing = "".join(line(f"M24 {y + 8} Q50 {y - 4} 80 {y}", CLOUD, 8) for y in (8, 32))
    pages = both_sides(solid(page, CREAM) + writing + star(52, -32, 22))
    return block(0, 12, 232, 152, 14, BLUE) + pages


def _jar() -> str:
    places = ((-32, 66, 32, -14), (34, 62, 30, 20), (-4, 16, 34, 4), (40, -12, 19, 30), (-42, -20, 17, -20))
    stars = "".join(at(x, y, solid(star_outline(size), GOLD), turn=turn) for x, y, size, turn in places)
    glass = box(0, 20, 164, 184, 44, DAYLIGHT, opacity=0.25) + box(0, 20, 164, 184, 44, "none", DAYLIGHT, 6)
    return glass + stars + line("M-64 4 L-64 40", WHITE, 7, 0.6) + block(0, -88, 124, 36, 12, WOOD)


def _present() -> str:
    bow = both_sides(line("M0 -62 C24 -122 84 -104 62 -72 Q48 -58 0 -62", GOLD, 14))
    parcel = block(0, 42, 164, 132, 14, VIOLET) + block(0, -38, 190, 48, 14, tint(VIOLET, 0.25))
    stars = twinkle(-50, 22, 12) + twinkle(52, 78, 12) + twinkle(-44, 82, 8) + twinkle(54, 14, 8)
    return bow + parcel + box(0, 23, 30, 170, 4, GOLD) + ball(0, -64, 16, GOLD) + stars


def _sd_card() -> str:
    outline = rounded((-70 - 92j, 38 - 92j, 70 - 58j, 70 + 92j, -70 + 92j), 12)
    contacts = "".join(box(x, -68, 12, 28, 4, GOLD) for x in range(-48, 40, 20))
    face = at(0, 10, eyes("open", 26)) + both_sides(cheek(42, 36, 15)) + at(0, 42, mouth("snore"))
    return solid(outline, tint(BLUE, 0.5)) + contacts + face


def _laptop() -> str:
    """With a page of writing on its screen."""
    writing = "".join(
        line(f"M-20 {y} L{end} {y}", SLATE, 5) for y, end in ((-40, 20), (-24, 12), (-8, 20), (8, 2))
    )
    screen = block(0, -16, 176, 128, 14, STEEL) + box(0, -16, 152, 104, 6, TWILIGHT)
    return screen + box(0, -16, 68, 86, 6, CREAM) + writing + block(0, 60, 216, 22, 10, STEEL)


def pictures() -> Pictures:
    tick = ball(0, 0, 42, GREEN) + line("M-19 1 L-5 16 L20 -14", WHITE, 11)
    warning = solid(rounded((-50j, 50 + 35j, -50 + 35j), 14), AMBER) + line("M0 -20 L0 4", INK, 10)
    warning += circle(0, 21, 6, INK)
    yield "stick/save", _journey(_table(), _stick("open", "smile"))
    yield "stick/load", _journey(_stick("open", "smile"), _table())
    yield "stick/settings", picture(270, 270, _settings())
    yield "stick/recordings", picture(270, 270, _microphone())
    yield "stick/stories", picture(270, 270, _book())
    yield "stick/backup", picture(270, 270, _jar())
    yield "stick/update", picture(270, 270, _present())
    yield "stick/table", picture(270, 270, at(0, -8, _table(), scale=1.4))
    yield "stick/busy", picture(270, 270, _stick("shut", "smile"))
    yield "stick/done", picture(300, 280, at(-16, 0, _stick("glad", "smile"), turn=-8), at(80, 76, tick))
    yield "stick/trouble", picture(300, 280, at(-16, 0, _stick("open", "snore"), turn=8), at(80, 76, warning))
    yield (
        "splash/trouble",
        picture(
            440,
            440,
            at(-112, -92, _sd_card(), turn=-8, scale=1.15),
            at(-4, -150, warning),
            at(-88, 104, _arrow(GOLD), scale=1.6, turn=35),
            at(96, 118, _laptop(), scale=1.1),
        ),
    )
    yield "stick/arrow", picture(64, 56, _arrow(CLOUD))
