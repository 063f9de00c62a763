"""Input from the kernel: panels, encoders and keyboards, as they come, go and fall behind."""

import logging
import math
import random
import select
import sys

import pytest

pytest.importorskip("evdev", reason="only Linux has it")

from evdev import ecodes as codes

from moontable.hal.evdev.inputs import UNREADABLE, KernelInputs
from moontable.hal.evdev.node import is_part_of_sound_device
from moontable.inputs.events import MOUSE, Control, Finger, Signal
from moontable.settings import Settings
from moontable.settings.kinds.hardware import UsbButton, control_of, usb_button_for
from moontable.settings.wiring import Wiring
from moontable.stage.viewport import Viewport
from tests.hal.fake_evdev import ID, TOP, FakeKernel, X, Y, axis

ABS, KEY, REL = codes.EV_ABS, codes.EV_KEY, codes.EV_REL
SIZE, TOOL = codes.ABS_MT_TOUCH_MAJOR, codes.ABS_MT_TOOL_TYPE
STICK = dict.fromkeys((codes.ABS_X, codes.ABS_Y), axis(0, 255, 127))
PLACE = dict.fromkeys((codes.ABS_X, codes.ABS_Y), axis())


class Bench(FakeKernel):
    """A kernel, with the driver on it, and a clock that moves a second a poll."""

    def __init__(self, folder):
        super().__init__(folder, lambda: self.time)
        self.time, self.viewport = 100.0, Viewport(1920, 1080)
        self.driver = self.inputs()
        self.poll()

    def poll(self, after=1.0):
        self.time += after
        return self.driver.poll(self.viewport, self.time)

    def opened(self, device):
        assert self.poll() == self.poll() == []
        return device

    def signals(self):
        return [(f"{event.control.kind} {event.control.name}", event.closed) for event in self.poll()]

    def fingers(self):
        return [(event.id, event.phase, round(event.x), round(event.y)) for event in self.poll()]

    def woken(self):
        return bool(select.select(self.driver.files, [], [], 0)[0])


@pytest.fixture
def kernel(tmp_path):
    bench = Bench(tmp_path)
    yield bench
    bench.driver.close()
    assert all(device.fd is None for device in bench.devices.values())


def test_presses_carry_the_kernels_time_and_come_in_order_across_devices(kernel):
    one, other = kernel.encoder(), kernel.opened(kernel.encoder())
    assert not kernel.woken()
    one.button(3, True, at=102.508)
    other.button(3, True, at=102.5)
    assert kernel.woken()
    assert kernel.poll() == [
        Signal(Control("button", "3", "usb-1.2"), True, 102.5),
        Signal(Control("button", "3", "usb-1.1"), True, 102.508),
    ]


@pytest.mark.parametrize(
    "in_order",
    [
        [codes.BTN_SOUTH, codes.BTN_EAST, codes.BTN_START, codes.BTN_DPAD_UP, codes.BTN_TRIGGER_HAPPY1],
        [codes.BTN_TRIGGER, codes.BTN_BASE6, codes.KEY_SELECT, codes.KEY_BACK, codes.BTN_0],
        [codes.BTN_0, codes.BTN_1, codes.BTN_7],  # no joystick to SDL
    ],
)
def test_buttons_are_numbered_as_sdl_does(kernel, in_order):
    encoder = kernel.opened(kernel.plug("Odd", keys=sorted(in_order), axes=STICK))
    for code in in_order:
        encoder.key(code, 1)
    numbers = [name for name, _ in kernel.signals() if name.startswith("button")]
    assert numbers == [f"button {number}" for number in range(1, len(in_order) + 1)]


def press_each(kernel, device, keys):
    for code in keys:
        device.key(code, 1)
        device.key(code, 0)
    events = kernel.poll()
    buttons = [e.control for e in events if isinstance(e, Signal) and e.closed and e.control.kind == "button"]
    return buttons, [event for event in events if isinstance(event, Finger)]


