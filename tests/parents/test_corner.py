"""The gate, the corner, and the moon going to bed."""

from datetime import datetime, time

import pytest

from moontable.parents.screens.dials import DIALS
from moontable.parents.screens.keypad import NUMBER_WORDS
from moontable.settings.sections import ScreenSettings, Settings, TimeSettings


def enter_corner(table, pin=None):
    table.use("gear")
    digits = {str(word): digit for digit, word in NUMBER_WORDS.items()}
    table.type(pin or [digits[word] for word in table.words().replace(",", "").split() if word in digits])
    assert table.scene.name == "corner"


def test_the_gear_needs_a_hold_and_the_gate_closes_by_itself(make_table):
    table = make_table()
    table.touch(table.layout.targets["gear"].box.centre, seconds=2.5)
    assert table.scene.name == "home"
    table.use("gear")
    table.type("12345")
    assert table.scene.name == "gate"
    table.wait(31)
    assert table.scene.name == "home"


def test_the_corner_changes_settings_that_outlive_the_power(make_table):
    table = make_table(saving=True)
    enter_corner(table)
    for key in (("volume", "–"), ("brightness", "–"), ("language", "+")):
        table.use(key)
    assert "Lautstärke" in table.words()
    table.restart()
    assert table.speaker.configuration == {"volume": 50, "voice": True, "language": "de"}
    assert table.kiosk.live.settings.screen.brightness == 70


def test_a_time_limit_asks_for_a_pin_which_is_then_the_gate(make_table):
    table = make_table()
    enter_corner(table)
    table.use(("play_minutes", "+"))
    for digits in ("012", "0123", "9999", "0123"):
        table.type(digits)
        assert (table.scene.name, table.kiosk.live.settings.time.play_minutes) == ("new-pin", None)
    table.type("0123")
    assert table.kiosk.live.settings.time.play_minutes == 10
    table.use("done")
    enter_corner(table, "0123")


def test_wrong_pins_bring_a_delay_that_pulling_the_plug_does_not_end(make_table):
    table = make_table("pin = 2468", saving=True)
    table.use("gear")
    for _ in range(3):
        table.type("1111")
    table.restart()
    table.use("gear")
    assert "ok" not in table.layout.targets
    table.wait(15)
    table.type("2468")
    assert table.scene.name == "corner"


@pytest.mark.parametrize(
    ("key", "settings", "down", "up"),
    [
        ("brightness", Settings(screen=ScreenSettings(brightness=75)), 70, 80),
        ("brightness", Settings(screen=ScreenSettings(brightness=10)), 10, 20),
        ("play_minutes", Settings(time=TimeSettings(play_minutes=5)), None, 10),
        ("play_minutes", Settings(time=TimeSettings(play_minutes=500)), 120, 120),
        ("bedtime", Settings(time=TimeSettings(bedtime=time(19, 20))), time(19, 15), time(19, 30)),
    ],
)
def test_a_dial_steps_from_whatever_the_file_says(key, settings, down, up):
    dial = next(dial for dial in DIALS if dial.key == key)
    assert (dial.turned(settings, -1), dial.turned(settings, 1)) == (down, up)


def test_the_game_in_progress_is_finished_and_then_the_moon_rests(make_table):
    table = make_table("play_minutes = 1\nrest_minutes = 10", saving=True)
    table.children.play("rally", 3)
    assert "again" not in table.layout.targets
    table.wait(12)
    assert "story-last" in table.speaker.said
    table.wait(table.scene.story.seconds + 6)
    assert (table.scene.name, table.speaker.said[-1], table.speaker.sounds[-1]) == (
        "bedtime",
        "goodnight",
        "lullaby",
    )
    table.restart()
    assert table.scene.name == "bedtime"
    table.wait(65)
    assert table.kiosk.sleep.asleep
    table.wait(540)
    table.slap(0)
    assert table.scene.name == "home"


def test_bedtime_ten_more_minutes_and_wake(make_table):
    table = make_table("bedtime = 19:00\nsleep_minutes = off")
    table.clock.wall = datetime(2026, 5, 1, 19, 5)
    table.wait(2)
    table.use("home")  # from the last story
    assert table.scene.name == "bedtime"
    enter_corner(table)
    table.use("more")
    table.use("done")
    table.wait(590)
    assert table.scene.name == "home"
    table.wait(15)
    assert table.scene.name == "bedtime"
    table.clock.wall = datetime(2026, 5, 2, 7, 0)
    table.wait(2)
    assert table.scene.name == "home"


def test_with_no_clock_to_trust_bedtime_waits_and_the_parent_is_told(make_table):
    table = make_table("bedtime = 19:00")
    table.clock.wall, table.clock.is_trusted = datetime(2026, 5, 1, 20, 0), False
    table.wait(2)
    table.use("sign")
    assert "doesn't know the time" in table.words()
    enter_corner(table)
    for key in ("clock", (60, "+"), (10, "–"), "ok", "done"):
        table.use(key)
    table.wait(1)
    assert (f"{table.clock.wall:%H:%M}", table.scene.name, table.kiosk.faults.notices) == (
        "20:50",
        "bedtime",
        [],
    )


def test_switching_off_takes_two_touches(make_table):
    table, asked = make_table(), []
    table.kiosk.devices.host.switch_off = lambda: asked.append(True)
    enter_corner(table)
    table.use("off")
    assert asked == []
    table.use("off")
    assert asked == [True]


def test_the_self_test_lights_each_pin_and_names_the_ones_to_check(make_table):
    table = make_table()
    enter_corner(table)
    table.use("selftest")
    table.screen.usb(9, closed=True)
    table.slap(2)
    assert "USB button 9. That was the button of seat 3" in table.words()
    for seat in range(6):
        table.wait(21) if seat == 1 else table.slap(seat)
    for seat in range(6):
        assert table.pins.lamps() == {seat}
        table.use("no" if seat == 3 else "yes")
    for face in range(1, 7):
        assert table.pins.die() == face
        table.use("no" if face == 3 else "yes")
    for _ in range(4):
        table.use("star")
    assert table.speaker.sounds[-1] == "lullaby"
    table.slap(0)
    assert "Problems: 3" in table.words()
    assert all(advice in table.words() for advice in ("GPIO 6 ", "GPIO 23,", "GPIO 12, 13."))
