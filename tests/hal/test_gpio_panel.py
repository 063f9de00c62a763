import queue
from dataclasses import replace

import pytest
from gpiozero import OutputDevice

from moontable.hal.gpio import MockButtons, mock_factory, open_panel
from moontable.hal.gpio.mock import HISTORY_LENGTH
from moontable.hal.system.clock import FakeClock
from moontable.inputs.events import Control, Signal
from moontable.settings.schema.sections import HardwareSettings, SeatSettings, Settings


class TableHarness:
    def __init__(self, **changes):
        self.settings = replace(Settings(), **changes)
        self.factory = mock_factory()
        self.buttons = MockButtons(self.factory, self.settings)
        self.clock = FakeClock()
        self.edges = []

    def open(self, sink=None, searching=False):
        return open_panel(
            self.settings, sink or self.edges.append, searching, now=self.clock.now, factory=self.factory
        )


def edge(pin, *more, **named):
    return Signal(Control("pin", str(pin)), *more, **named)


def broken(*_):
    raise OSError("the chip has gone")


def test_every_bounce_arrives_with_its_pin_and_time():
    table = TableHarness()
    panel = table.open()
    for seat, closed in [(5, True), (5, False), (5, True), (0, True)]:
        table.buttons.set(seat, closed)
        table.clock.advance(0.25)
    assert table.edges == [
        edge(10, True, 1000.0),
        edge(10, False, 1000.25),
        edge(10, True, 1000.5),
        edge(5, True, 1000.75),
    ]
    assert not panel.faults


def test_a_button_that_is_down_at_opening_is_reported_and_let_go_at_closing():
    table = TableHarness()
    table.buttons.set(2, True)
    table.open().close()
    assert [(found.control.name, found.closed) for found in table.edges] == [("7", True), ("7", False)]


def test_a_search_hears_the_spare_pins_but_leaves_the_amplifier_and_the_clock_alone():
    table = TableHarness()
    with OutputDevice(4, pin_factory=table.factory):
        panel = table.open(searching=True)
        for pin in (2, 3, 18, 19, 20, 21, 5):
            table.buttons.set_pin(pin, True)
    assert ([found.control.name for found in table.edges], panel.faults) == (["20", "5"], [])


@pytest.mark.parametrize("face", range(7))
def test_a_face_lights_as_many_pips_as_it_says(face):
    table = TableHarness()
    panel = table.open()
    panel.light(frozenset({0, 3}), 6 - face)
    panel.light(frozenset({3, 5}), face)
    pips = {12: 1, 13: 2, 16: 2, 26: 2}
    assert sum(count for pin, count in pips.items() if table.factory.pin(pin).state) == face
    assert table.factory.pin(26).state == (face == 6)
    assert (table.buttons.lamps(), table.buttons.die()) == ({3, 5}, face)


def test_only_changes_are_written():
    table = TableHarness()
    panel = table.open()
    panel.light(frozenset({0}), 1)
    writes = []
    for pin in table.factory.pins.values():
        pin._set_state = lambda value, pin=pin: writes.append((str(pin), value))
    panel.light(frozenset({0}), 1)
    panel.light(frozenset({0}), 3)
    assert writes == [("GPIO13", True)]


def test_closing_goes_dark_and_frees_the_pins():
    table = TableHarness()
    panel = table.open()
    panel.light(frozenset(range(6)), 6)
    panel.close()
    table.buttons.set(0, True)
    assert not any(table.factory.pin(pin).state for pin in (17, 27, 22, 23, 24, 25, 13, 16, 26))
    assert table.edges == []
    assert not table.open().faults


def test_a_busy_pin_loses_only_itself(caplog):
    table = TableHarness()
    with OutputDevice(6, pin_factory=table.factory), OutputDevice(17, pin_factory=table.factory):
        panel = table.open()
        panel.light(frozenset({0, 1}), 4)
        table.buttons.set(0, True)
        assert (table.buttons.lamps(), table.buttons.die()) == ({1}, 4)
    assert [fault.values["pin"] for fault in panel.faults] == [6, 17]
    assert len(caplog.records) == 2
    assert [found.control.name for found in table.edges] == ["5"]


def test_a_lamp_that_fails_later_is_reported_once():
    table = TableHarness()
    panel = table.open()
    table.factory.pin(17)._set_state = broken
    for lamps in ({0}, set(), {0, 1}):
        panel.light(frozenset(lamps), 0)
    assert len(panel.faults) == 1
    assert table.buttons.lamps() == {1}


def test_unwired_seats_and_no_die_are_no_fault():
    table = TableHarness(
        seats=(SeatSettings(lamp_pin=4), *[SeatSettings()] * 5), hardware=HardwareSettings(die_pins=None)
    )
    panel = table.open()
    panel.light(frozenset(range(6)), 5)
    table.buttons.set(0, True)
    assert (table.buttons.lamps(), table.buttons.die(), table.edges, panel.faults) == ({0}, 0, [], [])


def test_gpio_off_touches_no_pin():
    table = TableHarness(hardware=HardwareSettings(gpio="off"))
    panel = table.open()
    panel.light(frozenset({0}), 1)
    assert not panel.faults
    assert table.buttons.lamps() == set()


def test_one_pin_without_edge_detection_has_every_seat_polled():
    table = TableHarness()
    table.factory.pin(8)._enable_event_detect = broken
    edges = queue.SimpleQueue()
    panel = table.open(edges.put)
    table.buttons.set(0, True)
    table.buttons.set(3, True)
    seen = {edges.get(timeout=10), edges.get(timeout=10)}
    panel.close()
    assert seen == {edge(5, True, 1000.0, resolution=0.002), edge(8, True, 1000.0, resolution=0.002)}


def test_mock_pins_forget_old_changes():
    table = TableHarness()
    panel = table.open()
    for step in range(3 * HISTORY_LENGTH):
        panel.light(frozenset(), step % 2)
    assert len(table.factory.pin(12).states) == HISTORY_LENGTH
