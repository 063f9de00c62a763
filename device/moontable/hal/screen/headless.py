"""A screen that nobody sees. It is touched by script, and draws only when asked for a picture."""

import io
from collections.abc import Callable
from pathlib import Path

import pygame

from moontable.hal.screen.display import open_headless
from moontable.hal.screen.touchscreen import Touchscreen
from moontable.stage.frame import Frame
from moontable.stage.geometry import Point

EVENTS = {"down": pygame.FINGERDOWN, "move": pygame.FINGERMOTION, "up": pygame.FINGERUP}


class HeadlessScreen(Touchscreen):
    """The real painter and event reader with no window, for the demo and the tests."""

    def __init__(self, size: tuple[int, int], cache_dir: Path | None = None) -> None:
        super().__init__(open_headless(size), cache_dir)
        pygame.event.clear()

    def show(self, frame: Frame, give_way: Callable[[], bool] = bool) -> bool:
        changed, self.showing = frame != self.showing, frame
        return changed

    def preload_next(self) -> bool:
        return False

    def finger(self, phase: str, at: Point, finger: int = 0) -> None:
        """Send what a touchscreen would, through SDL's own queue."""
        (x, y), view = self.viewport.to_screen(at), self.viewport
        pygame.event.post(
            pygame.event.Event(EVENTS[phase], finger_id=finger, x=x / view.width, y=y / view.height)
        )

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