@pytest.mark.parametrize("axes", [STICK, {}])
@pytest.mark.parametrize("count", [16, 17, 22, 27, 28, 32, 44, 64, 80, 128])
@pytest.mark.parametrize("first", [codes.BTN_GAMEPAD, codes.BTN_JOYSTICK, codes.BTN_0])
def test_an_encoder_is_one_however_far_its_codes_run(kernel, caplog, first, count, axes):
    caplog.set_level(logging.INFO)
    keys = range(first, first + count)
    buttons, fingers = press_each(kernel, kernel.opened(kernel.encoder(keys=keys, axes=axes)), keys)
    assert caplog.messages == [f"USB encoder: Arcade encoder, with {count} buttons, at usb-1.1"]
    assert fingers == []
    assert sorted(int(button.name) for button in buttons) == list(range(1, count + 1))
    assert sorted(seat for seat in map(Wiring(Settings()).seat_of, buttons) if seat is not None) == [
        *range(6)
    ]


def test_the_buttons_that_have_run_on_take_no_others_numbers_and_the_stick_works(kernel):
    gamepad = [*range(codes.BTN_GAMEPAD, codes.BTN_GAMEPAD + 28)]
    in_order = [*gamepad[:16], codes.BTN_TRIGGER_HAPPY1, codes.BTN_0, *gamepad[16:]]
    encoder = kernel.opened(kernel.encoder(keys=in_order))
    assert [int(button.name) for button in press_each(kernel, encoder, in_order)[0]] == [*range(1, 31)]
    encoder.move(codes.ABS_X, 255)
    assert kernel.signals() == [("axis x+", True)]


@pytest.mark.parametrize("count", [17, 20, 60, 90])
@pytest.mark.parametrize("moves_by", [{"motions": [codes.REL_X, codes.REL_Y]}, {"axes": PLACE}])
def test_a_mouse_with_many_buttons_clicks_with_one_and_seats_nobody(kernel, caplog, count, moves_by):
    caplog.set_level(logging.INFO)
    keys = range(codes.BTN_LEFT, codes.BTN_LEFT + count)
    buttons, fingers = press_each(kernel, kernel.opened(kernel.plug("Many", keys=keys, **moves_by)), keys)
    assert [finger[:2] for finger in fingers] == [(MOUSE, "down"), (MOUSE, "up")]
    assert set(map(Wiring(Settings()).seat_of, buttons)) == {None}
    assert "mouse" in caplog.messages[0].lower()


def test_a_pen_touches_with_its_tip_and_its_tablets_buttons_seat_nobody(kernel):
    keys = [codes.BTN_0, codes.BTN_1, *range(codes.BTN_TOOL_PEN, codes.BTN_STYLUS2 + 1)]
    buttons, fingers = press_each(kernel, kernel.opened(kernel.plug("Pen", keys=keys, axes=PLACE)), keys)
    assert [finger.phase for finger in fingers] == ["down", "up"]
    assert list(map(Wiring(Settings()).seat_of, buttons)) == [None, None]


@pytest.mark.parametrize(
    ("count", "other_keys", "has_sound"),
    [
        (9, [codes.KEY_VOLUMEUP, codes.KEY_VOLUMEDOWN], False),
        (40, [codes.KEY_MICMUTE], False),
        (1, [], False),
        (6, [], True),
    ],
)
def test_a_speakers_buttons_keep_their_numbers_and_seat_nobody(kernel, count, other_keys, has_sound):
    keys = range(codes.BTN_0, codes.BTN_0 + count)
    speaker = kernel.plug("Speaker", keys=[*keys, *other_keys])
    speaker.has_sound = has_sound
    buttons, _ = press_each(kernel, kernel.opened(speaker), keys)
    assert Control("button", "1", "usb-1.1") in buttons
    assert set(map(Wiring(Settings()).seat_of, buttons)) == {None}


def test_a_joystick_that_shares_a_keyboards_node_still_seats_children(kernel):
    keys = [codes.BTN_TRIGGER, codes.BTN_THUMB]
    buttons, _ = press_each(kernel, kernel.opened(kernel.keyboard(keys=[*range(1, 200), *keys])), keys)
    assert list(map(Wiring(Settings()).seat_of, buttons)) == [0, 1]


@pytest.mark.parametrize(("classes", "has_sound"), [(["01", "01", "03"], True), (["03", "03", "03"], False)])
def test_a_sound_device_is_known_by_its_own_interfaces_and_not_its_neighbours(tmp_path, classes, has_sound):
    hub = tmp_path / "usb1/1-1"
    for device, kinds in ((hub, ["09"]), (hub / "1-1.1", ["01"]), (hub / "1-1.2", classes)):
        for number, kind in enumerate(kinds):
            (interface := device / f"{device.name}:1.{number}").mkdir(parents=True)
            (interface / "bInterfaceClass").write_text(f"{kind}\n")
        (device / "idVendor").touch()
    (node := hub / "1-1.2/1-1.2:1.2/0003:1234:5678.0001/input/input4/event4").mkdir(parents=True)
    (tmp_path / "event4").symlink_to(node)
    assert is_part_of_sound_device(tmp_path / "event4") == has_sound
    assert not is_part_of_sound_device(tmp_path / "event5")


