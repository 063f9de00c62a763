"""A running table follows the file, and the change that it saw last wins."""

import datetime
import os

import pytest

from moontable.games.registry import SCHEMA
from moontable.settings import LiveSettings, default_text


def file_with(**values):
    lines = default_text(SCHEMA).splitlines()
    for key, value in values.items():
        [index] = [index for index, line in enumerate(lines) if line.startswith(f"{key} =")]
        lines[index] = "" if value is None else f"{key} = {value}"
    return "\n".join(lines)


def test_an_edit_applies_within_two_seconds_whatever_its_date(table):
    live = table.switch_on(file_with(volume=40))
    assert not table.wait(1 / 8)
    before = table.path.stat()
    table.path.write_text(file_with(volume=41))
    os.utime(table.path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert table.wait(1.75)
    assert live.settings.sound.volume == 41
    assert not table.wait()


def test_the_file_is_not_read_between_looks(table, monkeypatch):
    live = table.switch_on("")
    live.poll(10)
    monkeypatch.setattr(
        "moontable.settings.layers.live.fetch", lambda *_, **__: pytest.fail("looked too soon")
    )
    assert live.next_poll == 11
    assert not live.poll(10.9)


def test_problems_come_and_go(table):
    live = table.switch_on("")
    assert table.edit("volume = loud")
    assert [problem.line for problem in live.problems] == [1]
    assert table.edit("volume = 60")
    assert live.problems == ()
    assert not table.edit("volume = 60  # only a note")


def test_no_file_is_no_problem_until_there_has_been_one(table):
    live = table.switch_on()
    assert not table.wait()
    assert (live.settings, live.problems) == (SCHEMA.defaults, ())
    table.edit("volume = 5")
    table.path.unlink()
    assert table.wait()
    assert (live.settings.sound.volume, len(live.problems)) == (5, 1)


def test_a_misnamed_file_is_noticed(table):
    live = table.switch_on()
    table.path.with_name("moontable.txt.txt").write_text("volume = 5")
    assert table.wait()
    assert "moontable.txt.txt" in str(live.problems[0])


def test_a_table_with_no_file_and_no_state_folder():
    live = LiveSettings(SCHEMA, None, None)
    live.change("sound", "volume", 10)
    assert not live.poll(1e9)
    assert (live.settings.sound.volume, live.problems) == (10, ())


@pytest.mark.parametrize("while_off", [False, True])
@pytest.mark.parametrize(
    ("text", "volume"),
    [
        (file_with(volume=50), 50),
        (file_with(volume=60), 60),
        (file_with(volume=None), 60),
        (file_with(volume="40 %", calm="yes"), 20),
        (file_with(volume=400), 20),
        (file_with(volume=40).replace("volume =", "volum ="), 20),
    ],
    ids=["new value", "the default", "line deleted", "other edits", "bad value", "bad key"],
)
def test_the_last_change_wins(table, text, volume, while_off):
    table.switch_on(file_with(volume=40)).change("sound", "volume", 20)
    table.live.change("screen", "brightness", 30)
    table.switch_on(text) if while_off else table.edit(text)
    for live in table.live, table.switch_on():
        assert (live.settings.sound.volume, live.settings.screen.brightness) == (volume, 30)


def test_an_overruled_change_does_not_come_back(table):
    table.switch_on("volume = 40").change("sound", "volume", 20)
    table.edit("volume = 50")
    assert table.switch_on("volume = 40").settings.sound.volume == 40


def test_mending_a_line_is_a_change(table):
    table.switch_on("volume = 40")
    table.edit("volume = 4o")
    table.live.change("sound", "volume", 20)
    table.edit("volume = 40")
    assert table.live.settings.sound.volume == 40


def test_a_file_caught_in_mid_save_changes_nothing(table):
    text = file_with(volume=40, level="hard")
    live = table.switch_on(text)
    live.change("sound", "volume", 20)
    for length in 0, 1000, text.index("volume = 40") + len("volume = 4"):
        table.path.write_text(text[:length])
        assert not live.poll(live.next_poll)
        table.path.write_text(text)
        assert not live.poll(live.next_poll)
    assert live.settings.sound.volume == 20


@pytest.mark.parametrize("while_off", [False, True])
@pytest.mark.parametrize("damage", [None, "", "{\\rtf1", "\0\0\0", "[table]\nlanguage = en\n[sou"])
def test_a_lost_or_broken_file_does_not_wipe_the_corner(table, damage, while_off):
    text = file_with(volume=40, pin="reset")
    table.switch_on(text).change("sound", "volume", 20)
    table.live.change("table", "pin", "0420")
    table.path.unlink() if damage is None else table.path.write_text(damage)
    table.switch_on() if while_off else table.wait(10)
    assert (table.live.settings.sound.volume, table.live.settings.table.pin) == (20, "0420")
    table.edit(text)
    assert (table.live.settings.sound.volume, table.live.settings.table.pin) == (20, "0420")


def test_reset_wipes_the_pin_once_each_time_it_appears(table):
    table.switch_on("pin = none").change("table", "pin", "1111")
    assert table.switch_on("pin = reset").settings.table.pin is None
    table.live.change("table", "pin", "2222")
    assert table.switch_on("pin = Reset\nvolume = 1").settings.table.pin == "2222"
    assert table.switch_on("pin = none").settings.table.pin == "2222"
    table.edit("pin = reset")
    assert table.live.settings.table.pin is None


def test_a_new_pin_in_the_file_replaces_the_corners(table):
    table.switch_on("pin = reset").change("table", "pin", "1111")
    assert table.switch_on("pin = 3333").settings.table.pin == "3333"


def test_with_a_pin_the_corner_can_switch_off_what_the_file_sets(table):
    table.switch_on("play_minutes = 45\npin = 2468").change("time", "play_minutes", None)
    assert table.switch_on().settings.time.play_minutes is None


def test_bedtime_stands_while_it_equals_wake(table):
    live = table.switch_on("bedtime = 19:00\npin = 2468")
    live.change("time", "wake", datetime.time(19))
    assert (live.settings.time.bedtime, len(live.problems)) == (datetime.time(19), 1)
    live.change("time", "wake", datetime.time(6))
    assert (live.settings.time.bedtime, live.problems) == (datetime.time(19), ())


@pytest.mark.parametrize(
    "change",
    [("sound", "volume", 101), ("screen", "brightness", 0), ("time", "wake", None), ("table", "pin", "12"),
     ("seat1", "button_pin", 4)],
)  # fmt: skip
def test_the_corner_cannot_set_what_the_file_could_not(table, change):
    with pytest.raises(ValueError, match=r"must be|has no setting"):
        table.switch_on("").change(*change)
    assert table.live.settings == SCHEMA.defaults
