"""Fits the stage to a screen of any size, either way round."""

import math
from dataclasses import dataclass
from functools import cached_property

from moontable.stage.geometry import CENTRE, HEIGHT, RIM, WIDTH, Box, Point

RIM_MILLIMETRES = 15


@dataclass(frozen=True)
class Viewport:
    """Converts between stage units and one screen's pixels."""

    width: int
    height: int
    rotate: int | str = "auto"

    @cached_property
    def angle(self) -> int:
        if isinstance(self.rotate, int):
            return self.rotate
        return 90 if self.height > self.width else 0

    @cached_property
    def size(self) -> tuple[int, int]:
        """In pixels, as the players see it."""
        return (self.height, self.width) if self.angle % 180 else (self.width, self.height)

    @cached_property
    def scale(self) -> float:
        """Pixels to a stage unit."""
        return min(self.size[0] / WIDTH, self.size[1] / HEIGHT)

    @cached_property
    def _axes(self) -> tuple[float, float]:
        turn = math.radians(self.angle)
        return round(math.cos(turn)) * self.scale, round(math.sin(turn)) * self.scale

    def to_screen(self, point: Point) -> tuple[float, float]:
        (cos, sin), x, y = self._axes, point.x - CENTRE.x, point.y - CENTRE.y
        return self.width / 2 + x * cos - y * sin, self.height / 2 + x * sin + y * cos

    def to_stage(self, x: float, y: float) -> Point:
        return CENTRE.moved(
            (x - self.width / 2) / self.scale, (y - self.height / 2) / self.scale, -self.angle
        )

    def millimetre(self, inches: float) -> float:
        """Its length in stage units, on a screen with this diagonal."""
        return math.hypot(self.width, self.height) / (inches * 25.4) / self.scale

    def live_area(self, inches: float) -> Box:
        """All but the dead rim, which is narrower on a screen too small to spare it."""
        rim = min(RIM, RIM_MILLIMETRES * self.millimetre(inches))
        return Box.around(CENTRE, self.size[0] / self.scale - 2 * rim, self.size[1] / self.scale - 2 * rim)
