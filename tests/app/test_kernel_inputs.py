"""The whole table, with its touches coming from the kernel."""

from dataclasses import replace

import pytest

pytest.importorskip("evdev", reason="only Linux has it")

from evdev import ecodes as codes

from tests.hal.fake_evdev import FakeKernel, axis

SIZE = codes.ABS_MT_TOUCH_MAJOR


@pytest.fixture
def gate(make_table, tmp_path):
    """A table at its PIN pad, with a panel that gives sizes in millimetres and has a mouse's side too."""
    table = make_table()
    table.use("gear")
    kernel = FakeKernel(tmp_path, table.clock.now)
    table.panel, table.mouse = kernel.panel({SIZE: axis(resolution=1)}), kernel.mouse_panel()
    table.kiosk.controls._inputs = inputs = kernel.inputs()
    table.kiosk.devices = replace(table.kiosk.devices, inputs=inputs)
    table.wait(0.1)
    return table


def land(table, device, digit, millimetres=8):
    device.touch(
        *table.screen.viewport.to_share(table.layout.targets["key", digit].box.centre), 0, {SIZE: millimetres}
    )


def tap(table, device, digit, millimetres=8):
    land(table, device, digit, millimetres)
    table.wait(0.08)
    device.lift()
    table.wait(0.15)


def test_an_echoed_touch_types_one_digit_and_a_mouse_types_two(gate):
    for device, digit in (gate.panel, "2"), (gate.mouse, "2"), (gate.mouse, "7"), (gate.mouse, "7"):
        tap(gate, device, digit)
    assert gate.scene.typed == "277"


def test_a_palm_types_nothing_and_a_thumb_types_without_having_to_stir(gate):
    for digit, millimetres in zip("123456", (7, 9, 8, 8, 9, 50), strict=True):
        tap(gate, gate.panel, digit, millimetres)
    land(gate, gate.panel, "9", 21)
    gate.wait(0.01)
    assert gate.scene.typed == "12345"
    assert gate.kiosk.controls.next_deadline() == pytest.approx(gate.clock.now() + 0.05, abs=0.001)
    gate.wait(0.06)
    assert gate.scene.typed == "123459"
