"""Turns the buttons' pins into signals, each with the best time that the back end can give."""

import logging
from collections.abc import Callable, Mapping
from enum import Enum
from time import sleep
from typing import Any

from moontable.hal.devices import SignalSink
from moontable.inputs.events import Control, Signal
from moontable.jobs import JobRunner

log = logging.getLogger(__name__)

POLL_SECONDS = 0.002
# A callback may wait this long for its turn in the interpreter before it can read the clock.
CALLBACK_RESOLUTION_SECONDS = 0.005
# An edge on another clock is decades out; a late one, seconds at worst.
OLDEST_EDGE_SECONDS = 600.0
UNHOOK_TRIES = 50
CLOSING_SECONDS = 2


class Timing(Enum):
    """Where an edge's time comes from, which decides how close a race can be called."""

    KERNEL = "the kernel's edge times"
    CALLBACK = "edges timed on arrival"
    MOCK = "edges timed by the table's clock"
    POLLED = f"levels polled every {POLL_SECONDS * 1000:g} ms"


class EdgeListener:
    """Reports each pin to the sink. A closed button pulls its pin low.

    It listens while the table sleeps too. lgpio's thread then goes on waking every half millisecond, but a
    poll slow enough to save that would miss a short slap.
    """

    def __init__(
        self, pins: Mapping[int, Any], timing: Timing, sink: SignalSink, now: Callable[[], float]
    ) -> None:
        """`pins` are gpiozero's, by their numbers."""
        self.timing = timing
        self._pins = {Control("pin", str(number)): pin for number, pin in pins.items()}
        self._sink = sink
        self._now = now
        self._closed = dict.fromkeys(self._pins, False)
        self._poller = JobRunner("gpio-poll")
        # gpiozero holds its callbacks weakly.
        self._callbacks = {control: self._callback(control) for control in self._pins}

    def start(self, found_since: float | None = None) -> None:
        """Watch as closely as the back end can. `found_since` dates the buttons that are down already."""
        self._hook()
        self._poll(found_since)

    def stop(self) -> None:
        self._poller.stop(CLOSING_SECONDS)
        self._unhook_all()

    def let_go(self) -> None:
        for control in [control for control, closed in self._closed.items() if closed]:
            self._send(Signal(control, False, self._now()))

    def _hook(self) -> None:
        try:
            for control, pin in self._pins.items():
                pin.edges = "both"
                pin.when_changed = self._callbacks[control]
        except Exception as error:
            # All seats or none, so that no child has the quicker button.
            log.info("GPIO edge detection failed (%s)", error)
            self._unhook_all()
            self.timing = Timing.POLLED

    def _unhook_all(self) -> None:
        for pin in self._pins.values():
            if pin.when_changed:
                self._unhook(pin)

    def _unhook(self, pin: Any) -> None:
        """lgpio's thread may hold on to a pin for longer than lgpio waits, and it is "busy" till then."""
        for _ in range(UNHOOK_TRIES):
            try:
                pin.when_changed = None
                if self.timing is not Timing.MOCK:
                    # A failed try forgets the pull. And only this makes rpi-lgpio stop watching.
                    pin.pull = "up"
                return
            except Exception as error:
                failure = error
                sleep(POLL_SECONDS)
        log.warning("Could not stop watching %s: %s", pin, failure)

    def _callback(self, control: Control) -> Callable[[float, int], None]:
        def changed(ticks: float, level: int) -> None:
            self._send(self._stamp(control, not level, ticks))

        return changed

    def _stamp(self, control: Control, closed: bool, ticks: float) -> Signal:
        now = self._now()
        if self.timing is Timing.KERNEL:
            if -CALLBACK_RESOLUTION_SECONDS < now - ticks < OLDEST_EDGE_SECONDS:
                return Signal(control, closed, ticks)
            self.timing = Timing.CALLBACK
            log.warning("GPIO edge times are not on the monotonic clock: now using %s", self.timing.value)
        if self.timing is Timing.MOCK:
            return Signal(control, closed, now)
        return Signal(control, closed, now, CALLBACK_RESOLUTION_SECONDS)

    def _poll(self, time: float | None = None) -> None:
        """Changes found in one poll share one time, so they tie."""
        now = time or self._now()
        for control, pin in list(self._pins.items()):
            try:
                closed = not pin.state
            except Exception as error:
                log.warning("Cannot read the button on GPIO %s: %s", control.name, error)
                del self._pins[control]
                closed = False
            if closed != self._closed[control]:
                self._send(Signal(control, closed, now, POLL_SECONDS))
        if self.timing is Timing.POLLED:
            self._poller.post("poll", self._poll, POLL_SECONDS)

    def _send(self, signal: Signal) -> None:
        self._closed[signal.control] = signal.closed
        # One thread serves every button, and an exception would end it.
        try:
            self._sink(signal)
        except Exception:
            log.exception("Lost an edge from GPIO %s", signal.control.name)