def test_keys_have_the_kernels_names_and_never_repeat(kernel):
    keys = [codes.KEY_LEFTCTRL, codes.KEY_1, codes.KEY_KP1, codes.KEY_MUTE, codes.KEY_SCREENLOCK]
    keyboard = kernel.opened(kernel.keyboard(keys=[*range(1, 200), codes.BTN_TRIGGER, codes.BTN_THUMB]))
    for code in [*keys, codes.KEY_POWER]:
        keyboard.key(code, 1)
        keyboard.key(code, 2)
    assert kernel.signals() == [(f"key {name}", True) for name in ("leftctrl", "1", "kp1", "mute", "coffee")]


def test_a_hat_is_four_switches(kernel):
    hats = dict.fromkeys(range(codes.ABS_HAT0X, codes.ABS_HAT2X), axis(-1, 1))
    encoder = kernel.opened(kernel.encoder(axes=hats))
    for code, value in (
        (codes.ABS_HAT0X, -1),
        (codes.ABS_HAT0X, 1),
        (codes.ABS_HAT1Y, -1),
        (codes.ABS_HAT1Y, 0),
    ):
        encoder.move(code, value)
    assert kernel.signals() == [
        ("hat left", True),
        ("hat left", False),
        ("hat right", True),
        ("hat 2 up", True),
        ("hat 2 up", False),
    ]


@pytest.mark.parametrize(
    ("code", "at_first", "values", "end"),
    [
        (codes.ABS_X, 127, [255, 127], "x+"),
        (codes.ABS_Y, 128, [0, 128], "y-"),
        (codes.ABS_X, 127, [230, 195, 230, 190, 255, 127], "x+"),  # wavering at the threshold
        (codes.ABS_X, 127, [*range(127, 256, 8), *range(255, 126, -8)], "x+"),  # slowly, despite the fuzz
        (codes.ABS_RZ, 0, [255, 0], "rz+"),  # a trigger
        (codes.ABS_RZ, 0, [*range(0, 256, 15), *range(255, -1, -15)], "rz+"),
        (codes.ABS_GAS, 255, [0, 255], "gas-"),
        (codes.ABS_X, 0, [127, 0, 127], "x-"),  # which has yet to report
        (codes.ABS_Z, 0, [127, 0, 127], "z-"),
        (codes.ABS_Z, 0, [255, 127], "z+"),  # whose first report is its own press
        (codes.ABS_Z, 0, [255, 110, 0], "z+"),
    ],
)
def test_an_axis_closes_once_away_from_where_it_rests(kernel, code, at_first, values, end):
    encoder = kernel.opened(kernel.encoder(axes={code: axis(0, 255, at_first)}))
    for value in values:
        encoder.move(code, value)
    assert kernel.signals() == [(f"axis {end}", True), (f"axis {end}", False)]


def test_a_pedal_that_first_reports_from_its_far_end_is_not_held(kernel):
    pedal = kernel.encoder(axes={codes.ABS_RZ: axis(0, 255)})
    kernel.poll()
    pedal.move(codes.ABS_RZ, 255)
    assert kernel.signals() == []
    pedal.move(codes.ABS_RZ, 0)
    assert kernel.signals() == [("axis rz-", True)]


def test_neither_jitter_nor_a_sensor_nor_a_resting_hand_wakes_the_loop(kernel):
    encoder, panel = kernel.encoder(), kernel.panel({codes.ABS_MT_PRESSURE: axis()})
    sensor = kernel.plug("Accelerometer", axes={**STICK, codes.ABS_Z: axis()})
    panel.touch(0.5, 0.5)
    kernel.poll()
    for value in range(115, 140):
        encoder.move(codes.ABS_X, value)
        sensor.move(codes.ABS_X, value * 2)
        panel.send((codes.EV_MSC, codes.MSC_TIMESTAMP, value), (ABS, codes.ABS_MT_PRESSURE, value))
    assert len(kernel.driver.files) == 2
    assert not kernel.woken()
    assert kernel.driver.next_poll == math.inf


