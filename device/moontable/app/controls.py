"""Gathers every input, and hands each to the scene in the order that it happened."""

from collections import deque
from collections.abc import Callable
from random import Random

from moontable.app.pads import Pads
from moontable.hal.devices import Inputs, Screen
from moontable.inputs.all_controls import AllControls
from moontable.inputs.buttons import Buttons
from moontable.inputs.dropouts import Dropouts
from moontable.inputs.events import Control, Edge, Finger, Lift, Press, Release, Signal, Slide, Tap, Touch
from moontable.inputs.fingers import FingerEvent, Fingers
from moontable.inputs.touch_map import NORMAL
from moontable.settings import Settings
from moontable.settings.wiring import Wiring
from moontable.stage.geometry import Point
from moontable.ui.scene_manager import SceneManager

# Room for a long stall with every switch chattering.
MOST_EDGES = 4096
STUCK_SECONDS = 30.0

Input = Press | Release | FingerEvent


class Controls:
    """Where the pins' signals and the other inputs meet, and become presses and touches."""

    def __init__(self, inputs: Inputs, screen: Screen, settings: Settings, rng: Random) -> None:
        self.buttons, self.all = Buttons(rng), AllControls()
        self.wake: Callable[[], object] = bool  # the loop, from another thread
        self._inputs, self._screen = inputs, screen
        self._dropouts, self._fingers = Dropouts(), Fingers()
        self._pads = Pads(lambda edge: self.buttons.feed(edge, edge.time))
        self._from_pins: deque[Signal] = deque(maxlen=MOST_EDGES)
        self._held_for: dict[Control, int] = {}  # a seat is let go of, though the wiring has changed since
        self._resolutions: dict[int, float] = {}  # of the fingers that have just landed
        self._closing = False  # an edge has come that the buttons haven't seen yet
        self.follow(settings)

    def follow(self, settings: Settings) -> None:
        self._settings, self.wiring = settings, Wiring(settings)

    @property
    def millimetre(self) -> float:
        """Its length in stage units."""
        return self._screen.viewport.millimetre(self._settings.screen.inches)

    def hear(self, signal: Signal) -> None:
        """For the panel's thread."""
        self._from_pins.append(signal)
        self._closing |= signal.closed
        self.wake()

    def edge_waiting(self) -> bool:
        """The only kind of slap that can turn up while a frame is drawn, and quick to ask after."""
        return self._closing

    def slapped(self) -> bool:
        """Whether a slap seems to be on its way."""
        return self._closing or self.buttons.pending

    def next_deadline(self) -> float:
        touches = min(self._pads.next_deadline, self._fingers_due)
        return min(self.buttons.next_deadline(), self.all.next_deadline, touches)

    def stuck(self, now: float) -> list[tuple[int, Control]]:
        """The seats' controls that have been closed for longer than any child would hold them."""
        closed = (control for control, since in self.all.closed_since.items() if now > since + STUCK_SECONDS)
        return [(seat, control) for control in closed if (seat := self.wiring.seat_of(control)) is not None]

    def gather(self, now: float) -> list[FingerEvent]:
        """Deliver these before taking from `buttons`, since a touch on a pad may be the earliest slap."""
        fingers: list[Finger] = []
        for event in self._inputs.poll(self._screen.viewport, now):
            if isinstance(event, Finger):
                fingers.append(event)
            else:
                self._route(event, now)
        self._closing = False
        while self._from_pins:
            self._route(self._from_pins.popleft(), now)
        self._pads.advance(now)
        return self._touches(fingers, now) if fingers or now >= self._fingers_due else []

    def deliver(self, event: Input, manager: SceneManager, now: float) -> None:
        match event:
            case Press() | Release():
                manager.button(event)
            case Touch():
                if (seat := manager.touch(event)) is not None:
                    self._pads.land(event.id, seat, event.time, self._resolutions.get(event.id, 0.0))
            case Slide():
                manager.slide(event)
                (self._pads.lift if event.slipped else self._pads.stir)(event.id, now)
            case Tap() if not self._dropouts.seen:
                # What acts on lifting needn't wait, on a panel that has never lost a finger.
                if manager.scene.drags.holds(event.id):
                    manager.lift(event.id, event.time)
                self._pads.lift(event.id, event.time)
            case Lift():
                manager.lift(event.id, event.time)
                self._pads.lift(event.id, event.time)

    @property
    def _fingers_due(self) -> float:
        return min(self._dropouts.next_deadline, self._fingers.next_deadline)

    def _route(self, signal: Signal, now: float) -> None:
        control, closed, time, resolution = signal
        self.all.feed(signal)
        if (seat := self.wiring.seat_of(control) if closed else self._held_for.pop(control, None)) is None:
            return
        if closed:
            self._held_for[control] = seat
        self.buttons.feed(Edge(seat, closed, time, resolution, debounced=control.kind != "pin"), now)

    def _touches(self, fingers: list[Finger], now: float) -> list[FingerEvent]:
        view, inches = self._screen.viewport, self._settings.screen.inches
        if (touch_map := self._settings.hardware.touch) != NORMAL:
            places = [view.from_share(touch_map.place(view.to_share(Point(f.x, f.y)))) for f in fingers]
            fingers = [finger._replace(x=x, y=y) for finger, (x, y) in zip(fingers, places, strict=True)]
        fingers = self._dropouts.feed(fingers, self.millimetre, now)
        self._resolutions = {finger.id: finger.resolution for finger in fingers}
        live = view.live_area(inches)
        return [
            event._replace(on_rim=True)
            if isinstance(event, Touch) and not live.holds(Point(event.x, event.y))
            else event
            for event in self._fingers.feed(fingers, self.millimetre, now)
        ]
