"""The yard's buttons, its gold helmet and its tile."""

from moontable.drawing.palette import CREAM, DUSK, GOLD, SAND, SLATE, STEEL, WHITE, shade, tint
from moontable.drawing.shapes import ball, block, rounded, solid, star_outline, twinkle
from moontable.drawing.svg import Pictures, at, box, circle, line, linear, path, picture
from tools.art.games.yard import ground
from tools.art.games.yard.machines import machine
from tools.art.icons import LAGOON, button
from tools.art.medallions import framed, rays
from tools.art.sandmen import young_builder

BRONZE = "#a5650c"


def helmet() -> str:
    """Its origin is the brim. It gleams, and has a star, since one seat's hard hat is yellow already."""
    stops = (0, "#f0a818", 1), (0.3, "#fff6b8", 1), (0.52, "#ffcf30", 1), (1, "#d98a0b", 1)
    gold = linear(-66 - 40j, 70 - 10j, *stops)
    return (
        path("M-62 2 C-66 -80 66 -80 62 2Z", gold, BRONZE, 3.5)
        + box(0, -34, 26, 60, 11, gold, BRONZE, 3)
        + path("M-68 -5 Q0 -19 68 -5 C81 0 79 14 66 13 Q0 3 -66 13 C-79 14 -81 0 -68 -5Z", gold, BRONZE, 3.5)
        + at(0, -32, path(star_outline(23), WHITE, BRONZE, 2.5))
        + twinkle(-46, -44, 17)
        + twinkle(52, -22, 11)
    )


def _bulb() -> str:
    glass = "M-13 20 C-13 6 -27 2 -27 -14 C-27 -48 27 -48 27 -14 C27 2 13 6 13 20Z"
    shine = line("M-15 -16 Q-14 -27 -4 -29", WHITE, 5, 0.8)
    light = at(0, -12, rays(37, 46, range(-100, 101, 40), GOLD, 5))
    return at(0, 5, light, block(0, 29, 26, 22, 7, STEEL), solid(glass, ground.SUNNY), shine)


def _undo() -> str:
    head = path(rounded((-44 - 14j, -10 - 42j, -10 + 14j), 6), CREAM)
    return line("M-14 -14 H12 C46 -14 46 32 12 32 H-12", CREAM, 14) + head


def _rewind() -> str:
    heads = (path(rounded((x + 0j, x + 36 - 28j, x + 36 + 28j), 6), CREAM) for x in (-32, 0))
    return box(-35, 0, 11, 52, 4, CREAM) + "".join(heads)


def _tile() -> str:
    lane = path("M-165 -50 H165 A172 172 0 0 1 165 50 H-165 A172 172 0 0 1 -165 -50Z", ground.TARMAC)
    return (
        lane
        + at(108, 0, ground.chevron(0, WHITE, 17), ground.chevron(38, WHITE, 17), scale=0.8)
        + at(0, -100, machine("digger"), scale=0.6)
        + at(0, 102, machine("roller"), scale=0.6, flip=True)
        + at(-36, 0, machine("lorry"), at(-54, -14, young_builder("cheer"), scale=0.56), scale=0.8)
    )


def pictures() -> Pictures:
    quiet = shade(DUSK, 0.05)
    for name, drawing in {
        "hint": button(LAGOON, _bulb()),
        "undo": button(quiet, _undo()),
        "restart": button(quiet, _rewind()),
        "restore": button(quiet, at(0, 0, _rewind(), flip=True)),
    }.items():
        yield f"yard/button-{name}", picture(150, 150, drawing)
    yield "yard/helmet", picture(170, 140, helmet())
    plate = circle(0, 0, 92, shade(SAND, 0.42), opacity=0.55) + circle(0, 0, 66, SLATE, opacity=0.25)
    yield "yard/plate", picture(190, 190, plate)
    yield "yard/stud", picture(28, 28, ball(0, 0, 11, tint(GOLD, 0.15)) + circle(-3, -3, 3, WHITE))
    yield "tile/yard", framed(tint(SAND, 0.2), SAND, _tile())
