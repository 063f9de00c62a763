"""The whole table, with its touches coming from the kernel."""

from dataclasses import replace

import pytest

pytest.importorskip("evdev", reason="only Linux has it")

from evdev import ecodes as codes

from moontable.service.selftest.binding import bind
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


def test_a_speakers_button_seats_a_child_only_once_the_self_test_has_learnt_it(make_table, tmp_path):
    table = make_table()
    kernel = FakeKernel(tmp_path, table.clock.now)
    speaker = kernel.plug("Speaker", keys=[codes.BTN_0, codes.BTN_1, codes.KEY_VOLUMEUP])
    table.kiosk.controls._inputs = kernel.inputs()
    table.wait(0.1)
    speaker.button(1, True)
    table.wait(0.2)
    assert not table.kiosk.lobby.children
    (control,) = table.kiosk.controls.all.closed_since
    (learnt,) = bind({0: control}, table.kiosk.live.settings).values()
    speaker.button(1, False)
    table.edit(f"[seat1]\nusb_button = {learnt}")
    speaker.send((codes.EV_KEY, codes.BTN_0, 1), (codes.EV_KEY, codes.BTN_1, 1))
    table.wait(0.2)
    assert list(table.kiosk.lobby.children) == [0]


@pytest.mark.parametrize(("gap", "typed"), [(0.01, "7"), (0.06, "7"), (0.08, "77")])
@pytest.mark.parametrize("device", ["panel", "mouse"])
def test_a_finger_that_is_lost_for_a_moment_types_once_and_a_double_tap_twice(gate, device, gap, typed):
    for _ in range(2):
        land(gate, getattr(gate, device), "7")
        gate.wait(0.001)
        assert gate.scene.typed
        gate.wait(0.05)
        getattr(gate, device).lift()
        gate.wait(gap)
    assert gate.scene.typed == typed
