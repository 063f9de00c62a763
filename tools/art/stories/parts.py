"""What the stories' casts share: round bodies, faces, books and thought bubbles."""

import cmath
import math

from moontable.drawing.faces import cheek
from moontable.drawing.palette import CREAM, GOLD, WHITE, shade, tint
from moontable.drawing.shapes import EDGE, lit, scallops, solid, star
from moontable.drawing.svg import at, both_sides, circle, line, pair, path, picture
from tools.art.stories.moods import MOODS, eyes, lips

PAPER = "#fffaf0"
HEART = "M0 13 C-26 -4 -10 -21 0 -7 C10 -21 26 -4 0 13Z"


def ring(across: float, down: float, count: int) -> list[complex]:
    """Points clockwise round an ellipse."""
    turns = (cmath.rect(1, math.tau * (n + 0.18 * math.sin(n * 2.4)) / count) for n in range(count))
    return [complex(across * turn.real, down * turn.imag) for turn in turns]


def oval(x: float, y: float, across: float, down: float, colour: str) -> str:
    left, right = pair(complex(x - across, y)), pair(complex(x + across, y))
    arc = f"A{across} {down} 0 0 1"
    return path(
        f"M{left} {arc} {right} {arc} {left}Z", lit(colour, y - down, y + down), shade(colour, 0.34), EDGE
    )


def leaf(length: float, colour: str, width: float = 0.34) -> str:
    """It points up from its stalk, at the origin."""
    side, tip = round(length * width * 1.4), -length
    outline = f"M0 0 C{side} {tip * 0.2:.0f} {side * 0.8:.0f} {tip * 0.75:.0f} 0 {tip} "
    outline += f"C{-side * 0.8:.0f} {tip * 0.75:.0f} {-side} {tip * 0.2:.0f} 0 0Z"
    reach, forks = round(side * 0.36), [(tip * share, tip * (share + 0.14)) for share in (0.2, 0.38, 0.56)]
    veins = " ".join(f"M{-reach} {end:.0f} L0 {fork:.0f} L{reach} {end:.0f}" for fork, end in forks)
    return solid(outline, colour) + line(
        f"M0 -4 L0 {tip * 0.84:.0f} {veins}", tint(colour, 0.35), length / 50, 0.7
    )


def foliage(across: float, down: float, colour: str) -> str:
    """A round mass of leaves."""
    dabs = "".join(
        at(spot.real, spot.imag, line("M-15 0 Q0 16 15 0", shade(colour, 0.25), 6, 0.55))
        for spot in (*ring(across * 0.72, down * 0.66, 7), *ring(across * 0.3, down * 0.22, 3))
    )
    return solid(scallops(ring(across, down, 11), 0.42), colour) + dabs


def face(look: str, apart: float, drop: float) -> str:
    """An animal's: the eyes at the origin, and the mouth `drop` below them."""
    mood = MOODS[look]
    return both_sides(cheek(apart + 13, 17, 13)) + at(0, drop, lips(mood), scale=0.85) + eyes(mood, apart)


def thought(*drawing: str, flip: bool = False) -> str:
    """A whole picture of a bubble, whose thinker is down to the left."""
    puffs = circle(-168, 132, 22, PAPER) + circle(-204, 170, 12, PAPER)
    cloud = path(scallops(ring(158, 112, 10), 0.44), PAPER, "#e3d9f2", 5)
    return picture(450, 390, at(0, 0, puffs, cloud, flip=flip), *drawing)


def open_book(colour: str) -> str:
    """From behind, as its listeners see it."""
    pages = "M0 -46 Q50 -84 112 -70 L112 40 L0 60Z"
    cover = "M0 -32 Q60 -62 124 -56 L124 54 Q60 50 0 78Z"
    return (
        both_sides(path(pages, PAPER, shade(CREAM, 0.25), 2.5), line("M10 -46 Q56 -74 108 -63", "#d9cdb8", 2))
        + both_sides(
            solid(cover, colour), line("M22 -22 Q64 -42 106 -40 L106 38 Q64 38 22 53Z", GOLD, 2.5, 0.7)
        )
        + line("M0 -30 L0 76", shade(colour, 0.3), 9)
        + star(-64, 6, 24, GOLD, 10)
        + path("M70 -18 C36 -16 36 30 74 28 C56 18 56 -6 70 -18Z", WHITE)
    )
