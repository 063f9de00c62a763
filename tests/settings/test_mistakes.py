"""A mistake names its line, what is allowed and any sure fix, and costs only that setting."""

import datetime
import os
import re
from dataclasses import replace
from pathlib import Path

import pytest

from moontable.games.registry import SCHEMA
from moontable.settings import read_file
from moontable.settings.reader.source import LARGEST_FILE

ONLY_CALM = replace(SCHEMA.defaults, table=replace(SCHEMA.defaults.table, calm=True))

MISTAKES = [
    ("volum = 30", "volume, voice, captions, music", "volume"),
    ("volum = loud", "volume, voice, captions, music", None),
    ("bedtme = off", "story_minutes, bedtime, weekend_bedtime", "bedtime"),
    ("colour = red", "volume, voice, captions, music", None),
    ("[sond]", "[sound], [screen]", "[sound]"),
    ("volume = 120", "0 to 100", "volume = 100"),
    ("volume = 600", "0 to 100", None),
    ("volume = -5", "0 to 100", None),
    ("volume = –5", "0 to 100", None),
    ("volume = 0.6", "whole number", None),
    ("volume = off", "0 to 100", "volume = 0"),
    ("volume = 30 min", "0 to 100", None),
    ("volume = 3²", "0 to 100", None),
    ("volume =", "0 to 100", None),
    ("volume 30", "must be a setting", "volume = 30"),
    ("play minutes off", "must be a setting", None),
    ("brightness = 0", "10 to 100", "brightness = 10"),
    ("inches = nan", "3 to 100", None),
    ("inches = " + "9" * 200, "3 to 100", None),
    ("play_minutes = 0", "1 to 1440, or off", None),
    ("play_minutes = 1,000", "1 to 1440", None),
    ("bedtime = 19.5", "19:30 or 7:30 pm", None),
    ("bedtime = 25:00", "19:30 or 7:30 pm", None),
    ("bedtime = 07:00", "[time] wake can't both be 07:00", None),
    ("wake = off", "07:30", None),
    ("voice = -1", "yes or no", None),
    ("mist = noo", "yes or no", "mist = no"),
    ("level = hrad", "easy, normal or hard", "level = hard"),
    ("language = Germn", "en, de, fr", "language = de"),
    ("zone = Madird", "Europe/Berlin", "zone = Europe/Madrid"),
    ("rotate = -90", "auto, 0, 90, 180 or 270", None),
    ("die_pins = 12, 13, 16, 16", "four different", None),
    ("little = yes", "belongs to a seat", None),
    ("device = " + "speaker " * 99, "must be a setting", None),
]


@pytest.mark.parametrize(("line", "allowed", "fix"), MISTAKES, ids=lambda text: str(text)[:20])
def test_a_mistake(reading_of, line, allowed, fix):
    reading = reading_of(f"[sound]\n\n{line}\ncalm = yes\n")
    [problem] = map(str, reading.problems)
    assert problem.startswith("Line 3: ")
    assert allowed in problem
    assert re.findall('Try "(.*)"', problem) == [fix] * bool(fix)
    assert reading.settings == ONLY_CALM


@pytest.mark.parametrize(
    "line", ["volum = 30", "volum: 30", "volume 30", "volume 300", "bedtime 19:30", "calm yes"]
)
def test_a_try_at_a_setting_is_not_taken_for_a_title(reading_of, line):
    reading = reading_of(f"{line}\n[table]\ncalm = yes\n")
    assert [problem.line for problem in reading.problems] == [1]


def test_a_key_given_twice_keeps_its_default(reading_of):
    reading = reading_of("[sound]\nvolume = 10\ncalm = yes\n[table]\nVolume = 20\nvolume = 30\n")
    assert [problem.line for problem in reading.problems] == [5, 6]
    assert "line 2" in str(reading.problems[0])
    assert reading.settings == ONLY_CALM


def test_lines_under_an_unknown_seat_reach_no_other_seat(reading_of):
    reading = reading_of("[seat6]\n[seat7]\nlittle = yes\ncalm = yes\n")
    assert [problem.line for problem in reading.problems] == [2, 3]
    assert reading.settings == ONLY_CALM


@pytest.mark.parametrize(
    "line",
    ["pin = 739", "pin = 739 15", "pin = 739150462", "pin 7391", "7391", "pni = 7391", "pin 7391 =", "[7391]",
     "volume = 7391", "level = easy pin = 7391", "pin = 7391\npin = 7391", "pin 739:"],
)  # fmt: skip
def test_a_pin_is_never_repeated(reading_of, line):
    [problem] = reading_of(f"[table]\n{line}\n").problems
    assert "739" not in str(problem)


