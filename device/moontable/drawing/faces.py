"""Eyes, mouths and hats, each drawn about its own origin, at the size of a sandman's."""

from typing import Literal, NamedTuple

from moontable.drawing.palette import BLUSH, CREAM, INK, WHITE, shade, tint
from moontable.drawing.shapes import ball, block, rods, solid
from moontable.drawing.svg import at, both_sides, circle, ellipse, line, path, radial

Eyes = Literal["open", "shut", "glad"]
Mouth = Literal["smile", "laugh", "snore", "yawn"]


class EyePlace(NamedTuple):
    """Where `fx/eyes-open` and its like go, on a picture that is drawn without eyes so that they can move."""

    down: float
    scale: float


EYES_APART = 24
EYES_PICTURE_SCALE = 1.9  # a moon's, as those are the largest
MOON_EYES = EyePlace(-16, 1.0)
FIGURE_EYES = dict.fromkeys(
    ("wait", "hop", "search", "oops", "wave", "wave2"), EyePlace(-22, 1 / EYES_PICTURE_SCALE)
)  # by pose

THROAT = "#7c2b4a"
TONGUE = "#f7868c"


def eye(look: Eyes) -> str:
    if look == "open":
        return ellipse(0, 0, 6.5, 8, INK) + circle(-2, -3, 2.5, WHITE) + circle(2.2, 3, 1.1, WHITE)
    return line("M-9 0 Q0 10 9 0" if look == "shut" else "M-9 3 Q0 -10 9 3", INK, 4)


def eyes(look: Eyes, apart: float) -> str:
    return at(-apart, 0, eye(look)) + at(apart, 0, eye(look))


def moon_eyes(look: Eyes) -> str:
    return at(0, 0, eyes(look, EYES_APART), scale=EYES_PICTURE_SCALE)


def mouth(kind: Mouth) -> str:
    match kind:
        case "smile":
            return line("M-10 -1 Q0 9 10 -1", INK, 3.6)
        case "laugh":
            lips = path("M-13 -3 Q0 0 13 -3 C13 17 -13 17 -13 -3Z", THROAT, THROAT, 2)
            return lips + path("M-7 9 Q0 2 7 9 Q0 15 -7 9Z", TONGUE)
        case "snore":
            return ellipse(0, 3, 5, 6, THROAT)
        case "yawn":
            return ellipse(0, 5, 12, 15, THROAT) + path("M-8 14 Q0 4 8 14 Q0 23 -8 14Z", TONGUE)


def cheek(x: float, y: float, radius: float) -> str:
    return circle(x, y, radius, radial(x, y, radius, (0.45, BLUSH, 0.5), (1, BLUSH, 0)))


def head(skin: str, look: Eyes | None, kind: Mouth) -> str:
    return (
        both_sides(ball(57, 6, 10, skin))
        + solid(
            "M0 -50 C36 -50 58 -28 58 4 C58 34 34 50 0 50 C-34 50 -58 34 -58 4 C-58 -28 -36 -50 0 -50Z", skin
        )
        + both_sides(cheek(37, 21, 15))
        + (at(0, 4, eyes(look, EYES_APART)) if look else "")
        + at(0, 28, mouth(kind))
        + ellipse(0, 15, 8.5, 6.5, shade(skin, 0.08))
        + ellipse(0, 15, 8.5, 6.5, BLUSH, 0.4)
        + ellipse(-2, 13, 3.4, 2, WHITE, 0.5)
    )


def nightcap(colour: str, flying: bool = False) -> str:
    """Its origin is the middle of the brim."""
    if flying:
        cloth = "M-54 2 C-54 -40 -24 -62 10 -60 C40 -58 58 -40 86 -50 C80 -30 64 -24 52 -22 Q55 -10 54 2Z"
        tassel = 86 - 46j
    else:
        cloth = "M-54 2 C-54 -44 -20 -68 16 -66 C62 -63 88 -30 86 14 C78 -4 66 -18 50 -26 Q55 -14 54 2Z"
        tassel = 87 + 16j
    spots = ((-32, -26, 5), (-12, -46, 6), (4, -26, 5), (22, -48, 5), (34, -25, 4), (54, -37, 4))
    band = tint(colour, 0.55)
    return (
        solid(cloth, colour)
        + "".join(circle(x, y, size, band) for x, y, size in spots)
        + rods(band, ("M-53 4 Q0 -16 53 4", 15), edge=shade(colour, 0.25))
        + line("M-50 0 Q0 -19 50 0", WHITE, 4, 0.4)
        + ball(tassel.real, tassel.imag, 13, CREAM)
    )


def hard_hat(colour: str) -> str:
    return (
        solid("M-58 2 C-60 -72 60 -72 58 2Z", colour)
        + block(0, -31, 24, 54, 10, tint(colour, 0.25))
        + line("M-44 -18 Q-40 -34 -27 -41", WHITE, 6, 0.5)
        + solid("M-64 -4 Q0 -18 64 -4 C76 0 74 13 62 12 Q0 2 -62 12 C-74 13 -76 0 -64 -4Z", colour)
    )
