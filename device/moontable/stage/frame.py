"""One finished picture. Equal frames aren't drawn twice."""

from typing import NamedTuple

from moontable.stage.geometry import Box, Point, quick
from moontable.stage.seats import Colour

WHITE = (255, 255, 255)
ENLARGED, SHEET = "enlarged/", "sheet/"  # begin the names of pictures that are made from another
BRUSH = "fx/brush"  # a white disc, with which lines are drawn


def enlarged(art: str, times: float) -> str:
    """The name of a sharp copy of a picture, so many times its size."""
    return f"{ENLARGED}{times}/{art}"


def sheet_of(art: str, times: float, serial: str) -> str:
    """The name of an enlarged copy that can be drawn on. Each `serial` is a fresh one."""
    return f"{SHEET}{times}:{serial}/{art}"


class Sprite(NamedTuple):
    """One piece of art, placed by its centre."""

    art: str  # a file in assets/art, without its ending
    at: Point
    scale: float = 1.0
    angle: float = 0.0
    alpha: float = 1.0
    stretch: float = 1.0  # of the width alone; below zero it mirrors
    tint: Colour = WHITE

    def scaled(self, factor: float) -> "Sprite":
        art, at, scale, angle, alpha, stretch, tint = self
        return quick(Sprite, (art, at, scale * factor, angle, alpha, stretch, tint))

    def faded(self, factor: float = 0.0) -> "Sprite":
        art, at, scale, angle, alpha, stretch, tint = self
        return quick(Sprite, (art, at, scale, angle, alpha * factor, stretch, tint))


class Label(NamedTuple):
    """Words, on a rounded plate if it has a fill. They wrap to the box."""

    text: str
    box: Box
    size: int = 40
    ink: Colour = (255, 246, 224)
    fill: Colour | None = None
    centred: bool = True
    behind: bool = False  # under the sprites, where others lie over them
    angle: float = 0.0  # turns the box about its middle
    snug: bool = False  # the plate is no larger than the words need, and lies at the foot of the box


class Line(NamedTuple):
    """Opaque, with round ends. It is measured as its sheet's picture is, from the middle."""

    colour: Colour
    width: float
    points: tuple[complex, ...]


class Sheet(NamedTuple):
    """What has been drawn on a picture that sprites show. A screen keeps the pixels, and adds what is new."""

    art: str
    times: float
    total: int  # of the lines that have ever been among the latest
    latest: tuple[Line, ...]
    earlier: tuple[Line, ...]  # to go under those, for a screen that has missed more


class Frame(NamedTuple):
    """All that the painter needs, in drawing order."""

    backdrop: str | None = None  # None is black
    sprites: tuple[Sprite, ...] = ()
    labels: tuple[Label, ...] = ()
    dimmed: float = 0.0  # for screens with no backlight to turn down
    backdrop_angle: float = 0.0  # 0 or 180
    backdrop_tint: Colour = WHITE
    sheets: tuple[Sheet, ...] = ()