def test_two_seats_may_swap_their_pins(reading_of):
    reading = reading_of("[seat1]\nbutton_pin = 6\nusb_button = 2\n[seat2]\nbutton_pin = 5\nusb_button = 1\n")
    assert reading.problems == ()
    assert [(seat.button_pin, seat.usb_button) for seat in reading.settings.seats[:2]] == [(6, 2), (5, 1)]


@pytest.mark.parametrize(
    ("text", "lines", "buttons"),
    [
        ("[seat1]\nbutton_pin = 6\n[seat2]\nbutton_pin = 6", [2], [5, 6, 7]),
        ("[seat1]\nbutton_pin = 12", [2], [5, 6, 7]),
        ("[seat1]\nbutton_pin = 12\ndie_pins = none", [], [12, 6, 7]),
        ("[seat3]\nbutton_pin = 4\n[seat1]\nbutton_pin = 4", [4], [5, 6, 4]),
        ("[seat1]\nbutton_pin = 6\n[seat2]\nbutton_pin = 7\n[seat3]\nbutton_pin = 99", [2, 4, 6], [5, 6, 7]),
    ],
)
def test_two_things_on_one_pin(reading_of, text, lines, buttons):
    reading = reading_of(text)
    assert [problem.line for problem in reading.problems] == lines
    assert [seat.button_pin for seat in reading.settings.seats[:3]] == buttons


def test_wake_gives_way_to_bedtime(reading_of):
    reading = reading_of("bedtime = 19:00\nwake = 7 pm\n")
    assert [problem.line for problem in reading.problems] == [2]
    assert (reading.settings.time.bedtime, reading.settings.time.wake) == (
        datetime.time(19),
        datetime.time(7),
    )


@pytest.mark.parametrize(
    ("content", "clue"),
    [
        (b"{\\rtf1\\ansi\n[sound]\\\nvolume = 30\n}", "(RTF) must be plain text"),
        (b"PK\x03\x04\x14\x00word/document.xml", "(Word, ZIP) must be plain text"),
        (b"\0" * 4096, "must be plain text"),
        (b"volume = 30\n".ljust(LARGEST_FILE + 1, b"#"), "over 1 MiB"),
        (b"milk\neggs\n", "has no settings"),
    ],
    ids=["rtf", "docx", "zeros", "too big", "another text"],
)
def test_a_file_of_the_wrong_kind(reading_of, content, clue):
    reading = reading_of(content)
    assert [clue in str(problem) for problem in reading.problems] == [True]
    assert reading.settings == SCHEMA.defaults


def test_a_file_of_the_largest_size_is_read_to_its_end(reading_of):
    reading = reading_of(
        (b"# note\n" * LARGEST_FILE + b"\ncalm = yes")[-LARGEST_FILE:].replace(b"note", b"####")
    )
    assert (reading.settings, reading.problems) == (ONLY_CALM, ())


@pytest.mark.parametrize("line", ["x = 1\n", "[table]\n", "-\n"])
def test_reading_gives_up_on_endless_nonsense(reading_of, line):
    reading = reading_of("calm = yes\n" + line * 100_000)
    assert len(reading.problems) <= 101
    assert "too many" in str(reading.problems[-1])
    assert reading.settings == ONLY_CALM


def test_paths_that_are_not_files(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "loop").symlink_to("loop")
    for name in ["pipe", "loop", ".", "x" * 5000, "nul\0", Path(tmp_path.anchor)]:
        [problem] = read_file(SCHEMA, tmp_path / name).problems
        assert "can't be opened" in str(problem)
    [problem] = read_file(SCHEMA, tmp_path / "absent.txt").problems
    assert "no file called absent.txt" in str(problem)


@pytest.mark.parametrize(
    "name", ["moontable.txt.txt", "moontable.rtf", "moontable.txt.rtf", "moontable.docx"]
)
def test_a_copy_under_another_name_is_reported_and_not_read(path, reading_of, name):
    path.with_name(name).write_text("volume = 1")
    instead, beside = read_file(SCHEMA, path), reading_of("calm = yes")
    assert (instead.settings, beside.settings) == (SCHEMA.defaults, ONLY_CALM)
    assert instead.problems == beside.problems
    assert [f"only moontable.txt, not {name}." in str(problem) for problem in beside.problems] == [True]


def test_checking_the_misnamed_copy_itself(path):
    copy = path.with_name("moontable.txt.txt")
    copy.write_text("calm = yes")
    [problem] = read_file(SCHEMA, copy).problems
    assert "only moontable.txt," in str(problem)
