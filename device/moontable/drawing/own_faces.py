"""The eyes and mouths that a child gives a moon. Each has a pale ground, so that it shows on any paint.

Their numbers are stored, so a new one goes at the end of its list.
"""

from typing import NamedTuple

from moontable.drawing.faces import THROAT, TONGUE, mouth
from moontable.drawing.moons import MOUSTACHE, WHISKERS
from moontable.drawing.palette import AMBER, CREAM, GOLD, INK, PINK, RED, TEAL, WHITE
from moontable.drawing.shapes import rods, star_outline
from moontable.drawing.svg import at, both_sides, box, circle, ellipse, line, path


class EyeKind(NamedTuple):
    """What lies round the right eye's pupil, which is added in play so that it can move."""

    ground: str
    size: float = 1.0  # of the pair


def _white(radius: float = 25, rim: str = INK, width: float = 3) -> str:
    return circle(0, 0, radius, WHITE, rim, width)


def _patch(outline: str, colour: str) -> str:
    return path(outline, CREAM, CREAM, 9) + path(outline, colour, INK, 3)


def _lips(course: str) -> str:
    return rods(INK, (course, 6.5), edge=CREAM)


EYES = (
    EyeKind(_white()),
    EyeKind(_lips("M8 -22 L13 -38 M18 -15 L30 -28 M23 -5 L39 -11") + _white()),
    EyeKind(_white(36), 1.2),
    EyeKind(rods(RED, ("M-46 -4 Q-38 -10 -28 -4 M28 -2 L46 -6", 5), edge=CREAM) + _white(28, RED, 8)),
    EyeKind(at(0, -1, path(star_outline(48, 0.6), GOLD, INK, 3), turn=8) + circle(0, 0, 22, WHITE)),
    EyeKind(_white() + rods(WHISKERS, ("M-22 -27 L22 -42", 11), edge=CREAM)),
    EyeKind(_patch("M-46 -14 Q-10 -44 50 -34 Q44 34 0 32 Q-28 32 -46 12Z", TEAL) + _white(22)),
    EyeKind(_white(), 0.66),
)

_GRIN = "M-44 -10 Q0 0 44 -10 C40 44 -40 44 -44 -10Z"
MOUTHS = (
    _patch("M-30 -8 Q0 -1 30 -8 C30 40 -30 40 -30 -8Z", THROAT)
    + path("M-16 20 Q0 4 16 20 Q0 33 -16 20Z", TONGUE),
    _lips("M-38 -2 Q0 38 38 -2 M-44 2 L-33 -7 M44 2 L33 -7"),
    _patch(_GRIN, WHITE) + line("M-22 -5 L-22 22 M0 -4 L0 29 M22 -5 L22 22 M-37 8 Q0 20 37 8", INK, 2.5),
    _patch("M-12 10 L22 8 C30 52 -14 56 -12 10Z", TONGUE)
    + line("M5 14 L6 30", RED, 3)
    + _lips("M-36 -2 Q0 24 36 -4"),
    _patch(_GRIN, THROAT) + both_sides(path("M12 -4 L22 19 L31 -6Z", WHITE)),
    both_sides(box(10, 19, 19, 26, 4, WHITE, INK, 3)) + _lips("M-36 -4 Q-18 16 0 2 Q18 16 36 -4"),
    _patch("M-30 6 Q-14 -20 0 -6 Q14 -20 30 6 Q0 42 -30 6Z", RED)
    + line("M-26 6 Q0 13 26 6", THROAT, 3.5)
    + ellipse(8, 17, 6, 2.5, PINK),
    at(0, 14, _patch("M-17 -4 L17 -4 C17 26 -17 26 -17 -4Z", THROAT))
    + both_sides(MOUSTACHE.replace("/>", f' stroke="{CREAM}" stroke-width="6"/>'))
    + both_sides(MOUSTACHE),
    _patch("M-30 4 Q0 52 30 4Z", AMBER) + _patch("M-38 2 Q0 -28 38 2 Q0 20 -38 2Z", GOLD),
)
PROFILE_SMILE = _lips("M0 0 Q20 2 31 -13")
YAWN = ellipse(0, 16, 28, 34, CREAM) + at(0, 6, mouth("yawn"), scale=2)
