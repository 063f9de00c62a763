"""The moons as actors."""

from moontable.drawing.cuts import RADIUS
from moontable.drawing.palette import mix, shade, tint
from moontable.drawing.svg import Gradient, circle, radial

EDGE = 6


def shine(colour: str) -> Gradient:
    rim = mix(shade(colour, 0.06), "#f07a3c", 0.1)
    return radial(-14, -18, 142, (0, tint(colour, 0.42), 1), (0.66, colour, 1), (1, rim, 1))


def craters(colour: str, *spots: tuple[float, float, float]) -> str:
    return "".join(
        circle(x, y, size, shade(colour, 0.16), opacity=0.6)
        + circle(x + 1, y + 1.5, size * 0.72, colour, opacity=0.6)
        for x, y, size in spots
    )


def disc(colour: str) -> str:
    return circle(0, 0, RADIUS - EDGE / 2, shine(colour), tint(colour, 0.62), EDGE)
