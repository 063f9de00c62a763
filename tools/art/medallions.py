"""The round frame of a game's tile, and scenery to put in it."""

import math

from moontable.drawing.palette import (
    CREAM,
    GOLD,
    MIDNIGHT,
)
from moontable.drawing.shapes import halo, polar, star, twinkle
from moontable.drawing.svg import circle, line, linear, number, pair, path, picture

REACH = 172  # the middle of the frame, which hides the scene's ragged edge


def framed(top: str, bottom: str, *scene: str) -> str:
    return picture(
        380,
        380,
        halo(176, 190, MIDNIGHT, 0.45),
        circle(0, 0, REACH, linear(-REACH * 1j, REACH * 1j, (0, top, 1), (1, bottom, 1))),
        *scene,
        circle(0, 0, REACH - 8, "none", MIDNIGHT, 6, 0.14),
        circle(0, 0, REACH, "none", CREAM, 14),
        circle(0, 0, REACH + 6, "none", "#ecc98a", 4),
    )


def hill(level: float, rise: float, colour: str) -> str:
    x = number(math.sqrt(REACH**2 - level**2))
    rim = f"A{REACH} {REACH} 0 0 1"
    return path(
        f"M-{x} {level} Q0 {level - 2 * rise} {x} {level} {rim} 0 {REACH} {rim} -{x} {level}Z", colour
    )


def stars(*spots: tuple[float, float, float]) -> str:
    return "".join(
        star(x, y, size, GOLD, x) if size > 9 else twinkle(x, y, size, CREAM) for x, y, size in spots
    )


def rays(inner: float, outer: float, angles: range, colour: str, width: float) -> str:
    return line(" ".join(f"M{pair(polar(inner, a))} L{pair(polar(outer, a))}" for a in angles), colour, width)
