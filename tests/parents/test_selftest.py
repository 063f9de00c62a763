"""The self-test names what is wrong, and learns how a table is wired."""

from random import Random

import pytest

from moontable.games.registry import SCHEMA
from moontable.inputs.events import Control
from moontable.inputs.touch_map import NORMAL, PLAIN_MAPS, TouchMap
from moontable.parents.by_button import RING_FULL, RING_GOES
from moontable.service.selftest.binding import bind
from moontable.service.selftest.calibration import AIM, CORNERS, calibrate
from moontable.settings.schema.clashes import settle
from moontable.settings.wiring import Wiring
from moontable.stage.geometry import CENTRE
from moontable.stage.viewport import Viewport
from tests.parents.builder import choose, lit_pad, slap, throw, touch_stars, wire
from tests.parents.grown_up import enter_corner, press

PINS = [Control("pin", str(pin)) for pin in range(5, 11)]
ODD = [
    Control("key", "leftctrl", "1"),
    Control("key", "space", "1"),
    Control("hat", "up", "2"),
    Control("axis", "x-", "2"),
    Control("key", "1", "1"),
    Control("pin", "20"),
]
TWINS = [Control("button", str(number), port) for port in ("1.2", "1.3") for number in (1, 2, 3)]


def begin(table):
    enter_corner(table)
    press(table, "help", "selftest")


def say_yes_to_all(table):
    while table.scene.name == "selftest":
        table.use("yes")
    table.use("stop")  # the timing


def seats_taken_by(table, controls):
    table.restart()
    seats = []
    for control in controls:
        before = set(table.kiosk.lobby.children)
        slap(table, control)
        seats += set(table.kiosk.lobby.children) - before
    return seats


def test_it_lights_each_pin_and_names_the_ones_to_check(make_table):
    table = make_table()
    begin(table)
    for seat in range(6):
        table.wait(21) if seat == 1 else table.slap(seat)
    assert "That was GPIO 10: seat 6" in table.words()
    touch_stars(table)
    for seat in range(6):
        assert table.pins.lamps() == {seat}
        table.use("no" if seat == 3 else "yes")
    for face in range(1, 7):
        assert table.pins.die() == face
        table.use("no" if face == 3 else "yes")
    assert table.speaker.sounds[-1] == "lullaby"
    table.slap(0)
    assert "Problems: 3" in press(table, "stop")
    assert all(advice in table.words() for advice in ("GPIO 6 ", "GPIO 23,", "GPIO 12, 13."))


@pytest.mark.parametrize("controls", [ODD, TWINS, PINS[::-1]], ids=["odd", "twins", "reversed"])
def test_whatever_is_slapped_becomes_the_seats_button_and_can_be_written_in_the_file(make_table, controls):
    table = make_table(saving=True)
    begin(table)
    wire(table, controls)
    touch_stars(table)
    say_yes_to_all(table)
    lines = [label.text for label in table.layout.labels if " = " in label.text]
    assert "All is well" in press(table, "ok")
    assert seats_taken_by(table, controls) == [0, 1, 2, 3, 4, 5]
    by_file = make_table("\n".join(lines))
    assert (by_file.kiosk.live.settings, by_file.kiosk.live.problems) == (table.kiosk.live.settings, ())


@pytest.mark.parametrize("ending", ["silence", "stop", "power cut"])
def test_wiring_that_is_not_confirmed_is_not_kept(make_table, ending):
    table = make_table(saving=True)
    begin(table)
    slap(table, *PINS[::-1], PINS[5], PINS[5])
    assert "slap the blue button. That was GPIO 10: seat 1" in table.words()
    if ending == "silence":
        table.wait(21)
        assert "stay as they were" in table.words()
    elif ending == "stop":
        table.use("stop")
    else:
        table.restart()
    assert table.kiosk.outputs.settings.seats == SCHEMA.defaults.seats
    assert seats_taken_by(table, PINS) == [0, 1, 2, 3, 4, 5]


def test_one_button_cannot_serve_two_seats_nor_a_spike_serve_one(make_table):
    table = make_table()
    begin(table)
    slap(table, PINS[0], PINS[0])
    slap(table, PINS[3], seconds=0.0005)
    assert (lit_pad(table), "That was GPIO 5: seat 1" in table.words()) == (1, True)


def test_a_button_that_sends_two_controls_answers_once(make_table):
    table = make_table()
    begin(table)
    for closed in (True, False, True):
        for control in ODD[2:4]:
            throw(table, control, closed)
        table.wait(0.2)
    assert (lit_pad(table), "NC" in table.words()) == (1, False)


