"""The domino's tile, and the question that picks who starts it."""

from moontable.drawing.palette import (
    AMBER,
    BLUE,
    CREAM,
    DAYLIGHT,
    GOLD,
    GREEN,
    PINK,
    RED,
    SAND,
    VIOLET,
    tint,
)
from moontable.drawing.shapes import ball, block, rounded, solid, star
from moontable.drawing.svg import Pictures, at, circle
from tools.art import site
from tools.art.effects import perch
from tools.art.medallions import framed, hill, stars
from tools.art.sandmen import young_builder


def _tile() -> str:
    def card(left: str, right: str) -> str:
        return site.card() + at(-57, 0, left, scale=0.55) + at(57, 0, right, scale=0.55)

    return (
        hill(20, 14, SAND)
        + at(70, -112, perch(), scale=0.3)
        + at(102, -32, site.sign(), scale=0.54, turn=6)
        + at(-24, -48, young_builder("cheer"), scale=0.72)
        + at(0, 72, card(site.digger(), site.lorry()), scale=0.96, turn=-4)
    )


def _toy_blocks() -> str:
    arch = "M-84 128 L-84 62 L84 62 L84 128 L36 128 C36 80 -36 80 -36 128Z"
    return (
        hill(104, 4, SAND)
        + solid(arch, BLUE)
        + block(-36, 27, 68, 68, 8, RED)
        + star(-36, 28, 23, CREAM)
        + block(36, 27, 68, 68, 8, GREEN)
        + circle(36, 27, 17, CREAM)
        + block(0, -28, 108, 40, 8, GOLD)
        + at(0, -49, solid(rounded((-80j, 72 + 0j, -72 + 0j), 12), VIOLET))
        + ball(108, 84, 22, AMBER)
        + block(-108, 86, 42, 42, 7, PINK)
        + stars((-100, -66, 15), (104, -52, 12))
    )


def pictures() -> Pictures:
    yield "tile/domino", framed("#7cc8f0", tint(DAYLIGHT, 0.8), _tile())
    yield "ask/domino", framed(DAYLIGHT, CREAM, _toy_blocks())
