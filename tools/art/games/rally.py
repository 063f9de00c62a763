"""The rally's tile, and the question that picks who starts it."""

from moontable.drawing.faces import cheek, eyes, mouth
from moontable.drawing.figures import POSES, Stance, figure
from moontable.drawing.moons import MOONS, face_up
from moontable.drawing.palette import (
    CREAM,
    GOLD,
    GRASS,
    NIGHT,
    SKINS,
    TEAL,
)
from moontable.drawing.shapes import ball, glow, solid
from moontable.drawing.svg import Pictures, at, both_sides, circle
from tools.art.medallions import framed, hill, rays
from tools.art.symbols import mitten


def _tile() -> str:
    hands = ((1, 180), (2, 300), (3, 60))
    return (
        circle(0, -2, 84, NIGHT, GOLD, 6)
        + rays(104, 140, range(0, 360, 120), GOLD, 11)
        + rays(112, 134, range(17, 360, 120), GOLD, 8)
        + rays(112, 134, range(-17, 340, 120), GOLD, 8)
        + at(12, -2, face_up(MOONS[0], "nose"), scale=0.5)
        + "".join(at(0, 0, at(0, 114, mitten(seat), scale=0.74), turn=angle - 180) for seat, angle in hands)
    )


def _sunrise() -> str:
    stretch = Stance("glad", "laugh", 84 - 34j, POSES["wait"].foot, nod=6)
    hair = solid("M-58 24 C-66 -44 66 -44 58 24 Q44 16 36 2 Q4 20 -34 2 Q-44 16 -58 24Z", "#6b3b2a")
    buttons = "".join(circle(0, y, 5.5, CREAM) for y in (46, 68, 90))
    sun = rays(80, 104, range(-100, 101, 25), CREAM, 10) + ball(0, 0, 66, GOLD)
    smile = at(0, -14, eyes("open", 22), at(0, 18, mouth("smile"))) + both_sides(cheek(38, 2, 14))
    return (
        glow(40, 0, 125, GOLD, 0.7)
        + at(52, -14, sun, smile)
        + hill(60, 26, GRASS)
        + at(-54, 30, figure(stretch, TEAL, SKINS[4], buttons, hair), scale=0.8)
    )


def pictures() -> Pictures:
    yield "tile/rally", framed("#9c3568", "#e0675f", _tile())
    yield "ask/rally", framed("#f79f9a", "#fff0a8", _sunrise())
