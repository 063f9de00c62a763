"""Gathers every input, and hands each to the scene in the order that it happened."""

import threading
from collections import deque
from random import Random

from moontable.hal.devices import Screen
from moontable.inputs.buttons import Buttons
from moontable.inputs.events import Edge, Finger, Lift, Press, Release, Slide, Touch, UsbButton
from moontable.inputs.fingers import Fingers
from moontable.settings import Settings
from moontable.stage.geometry import Point
from moontable.ui.scene_manager import SceneManager

# Room for a long stall with every switch chattering.
MOST_EDGES = 4096

Input = Press | Release | Touch | Slide | Lift | UsbButton


class Controls:
    """Where the pins' edges and the screen's events meet, and become presses and touches."""

    def __init__(self, screen: Screen, rng: Random, now: float) -> None:
        self.buttons = Buttons(rng)
        self.woken = threading.Event()
        self._screen = screen
        self._fingers = Fingers()
        self._edges: deque[Edge] = deque(maxlen=MOST_EDGES)
        self._on_pads: dict[int, int] = {}  # by finger: whose pad it is holding
        self._polled_at = now
        self._blur = 0.0
        self._closing = False  # an edge has come that the buttons haven't seen yet

    def edge(self, edge: Edge) -> None:
        """For the panel's thread."""
        self._edges.append(edge)
        self._closing |= edge.closed
        self.woken.set()

    def edge_waiting(self) -> bool:
        """The only kind of slap that can turn up while a frame is drawn, and quick to ask after."""
        return self._closing

    def slapped(self) -> bool:
        """Whether a slap seems to be on its way."""
        return self._closing or self.buttons.pending

    def gather(self, settings: Settings, now: float) -> list[Input]:
        # Whatever a poll finds may have happened at any time since the one before.
        self._blur, self._polled_at = now - self._polled_at, now
        found: list[Input] = []
        fingers: list[Finger] = []
        for event in self._screen.poll(now):
            if isinstance(event, Finger):
                fingers.append(event)
            elif isinstance(event, Edge):
                self._polled(event.seat, event.closed, event.source)
            else:
                found.append(event)
                for seat, wiring in enumerate(settings.seats):
                    if wiring.usb_button == event.number:
                        self._polled(seat, event.closed, "usb")
        self._closing = False
        while self._edges:
            self.buttons.feed(self._edges.popleft(), now)
        found += self.buttons.take(now)
        if fingers:
            view, inches = self._screen.viewport, settings.screen.inches
            live = view.live_area(inches)
            found += [
                event._replace(on_rim=True)
                if isinstance(event, Touch) and not live.holds(Point(event.x, event.y))
                else event
                for event in self._fingers.feed(fingers, view.millimetre(inches))
            ]
        return found

    def deliver(self, event: Input, manager: SceneManager) -> None:
        match event:
            case Press() | Release():
                manager.button(event)
            case UsbButton():
                manager.scene.usb_button(event)
                manager.refresh()
            case Touch(on_rim=False):
                if (seat := manager.touch(event)) is not None:
                    self._on_pads[event.id] = seat
                    self._polled(seat, True, "pad")
            case Slide():
                manager.slide(event)
                if event.slipped:
                    self._leave_pad(event.id)
            case Lift(finger):
                manager.lift(finger)
                self._leave_pad(finger)

    def _leave_pad(self, finger: int) -> None:
        seat = self._on_pads.pop(finger, None)
        if seat is not None and seat not in self._on_pads.values():
            self._polled(seat, False, "pad")

    def _polled(self, seat: int, closed: bool, source: str) -> None:
        self.buttons.feed(Edge(seat, closed, self._polled_at, source, self._blur), self._polled_at)