def test_what_is_held_at_the_start_is_known_and_unplugging_lets_go_of_it(kernel):
    encoder = kernel.encoder()
    encoder.button(2, True)
    encoder.move(codes.ABS_X, 255)
    assert kernel.signals() == [("button 2", True), ("axis x+", True)]
    encoder.unplug()
    assert kernel.woken()
    assert kernel.signals() == [("button 2", False), ("axis x+", False)]
    assert kernel.driver.files == kernel.driver.faults == []


@pytest.mark.parametrize(
    ("where", "port"),
    [
        ({"phys": "usb-0000:01:00.0-1.3/input0"}, "usb-1.3"),
        ({"phys": "usb-3f980000.usb-1.1.2/input1"}, "usb-1.1.2/1"),
        ({"phys": "usb-xhci-hcd.1-2/input0"}, "usb1-2"),
        ({"phys": "usb-0000:00:1d.0-2/input0"}, "usb:0000:00:1d.0-2"),
        ({"phys": "dc:a6:32:00:00:01", "uniq": "E4:17:D8:00:00:02", "bus": 5}, "e4:17:d8:00:00:02"),
        ({"phys": "gpio_keys/input0"}, "gpio-keys/input0"),
        ({"phys": ""}, "arcade-encoder"),
    ],
)
def test_a_port_names_the_socket(kernel, where, port):
    kernel.opened(kernel.encoder(**where)).button(1, True)
    assert kernel.poll()[0].control.port == port


@pytest.mark.parametrize("phys", ["usb-0000:00:1d.0-2.1/input3", "Odd, ü_ " * 20])
def test_every_control_that_can_be_heard_can_be_written_in_the_settings(kernel, phys):
    kernel.encoder(phys=phys)
    axes = dict.fromkeys(range(codes.ABS_PRESSURE), axis(-1, 1))
    keys = codes.KEY.keys() - {codes.KEY_RESERVED, codes.KEY_MAX, codes.KEY_CNT}
    encoder, keyboard = kernel.encoder(axes=axes, phys=phys), kernel.keyboard(keys=keys)
    keyboard.send(*((KEY, code, 1) for code in keys))
    held = kernel.poll()
    encoder.send(*((ABS, code, -1) for code in axes), at=kernel.time + 0.5)
    controls = [signal.control for signal in held + kernel.poll()]
    assert len(set(controls)) > 400
    assert [control_of(UsbButton().parse(str(usb_button_for(one)))) for one in controls] == controls


def test_the_halves_of_a_two_player_encoder_keep_their_ports_though_the_first_is_late(kernel):
    for _ in range(2):
        halves = [kernel.encoder(phys="usb-xhci-hcd.0-1/input0") for _ in range(2)]
        halves[0].permitted = False
        kernel.poll()
        assert kernel.driver.next_poll == kernel.time + 0.25
        halves[0].permitted = True
        kernel.poll(0.25)
        for half in halves:
            half.button(1, True)
            half.button(1, False)
        assert [event.control.port for event in kernel.poll()[::2]] == ["usb0-1", "usb0-1+2"]
        for half in halves:
            half.unplug()


def test_each_device_has_one_line_in_the_log(kernel, caplog):
    caplog.set_level(logging.INFO)
    kernel.encoder(), kernel.keyboard(), kernel.panel({SIZE: axis(resolution=10)}), kernel.mouse_panel()
    kernel.plug("pwr_button", keys=[codes.KEY_POWER])
    kernel.plug("Touchpad", keys=[codes.BTN_LEFT, codes.BTN_TOUCH, codes.BTN_TOOL_FINGER], axes=PLACE)
    kernel.encoder(axes=dict.fromkeys(range(0x3F), axis()))  # it has run on into the multi-touch axes
    kernel.opened(None)
    assert caplog.messages == [
        "USB encoder: Arcade encoder, with 12 buttons, at usb-1.1",
        "Keyboard: Keyboard, at usb-1.2",
        "Touch panel: Panel, multi-touch, with sizes, at usb-1.3",
        "Touch panel: Mouse panel, as a mouse, at usb-1.4",
        "USB encoder: Arcade encoder, with 12 buttons, at usb-1.7",
    ]


