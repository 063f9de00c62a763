"""Memory's tile, and the question that picks who starts it."""

from moontable.drawing.faces import head, nightcap
from moontable.drawing.moons import MOONS, face_up
from moontable.drawing.palette import (
    CREAM,
    NIGHT,
    SKINS,
    TEAL,
    VIOLET,
    WHITE,
    WOOD,
)
from moontable.drawing.shapes import block, glow, solid, star, zigzags
from moontable.drawing.svg import Pictures, at
from tools.art.medallions import framed, hill, stars
from tools.art.moons import cloud


def _tile() -> str:
    return (
        stars((0, -140, 11), (-140, 0, 8), (140, -4, 8), (0, 142, 8))
        + at(-60, -58, cloud(), scale=0.5)
        + at(60, 56, cloud(), scale=0.5)
        + glow(62, -58, 84, CREAM, 0.3)
        + glow(-62, 60, 84, CREAM, 0.3)
        + at(44, -64, face_up(MOONS[1], "hollow"), scale=0.5, turn=6)
        + at(-46, 66, face_up(MOONS[1], "nose"), scale=0.5, turn=-6)
    )


def _in_bed() -> str:
    quilt = "M-112 22 C-70 8 -30 22 0 8 C50 -22 110 -6 116 40 L116 80 L-112 80Z"
    return (
        stars((-40, -128, 13), (-104, -84, 8), (112, -70, 11))
        + hill(92, 4, "#7f7fd0")
        + block(-124, 34, 20, 142, 10, WOOD)
        + at(-72, 4, block(0, 0, 96, 54, 24, WHITE), turn=14)
        + at(
            -56,
            -16,
            head(SKINS[1], "shut", "smile"),
            at(0, -28, nightcap(VIOLET), flip=True),
            scale=0.76,
            turn=-14,
        )
        + solid(quilt, TEAL)
        + "".join(star(x, y, 12, CREAM, x) for x, y in ((-76, 50), (-24, 46), (26, 30), (74, 46)))
        + block(0, 82, 244, 20, 8, WOOD)
        + block(122, 56, 20, 98, 10, WOOD)
        + at(42, -74, zigzags(), scale=0.8)
    )


def pictures() -> Pictures:
    yield "tile/memory", framed("#4d3a9c", "#8a66c8", _tile())
    yield "ask/memory", framed(NIGHT, "#5a66bd", _in_bed())
