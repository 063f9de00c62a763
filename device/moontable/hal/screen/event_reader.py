"""Reads SDL's events: fingers, the mouse, keys 1 to 6, and USB encoders as they come and go."""

import contextlib
import logging
import math
from collections.abc import Iterator, Sequence

import pygame

from moontable.inputs.events import MOUSE, Control, Finger, Signal
from moontable.stage.viewport import Viewport
from moontable.text.messages import Message

log = logging.getLogger(__name__)

POLL_SECONDS = 0.005  # SDL has nothing to wait on
FINGER_PHASES = {pygame.FINGERDOWN: "down", pygame.FINGERMOTION: "move", pygame.FINGERUP: "up"}
MOUSE_PHASES = {pygame.MOUSEBUTTONDOWN: "down", pygame.MOUSEMOTION: "move", pygame.MOUSEBUTTONUP: "up"}
# By their place, so that the top row works on a French keyboard too.
KEYS = {
    getattr(pygame, f"KSCAN_{scan}{digit}"): Control("key", f"{prefix}{digit}")
    for scan, prefix in (("", ""), ("KP_", "kp"))
    for digit in range(1, 7)
}


class EventReader:
    """The `Inputs` of a window on a desktop."""

    faults: Sequence[Message] = ()
    files: Sequence[int] = ()

    def __init__(self, window_size: tuple[int, int]) -> None:
        self.closed = False
        self.exposed = False  # the window has lost its picture
        self._window_size = window_size
        self._polled_at = -math.inf
        self._encoders: dict[int, pygame.joystick.JoystickType] = {}
        self._held: set[tuple[int, int]] = set()  # (encoder, button)

    @property
    def next_poll(self) -> float:
        return self._polled_at + POLL_SECONDS

    def poll(self, viewport: Viewport, now: float) -> Sequence[Finger | Signal]:
        """SDL's events carry no time, so each may be from any moment since the last poll."""
        if self._polled_at == -math.inf:
            # Not before, or SDL would open encoders that the kernel's reader has.
            self._polled_at = now
            with contextlib.suppress(pygame.error):
                pygame.joystick.init()
        blur, self._polled_at = now - self._polled_at, now
        found: list[Finger | Signal] = []
        for event in pygame.event.get():
            if event.type in FINGER_PHASES:
                at = viewport.to_stage(event.x * self._window_size[0], event.y * self._window_size[1])
                found.append(Finger(event.finger_id, FINGER_PHASES[event.type], *at, now, blur))
            elif event.type in MOUSE_PHASES:
                # A desktop repeats each touch as a mouse, but some panels are nothing but a mouse.
                if not getattr(event, "touch", False) and getattr(event, "button", 1) == 1:
                    at = viewport.to_stage(*event.pos)
                    found.append(Finger(MOUSE, MOUSE_PHASES[event.type], *at, now, blur))
            elif event.type in (pygame.KEYDOWN, pygame.KEYUP):
                if event.scancode in KEYS:
                    found.append(Signal(KEYS[event.scancode], event.type == pygame.KEYDOWN, now, blur))
            elif event.type == pygame.QUIT:
                self.closed = True
            elif event.type == pygame.WINDOWEXPOSED:
                self.exposed = True
            else:
                for button, closed in self._encoder(event):
                    found.append(Signal(Control("button", str(button + 1)), closed, now, blur))
        return found

    def close(self) -> None:
        self._encoders.clear()

    def _encoder(self, event: pygame.event.Event) -> Iterator[tuple[int, bool]]:
        if event.type == pygame.JOYBUTTONDOWN:
            self._held.add((event.instance_id, event.button))
            yield event.button, True
        elif event.type == pygame.JOYBUTTONUP:
            self._held.discard((event.instance_id, event.button))
            yield event.button, False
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
                yield held[1], False