def test_a_parent_is_told_while_nothing_can_be_read(kernel, caplog):
    panel = kernel.panel()
    panel.permitted = False
    kernel.poll()
    assert kernel.driver.faults == []
    for _ in range(5):
        kernel.poll()
    assert (kernel.driver.faults, kernel.driver.next_poll) == ([UNREADABLE], math.inf)
    assert caplog.messages == ["Input device event0 would not open: [Errno 13] Permission denied"]
    panel.permitted = True
    kernel.poll()
    assert (kernel.driver.faults, len(kernel.driver.files)) == ([], 1)


def test_a_node_that_refuses_keeps_no_other_from_working(kernel):
    kernel.keyboard().permitted = False
    kernel.encoder().button(1, True)
    assert [signal for _ in range(5) for signal in kernel.signals()] == [("button 1", True)]
    assert kernel.driver.faults == []


@pytest.mark.parametrize(
    ("folder", "faults"), [("missing", []), (".", [UNREADABLE]), ("event0", [UNREADABLE])]
)
def test_the_real_opener_survives_what_is_no_input_device(tmp_path, folder, faults):
    (tmp_path / "event0").touch()
    inputs = KernelInputs(tmp_path / folder)
    assert [event for now in range(6) for event in inputs.poll(Viewport(800, 480), now)] == []
    assert inputs.faults == faults


def test_a_missing_library_is_one_line_and_one_fault(kernel, monkeypatch, caplog):
    kernel.panel(), kernel.encoder()
    monkeypatch.setitem(sys.modules, "moontable.hal.evdev.device", None)
    kernel.opened(None)
    assert kernel.driver.faults == [UNREADABLE]
    assert ["install python3-evdev" in line for line in caplog.messages] == [True]


def test_each_contact_is_one_finger_with_an_id_that_no_other_panel_uses(kernel):
    panel, other = kernel.panel(), kernel.opened(kernel.panel())
    panel.touch(0, 0)
    panel.touch(1, 1, slot=1)
    panel.touch(0.2, 0)
    panel.lift()
    other.touch(1, 0)
    assert kernel.fingers() == [
        (1, "down", 0, 0),
        (2, "down", 1920, 1080),
        (1, "move", 384, 0),
        (1, "up", 384, 0),
        (3, "down", 1920, 0),
    ]
    panel.unplug()
    assert kernel.fingers() == [(2, "up", 1920, 1080)]


def test_a_touch_where_the_last_one_was_before_the_table_started_has_its_place(kernel):
    panel = kernel.panel()
    panel.touch(0.2, 1)
    panel.lift()
    kernel.opened(panel).touch(0.2, 1)
    assert kernel.fingers() == [(1, "down", 384, 1080)]


def test_a_panel_covers_the_whole_screen_whatever_its_range_and_the_screens_shape(kernel):
    kernel.viewport = Viewport(720, 1280)
    panel = kernel.opened(kernel.panel({X: axis(200, 3900), Y: axis(-100, 100)}))
    panel.send((ABS, ID, 1), (ABS, X, 100), (ABS, Y, 50))
    assert kernel.poll() == [Finger(1, "down", *kernel.viewport.to_stage(0, 960), kernel.time - 1)]


def test_a_hovering_finger_is_no_touch(kernel):
    panel = kernel.opened(kernel.panel({codes.ABS_MT_DISTANCE: axis(0, 1)}))
    for distance in 1, 0, 1:
        panel.touch(distance, 0, more={codes.ABS_MT_DISTANCE: distance})
    assert kernel.fingers() == [(1, "down", 0, 0), (1, "up", 0, 0)]


@pytest.mark.parametrize(
    ("axes", "millimetres"),
    [({SIZE: axis(resolution=4)}, 25), ({SIZE: axis(), X: axis(resolution=10)}, 10), ({SIZE: axis()}, None)],
)
def test_a_contact_has_a_size_if_the_panel_gives_a_scale(kernel, axes, millimetres):
    kernel.opened(kernel.panel(axes)).touch(0, 0, more={SIZE: 100})
    assert kernel.poll()[0].millimetres == millimetres


def test_a_panel_is_believed_about_palms_once_it_has_called_something_a_finger(kernel):
    panel = kernel.opened(kernel.panel({TOOL: axis(0, 2)}))
    for tool in 2, 0, 2:
        panel.touch(0, 0, more={TOOL: tool})
        panel.lift()
    assert [finger.millimetres for finger in kernel.poll()[::2]] == [None, None, math.inf]