@pytest.mark.parametrize(
    ("control", "name"), [(PINS[1], "GPIO 6"), (TWINS[1], "USB button 2 on port 1.2")], ids=["pin", "usb"]
)
def test_a_normally_closed_switch_is_named(make_table, control, name):
    table = make_table()
    throw(table, control, True)
    begin(table)
    table.wait(2)
    slap(table, PINS[0])
    for closed in (False, True):
        throw(table, control, closed)
        table.wait(0.2)
    assert f"Button 2 ({name}) is closed when nobody presses it" in table.words()
    table.wait(2)
    assert f"Button 2 ({name}) is closed when nobody presses it" in press(table, "stop")


def test_with_no_gpio_it_speaks_of_none(make_table):
    table, seen = make_table("gpio = off"), ""
    begin(table)
    while table.scene.name == "selftest":
        seen += press(table, "no")
    assert ("GPIO" in seen, "encoder's USB plug" in seen) == (False, True)


def test_any_slaps_give_wiring_that_stands_and_a_second_run_changes_nothing():
    rng, pool = Random(1), [*PINS, *ODD, *TWINS, *(Control("button", str(n), "9") for n in range(4, 8))]
    settings = SCHEMA.defaults
    for _ in range(300):
        count = rng.randint(1, 6)
        heard = dict(zip(rng.sample(range(6), count), rng.sample(pool, count), strict=True))
        values, clashes = settle(SCHEMA, SCHEMA.values(settings) | dict(bind(heard, settings)))
        settings = SCHEMA.snapshot(values)
        assert not clashes
        assert {seat: Wiring(settings).seat_of(control) for seat, control in heard.items()} == {
            s: s for s in heard
        }
        assert not bind(heard, settings)


@pytest.mark.parametrize(
    "viewport", [Viewport(1920, 1080), Viewport(720, 1280), Viewport(800, 480, 180)], ids=str
)
def test_four_shaky_touches_undo_any_mirror_turn_or_offset(viewport):
    rng = Random(2)
    for lie in PLAIN_MAPS.values():
        for error in (lie, lie.then(TouchMap(0.85, 0, 0.1, 0, 0.9, -0.04))):
            in_force = rng.choice(list(PLAIN_MAPS.values()))

            def felt(point, through, error=error):
                return viewport.from_share(error.then(through).place(viewport.to_share(point)))

            touches = [felt(c.moved(rng.uniform(-20, 20), rng.uniform(-20, 20)), in_force) for c in CORNERS]
            found = calibrate(touches, in_force, viewport)
            assert (found == lie.inverse()) == (error is lie)
            for point in (CENTRE, *CORNERS):
                assert felt(point, found) == pytest.approx(point, abs=AIM / 2)


@pytest.mark.parametrize(
    "touches", [[CENTRE] * 4, [*CORNERS[:3], CENTRE], [CORNERS[i] for i in (0, 1, 3, 2)]]
)
def test_touches_that_make_no_rectangle_change_nothing(touches):
    assert calibrate(touches, NORMAL, Viewport(1920, 1080)) is None


def test_a_mirrored_panel_and_an_unknown_encoder_are_set_up_from_one_button_pin_and_all(make_table):
    table, control = make_table("pin = 2468", saving=True), ODD[0]
    table.screen.panel_error = TouchMap(0, -0.9, 0.9, 1, 0, 0.02)
    slap(table, control, seconds=RING_FULL + 0.5)
    for key in (*(("key", digit) for digit in "2468"), "ok", "selftest"):
        choose(table, control, key)
        table.slap(3) if key != "selftest" else None  # a child at another seat moves nothing
    wire(table, ODD)
    touch_stars(table)
    say_yes_to_all(table)
    assert "[hardware] touch = " in table.words()
    table.restart()
    table.use(("tile", "rally"))
    assert (table.scene.name, table.kiosk.live.settings.table.pin) == ("join", "2468")


def test_a_correction_that_then_misses_is_not_kept(make_table):
    table = make_table()
    begin(table)
    slap(table, *PINS)
    for corner in CORNERS[::-1]:  # the wrong corners, which look like a mirror
        table.touch(corner)
    touch_stars(table)
    assert ("still miss" in table.words(), table.kiosk.outputs.settings.hardware.touch) == (True, NORMAL)


@pytest.mark.parametrize("seconds", [RING_FULL - 0.5, RING_GOES + 0.5, 100])
def test_a_shorter_hold_or_a_stuck_button_opens_no_gate(make_table, seconds):
    table = make_table()
    table.slap(0, seconds)
    assert table.scene.name == "home"


def test_a_child_who_opens_the_gate_by_button_is_not_kept_there_by_slapping(make_table):
    table = make_table()
    table.slap(0, RING_FULL + 0.5)
    assert table.scene.name == "gate"
    for _ in range(32):
        table.slap(0) if table.scene.name == "gate" else None
        table.wait(0.8)
    assert table.scene.name == "home"


def test_in_a_game_a_held_button_opens_no_gate(make_table):
    table = make_table()
    table.start("domino", 2)
    table.slap(0, RING_FULL + 0.5)
    assert table.scene.name == "domino"
