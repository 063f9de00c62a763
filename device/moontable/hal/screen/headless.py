"""A screen that nobody sees. It is touched by script, and draws only when asked for a picture."""

import io
from collections.abc import Callable
from functools import cache
from itertools import product
from pathlib import Path

import pygame

from moontable.hal.screen.art import rasterise
from moontable.hal.screen.display import open_headless
from moontable.hal.screen.touchscreen import Touchscreen
from moontable.inputs.touch_map import NORMAL
from moontable.stage.frame import Frame
from moontable.stage.geometry import Point

EVENTS = {"down": pygame.FINGERDOWN, "move": pygame.FINGERMOTION, "up": pygame.FINGERUP}
GLANCE_SCALE = 0.1


class HeadlessScreen(Touchscreen):
    """The real painter and event reader with no window, for the demo and the tests."""

    def __init__(self, size: tuple[int, int], cache_dir: Path | None = None) -> None:
        super().__init__(open_headless(size), cache_dir)
        self.chip.forgiving = False  # a screenshot with a picture missing is of no use
        self.panel_error = NORMAL  # what its touch panel does to a finger's place
        pygame.event.clear()

    def show(self, frame: Frame, give_way: Callable[[], bool] = bool) -> bool:
        changed, self.showing = frame != self.showing, frame
        return changed

    def preload_next(self) -> bool:
        return False

    def finger(self, phase: str, at: Point, finger: int = 0) -> None:
        """Send what a touchscreen would, through SDL's own queue."""
        x, y = self.panel_error.place(self.viewport.to_share(at))
        pygame.event.post(pygame.event.Event(EVENTS[phase], finger_id=finger, x=x, y=y))

    def usb(self, number: int, closed: bool) -> None:
        """Send what a USB encoder would."""
        kind = pygame.JOYBUTTONDOWN if closed else pygame.JOYBUTTONUP
        pygame.event.post(pygame.event.Event(kind, instance_id=0, button=number - 1))

    def screenshot(self) -> pygame.Surface:
        self.paint(self.showing or Frame())
        return self.renderer.to_surface()

    def png(self) -> bytes:
        pygame.image.save(self.screenshot(), file := io.BytesIO(), "picture.png")
        return file.getvalue()


@cache
def light_of(art: str) -> tuple[float, Point]:
    """How much light a picture gives, as an area of pure white, and where that is centred on its canvas."""
    surface = rasterise(art, GLANCE_SCALE)
    width, height = surface.get_size()
    total = right = down = 0.0
    for x, y in product(range(width), range(height)):
        red, green, blue, alpha = surface.get_at((x, y))
        light = (0.299 * red + 0.587 * green + 0.114 * blue) * alpha / 255**2
        total += light
        right += light * (x + 0.5 - width / 2)
        down += light * (y + 0.5 - height / 2)
    return total / GLANCE_SCALE**2, Point(right / total / GLANCE_SCALE, down / total / GLANCE_SCALE)
