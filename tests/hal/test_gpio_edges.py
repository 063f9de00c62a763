import itertools
from types import SimpleNamespace

from moontable.hal.gpio.edges import CALLBACK_RESOLUTION_SECONDS, EdgeListener, Timing
from moontable.inputs.events import Control, Signal


def edge(pin, *more, **named):
    return Signal(Control("pin", str(pin)), *more, **named)


def listen(timing, sink, level=1, now=lambda: 50.0):
    pins = {seat: SimpleNamespace(state=level, when_changed=None) for seat in range(2)}
    listener = EdgeListener(pins, timing, sink, now)
    listener.start()
    return pins


def test_a_late_edge_keeps_the_kernels_time():
    edges = []
    listen(Timing.KERNEL, edges.append)[1].when_changed(49.91, 0)
    assert edges == [edge(1, True, 49.91)]


def test_times_from_another_clock_are_replaced_and_reported_once(caplog):
    edges = []
    pins = listen(Timing.KERNEL, edges.append)
    pins[0].when_changed(1.7e9, 0)
    pins[1].when_changed(1.7e9, 0)
    assert edges == [edge(seat, True, 50.0, resolution=CALLBACK_RESOLUTION_SECONDS) for seat in (0, 1)]
    assert len(caplog.records) == 1


def test_edges_timed_on_arrival_admit_to_being_coarse():
    edges = []
    listen(Timing.CALLBACK, edges.append)[0].when_changed(49.0, 1)
    assert edges == [edge(0, False, 50.0, resolution=CALLBACK_RESOLUTION_SECONDS)]


def test_presses_found_in_one_poll_share_their_time():
    edges = []
    listen(Timing.KERNEL, edges.append, level=0, now=itertools.count(7).__next__)
    assert [(found.control.name, found.time) for found in edges] == [("0", 7), ("1", 7)]


def test_a_failing_sink_never_reaches_the_librarys_thread(caplog):
    listen(Timing.KERNEL, lambda edge: 1 / 0)[0].when_changed(50.0, 0)
    assert "Lost an edge from GPIO 0" in caplog.text


def test_a_pin_that_is_busy_for_a_moment_is_let_go_and_pulled_up_again():
    class Pin(SimpleNamespace):
        def __setattr__(self, name, value):
            if value is None and self.refusals:
                vars(self).update(refusals=self.refusals - 1, pull="floating")
                raise OSError("GPIO busy")
            super().__setattr__(name, value)

    pin = Pin(state=1, when_changed=None, pull="up", refusals=2)
    listener = EdgeListener({5: pin}, Timing.KERNEL, [].append, lambda: 50.0)
    listener.start()
    listener.stop()
    assert (pin.when_changed, pin.pull) == (None, "up")