@pytest.mark.parametrize("with_ids", [False, True])
def test_a_panel_that_lists_its_contacts_has_them_followed(kernel, with_ids):
    panel = kernel.opened(kernel.plug("Protocol A", axes=dict.fromkeys((X, Y, ID), axis(0, 1920))))
    end = (codes.EV_SYN, codes.SYN_MT_REPORT, 0)
    for xs in [100], [900, 110], [905], []:
        contacts = [[(ABS, ID, x // 500)] * with_ids + [(ABS, X, x), (ABS, Y, 0), end] for x in xs]
        panel.send(*[event for contact in contacts for event in contact] or [end])
    assert [finger[:3] for finger in kernel.fingers()] == [
        (1, "down", 100),
        (2, "down", 900),
        (1, "move", 110),
        (1, "up", 110),
        (2, "move", 905),
        (2, "up", 905),
    ]


@pytest.mark.parametrize(("key", "ids"), [(codes.BTN_TOUCH, [1, 2]), (codes.BTN_LEFT, [MOUSE, MOUSE])])
def test_a_panel_with_one_contact_taps_twice_on_one_spot(kernel, key, ids):
    panel = kernel.opened(kernel.plug("Resistive", keys=[key], axes=PLACE))
    panel.move(codes.ABS_X, TOP)
    for _ in ids:
        panel.touch(0.2, 1)
        panel.lift()
    assert kernel.fingers() == [(number, phase, 384, 1080) for number in ids for phase in ("down", "up")]


def test_an_ordinary_mouse_clicks_and_drags_within_the_screen(kernel):
    mouse = kernel.plug("Mouse", keys=[codes.BTN_LEFT, codes.BTN_RIGHT], motions=[codes.REL_X, codes.REL_Y])
    kernel.opened(mouse).send((REL, codes.REL_X, 40), (KEY, codes.BTN_RIGHT, 1))
    mouse.key(codes.BTN_LEFT, 1)
    mouse.send((REL, codes.REL_Y, -5000))
    mouse.key(codes.BTN_LEFT, 0)
    assert kernel.fingers() == [(MOUSE, "down", 1000, 540), (MOUSE, "move", 1000, 0), (MOUSE, "up", 1000, 0)]


def test_after_dropped_events_just_the_differences_come_out(kernel):
    encoder = kernel.opened(kernel.encoder(axes={**STICK, codes.ABS_HAT0X: axis(-1, 1)}))
    encoder.button(1, True)
    encoder.button(2, True)
    encoder.move(codes.ABS_HAT0X, 1)
    kernel.poll()
    with encoder.overflowing():
        encoder.button(2, False)
        encoder.button(3, True)
        encoder.move(codes.ABS_HAT0X, 0)
    encoder.move(codes.ABS_Y, 0)
    events = kernel.poll(0.5)
    assert [(event.control.name, event.closed) for event in events] == [
        ("2", False),
        ("right", False),
        ("3", True),
        ("y-", True),
    ]
    assert {(event.time, event.resolution) for event in events} == {(kernel.time, 0.5)}


def test_after_dropped_events_a_finger_that_stayed_is_the_same_finger(kernel):
    panel = kernel.opened(kernel.panel())
    for slot in range(3):
        panel.touch(slot / 5, 0, slot)
    kernel.poll()
    with panel.overflowing():
        panel.lift(2)
        panel.lift(1)
        panel.touch(1, 1, slot=1)
    assert kernel.fingers() == [(2, "up", 384, 0), (3, "up", 768, 0), (4, "down", 1920, 1080)]
    panel.move(Y, 0)  # in whichever slot was the last
    assert kernel.fingers() == [(4, "move", 1920, 0)]


def test_whatever_is_dropped_the_fingers_end_up_where_the_panel_has_them(kernel):
    rng, panel, truth, down = random.Random(1), kernel.opened(kernel.panel()), {}, {}

    def act():
        slot = rng.randrange(4)
        if rng.random() < 0.4:
            panel.lift(slot)
            truth.pop(slot, None)
        else:
            truth[slot] = rng.randrange(6)
            panel.touch(truth[slot] / 5, 0, slot)

    for _ in range(200):
        for _ in range(rng.randrange(4)):
            act()
            if rng.random() < 0.2:
                with panel.overflowing():
                    act(), act()
        for number, phase, x, _ in kernel.fingers():
            assert (down.pop(number, None) is None) == (phase == "down")
            down |= {} if phase == "up" else {number: x}
        assert sorted(down.values()) == sorted(384 * step for step in truth.values())
