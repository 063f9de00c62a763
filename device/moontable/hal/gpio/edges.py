"""Turns the buttons' pins into raw edges, each with the best time that the back end can give."""

import logging
import threading
from collections.abc import Callable, Mapping
from enum import Enum
from typing import Any

from moontable.hal.devices import EdgeSink
from moontable.inputs.events import Edge

log = logging.getLogger(__name__)

POLL_SECONDS = 0.002
# A callback may wait this long for its turn in the interpreter before it can read the clock.
CALLBACK_RESOLUTION_SECONDS = 0.005
# An edge on another clock is decades out; a late one, seconds at worst.
OLDEST_EDGE_SECONDS = 600.0


class Timing(Enum):
    """Where an edge's time comes from, which decides how close a race can be called."""

    KERNEL = "the kernel's edge times"
    CALLBACK = "edges timed on arrival"
    MOCK = "edges timed by the table's clock"
    POLLED = f"levels polled every {POLL_SECONDS * 1000:g} ms"


class EdgeListener:
    """Reports each seat's pin to the sink. A closed button pulls its pin low."""

    def __init__(
        self, pins: Mapping[int, Any], timing: Timing, sink: EdgeSink, now: Callable[[], float]
    ) -> None:
        self.timing = timing
        self._pins = dict(pins)
        self._sink = sink
        self._now = now
        self._closed = dict.fromkeys(pins, False)
        self._stop = threading.Event()
        self._poller = threading.Thread(target=self._keep_polling, name="gpio-poll", daemon=True)
        # gpiozero holds its callbacks weakly.
        self._callbacks = {seat: self._callback(seat) for seat in pins}

    def start(self) -> None:
        try:
            for seat, pin in self._pins.items():
                pin.edges = "both"
                pin.when_changed = self._callbacks[seat]
        except Exception as error:
            # All seats or none, so that no child has the quicker button.
            log.info("GPIO edge detection failed (%s)", error)
            self._unhook()
            self.timing = Timing.POLLED
        self._poll()  # finds the buttons that are down already
        if self.timing is Timing.POLLED:
            self._poller.start()

    def close(self) -> None:
        self._stop.set()
        if self._poller.is_alive():
            self._poller.join()
        self._unhook()

    def _unhook(self) -> None:
        for pin in self._pins.values():
            try:
                pin.when_changed = None
            except Exception as error:
                log.debug("Could not stop watching %s: %s", pin, error)

    def _callback(self, seat: int) -> Callable[[float, int], None]:
        def changed(ticks: float, level: int) -> None:
            self._send(self._stamp(seat, not level, ticks))

        return changed

    def _stamp(self, seat: int, closed: bool, ticks: float) -> Edge:
        now = self._now()
        if self.timing is Timing.KERNEL:
            if -CALLBACK_RESOLUTION_SECONDS < now - ticks < OLDEST_EDGE_SECONDS:
                return Edge(seat, closed, ticks)
            self.timing = Timing.CALLBACK
            log.warning("GPIO edge times are not on the monotonic clock: now using %s", self.timing.value)
        if self.timing is Timing.MOCK:
            return Edge(seat, closed, now)
        return Edge(seat, closed, now, resolution=CALLBACK_RESOLUTION_SECONDS)

    def _keep_polling(self) -> None:
        while not self._stop.wait(POLL_SECONDS):
            self._poll()

    def _poll(self) -> None:
        """Changes found in one poll share one time, so they tie."""
        now = self._now()
        for seat, pin in list(self._pins.items()):
            try:
                closed = not pin.state
            except Exception as error:
                log.warning("Cannot read the button of seat %d on %s: %s", seat + 1, pin, error)
                del self._pins[seat]
                closed = False
            if closed != self._closed[seat]:
                self._closed[seat] = closed
                self._send(Edge(seat, closed, now, resolution=POLL_SECONDS))

    def _send(self, edge: Edge) -> None:
        # One thread serves every button, and an exception would end it.
        try:
            self._sink(edge)
        except Exception:
            log.exception("Lost an edge from seat %d", edge.seat + 1)
