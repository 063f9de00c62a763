"""The journey's tile, and the question that picks who starts it."""

from moontable.drawing.faces import head, mouth, nightcap
from moontable.drawing.moons import MOONS, whole
from moontable.drawing.palette import (
    BLUE,
    CREAM,
    GOLD,
    SKINS,
)
from moontable.drawing.shapes import glow, rods
from moontable.drawing.svg import Pictures, at, dashes, path
from tools.art.effects import die
from tools.art.medallions import REACH, framed, stars
from tools.art.sandmen import sandman


def _tile() -> str:
    return (
        stars((-124, -30, 12), (-84, -104, 8), (124, -56, 10))
        + dashes("M-104 30 Q-84 -50 -44 -46 M40 -46 Q84 -50 98 4", CREAM, 8, "1 17")
        + at(-92, 72, whole(MOONS[3]), scale=0.38)
        + glow(92, 56, 76, GOLD, 0.5)
        + at(92, 56, whole(MOONS[0]), scale=0.44)
        + at(-2, -52, sandman(0, "hop"), scale=0.72, turn=10)
        + at(0, 108, die(3), scale=0.56, turn=12)
    )


def _yawning() -> str:
    skin = SKINS[0]
    return (
        stars((-126, -40, 13), (-92, -106, 8), (-124, 56, 8))
        + path(f"M-92 145 C-84 60 84 60 92 145 A{REACH} {REACH} 0 0 1 -92 145Z", BLUE)
        + at(-6, 20, head(skin, "shut", "snore"), at(0, -28, nightcap(BLUE)), scale=1.55, turn=-6)
        + at(-1, 65, mouth("yawn"), scale=1.55, turn=-6)
        + rods(BLUE, ("M74 128 L62 104", 34))
        + rods(skin, ("M54 92 L54 90", 36), ("M50 82 L34 70 M44 92 L26 83 M58 78 L48 63", 13))
    )


def pictures() -> Pictures:
    yield "tile/journey", framed("#2450a8", "#4b94dc", _tile())
    yield "ask/journey", framed("#7a4aa8", "#d98ab8", _yawning())
