"""Reads SDL's events: fingers, the mouse, keys 1 to 6, and USB encoders as they come and go."""

import contextlib
import logging
from collections.abc import Iterator

import pygame

from moontable.inputs.events import Edge, Finger, UsbButton
from moontable.stage.viewport import Viewport

log = logging.getLogger(__name__)

MOUSE = -1
FINGER_PHASES = {pygame.FINGERDOWN: "down", pygame.FINGERMOTION: "move", pygame.FINGERUP: "up"}
MOUSE_PHASES = {pygame.MOUSEBUTTONDOWN: "down", pygame.MOUSEMOTION: "move", pygame.MOUSEBUTTONUP: "up"}
# By their place, so that the top row works on a French keyboard too.
SEAT_KEYS = {
    getattr(pygame, f"KSCAN_{prefix}{seat + 1}"): seat for prefix in ("", "KP_") for seat in range(6)
}


class EventReader:
    """Turns SDL's queue into the table's own input events."""

    def __init__(self, window_size: tuple[int, int]) -> None:
        self.closed = False
        self.exposed = False  # the window has lost its picture
        self._window_size = window_size
        self._encoders: dict[int, pygame.joystick.JoystickType] = {}
        self._held: set[tuple[int, int]] = set()  # (encoder, button)
        with contextlib.suppress(pygame.error):
            pygame.joystick.init()

    def poll(self, viewport: Viewport, now: float) -> Iterator[Finger | Edge | UsbButton]:
        """SDL's events carry no time, so all those of one poll are ties."""
        for event in pygame.event.get():
            if event.type in FINGER_PHASES:
                at = viewport.to_stage(event.x * self._window_size[0], event.y * self._window_size[1])
                yield Finger(event.finger_id, FINGER_PHASES[event.type], *at, now)
            elif event.type in MOUSE_PHASES:
                # A desktop repeats each touch as a mouse, but some panels are nothing but a mouse.
                if not getattr(event, "touch", False) and getattr(event, "button", 1) == 1:
                    yield Finger(MOUSE, MOUSE_PHASES[event.type], *viewport.to_stage(*event.pos), now)
            elif event.type in (pygame.KEYDOWN, pygame.KEYUP):
                if event.scancode in SEAT_KEYS:
                    yield Edge(SEAT_KEYS[event.scancode], event.type == pygame.KEYDOWN, now, "key")
            elif event.type == pygame.QUIT:
                self.closed = True
            elif event.type == pygame.WINDOWEXPOSED:
                self.exposed = True
            else:
                yield from self._encoder(event)

    def _encoder(self, event: pygame.event.Event) -> Iterator[UsbButton]:
        if event.type == pygame.JOYBUTTONDOWN:
            self._held.add((event.instance_id, event.button))
            yield UsbButton(event.button + 1, closed=True)
        elif event.type == pygame.JOYBUTTONUP:
            self._held.discard((event.instance_id, event.button))
            yield UsbButton(event.button + 1, closed=False)
        elif event.type == pygame.JOYDEVICEADDED:
            try:
                encoder = pygame.joystick.Joystick(event.device_index)
            except pygame.error as error:
                log.warning("A USB encoder would not open: %s", error)
            else:
                self._encoders[encoder.get_instance_id()] = encoder
                log.info("USB encoder: %s, with %d buttons", encoder.get_name(), encoder.get_numbuttons())
        elif event.type == pygame.JOYDEVICEREMOVED:
            self._encoders.pop(event.instance_id, None)
            for held in sorted(held for held in self._held if held[0] == event.instance_id):
                self._held.remove(held)
                yield UsbButton(held[1] + 1, closed=False)
