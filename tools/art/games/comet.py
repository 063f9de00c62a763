"""The comet, small and great, the crown for a best run, and the game's tile."""

from moontable.drawing.faces import Eyes, Mouth, cheek, eyes, mouth
from moontable.drawing.moons import MOONS, face_down, face_up
from moontable.drawing.palette import CREAM, DAYLIGHT, GOLD, MIDNIGHT, PINK, RED, TEAL, WHITE
from moontable.drawing.shapes import ball, glow, solid, star_outline, twinkle
from moontable.drawing.svg import Pictures, at, both_sides, linear, path, picture
from tools.art.medallions import framed, stars


def comet(look: Eyes = "open", lips: Mouth = "smile", length: float = 270) -> str:
    """It flies to the right, and its origin is its head."""
    tail = ""
    for colour, half, reach, drift in (
        (PINK, 50, 0.86, 34),
        (DAYLIGHT, 48, 0.9, -36),
        (GOLD, 36, 1, 0),
        (CREAM, 17, 0.72, 2),
    ):
        end, fade = (
            -length * reach,
            linear(0j, -length * reach + 0j, (0, colour, 1), (0.6, colour, 0.85), (1, colour, 0.15)),
        )
        middle = f"Q{end / 2} {drift / 3 - half} {end} {drift} Q{end / 2} {drift / 3 + half}"
        tail += path(f"M0 {-half} {middle} 0 {half}Z", fade)
    sparks = "".join(
        twinkle(-length * out, y, size, WHITE)
        for out, y, size in ((0.42, -52, 10), (0.62, 50, 8), (0.86, -16, 7))
    )
    face = (
        both_sides(cheek(25, 12, 12))
        + at(0, -4, eyes(look, 16), scale=0.95)
        + at(0, 15, mouth(lips), scale=0.85)
    )
    return (
        tail
        + sparks
        + glow(0, 0, 78, GOLD, 0.6)
        + at(0, 0, path(star_outline(70, 0.64), GOLD, CREAM, 4), face, turn=10)
    )


def _crown() -> str:
    points = "".join(ball(x, y, 6, GOLD) for x, y in ((-40, -22), (0, -30), (40, -22)))
    return (
        solid("M-32 28 L-40 -20 L-18 2 L0 -28 L18 2 L40 -20 L32 28 Q0 36 -32 28Z", GOLD)
        + points
        + ball(0, 16, 7, RED)
    )


def _tile() -> str:
    return (
        stars((-60, -128, 10), (128, 34, 9), (-138, 44, 8))
        + at(66, -56, comet(length=215), scale=0.92, turn=-14)
        + at(-34, 88, face_up(MOONS[4], "nose"), scale=0.4, turn=-6)
        + at(26, 88, face_down(MOONS[4], "hollow"), scale=0.4, turn=6)
    )


def pictures() -> Pictures:
    yield "comet/flying", picture(360, 170, at(96, 0, comet()))
    yield "comet/great", picture(940, 340, at(300, 0, comet("glad", "laugh", 370), scale=2.05))
    yield "comet/crown", picture(100, 80, _crown())
    yield "tile/comet", framed(MIDNIGHT, TEAL, _tile())
