"""The corner's changes outlast a restart, and no fault of the disk stops the table."""

import datetime
import errno
import json
import os
from pathlib import Path

import pytest

from moontable.checksummed import unsealed
from moontable.games.registry import SCHEMA
from moontable.settings import default_text

FIRST_RELEASE = Path(__file__).parent / "fixtures" / "corner-v1.json"


def store(table, content):
    table.state.mkdir(exist_ok=True)
    table.stored.write_bytes(content)


def test_the_first_releases_file_opens(table):
    """Never edit that fixture: tables have files like it."""
    store(table, FIRST_RELEASE.read_bytes())
    settings = table.switch_on("pin = reset\nplay_minutes = 45").settings
    assert (settings.table.language, settings.table.pin) == ("pl", "0420")
    assert (settings.sound.volume, settings.screen.brightness) == (25, 10)
    assert settings.time.play_minutes is None
    assert (settings.time.bedtime, settings.time.wake) == (datetime.time(19, 15), datetime.time(6, 30))


def test_nothing_is_written_unless_something_changed(table, monkeypatch):
    table.switch_on(default_text(SCHEMA)).change("sound", "volume", 60)
    assert not table.state.exists()
    table.live.change("time", "bedtime", datetime.time(7, 30))
    assert table.stored.stat().st_mode & 0o777 == 0o600
    monkeypatch.setattr(os, "fsync", lambda _: pytest.fail("wrote again"))
    table.switch_on().change("time", "bedtime", datetime.time(7, 30))
    assert not table.edit(default_text(SCHEMA) + "# a note")


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"\xff\0",
        b"[]",
        b"[" * 100_000,
        b'{"version": "2"}',
        b'{"version": 0, "changes": {}, "seen": {}}',
        b'{"version": 1, "changes": [], "seen": {}}',
        b'{"version": 1, "chang3s": {}, "seen": {}}',
    ],
    ids=lambda content: repr(content[:45]),
)
def test_a_damaged_file_is_set_aside(table, content):
    for _ in range(2):
        store(table, content)
        table.switch_on("").change("sound", "volume", 10)
    assert [aside.read_bytes() for aside in table.state.glob("*damaged*")] == [content, content]
    assert table.switch_on().settings.sound.volume == 10


def test_a_newer_releases_file_is_left_untouched(table):
    store(table, b'{"version": 2, "anything": []}')
    table.switch_on("volume = 5").change("sound", "volume", 10)
    assert table.live.settings.sound.volume == 10
    assert [file.read_bytes() for file in table.state.iterdir()] == [b'{"version": 2, "anything": []}']


def test_what_a_later_release_added_is_kept_and_costs_nothing_else(table, caplog):
    changes = {"table.pin": "0420", "time.zone": "Mars", "table.language": "sv", "screen.brightness": [5]}
    document = {"version": 1, "changes": changes, "seen": {"time.zone": "Venus"}, "wiring": {"seat1": 4}}
    store(table, json.dumps(document).encode())
    settings = table.switch_on("").settings
    assert (settings.table.pin, settings.table.language, settings.screen.brightness) == ("0420", "en", 80)
    table.live.change("sound", "volume", 10)
    written = {name: part for name, part in unsealed(table.stored.read_bytes()).items() if part}
    assert written == {**document, "changes": {**changes, "sound.volume": "10"}}
    assert list(table.state.iterdir()) == [table.stored]
    assert "table.language" in caplog.text


def test_an_unreadable_value_that_is_replaced_never_comes_back(table):
    store(table, b'{"version": 1, "changes": {"table.language": "sv"}, "seen": {}}')
    table.switch_on("").change("table", "language", "de")
    table.edit("language = fr")
    assert json.loads(table.stored.read_text())["changes"] == {}


def test_resetting_the_pin_wipes_an_unreadable_one_too(table):
    store(table, b'{"version": 1, "changes": {"table.pin": "sha256:ab"}, "seen": {}}')
    table.switch_on("pin = reset")
    assert json.loads(table.stored.read_text())["changes"] == {}


def test_a_full_disk_keeps_the_old_file_and_saves_later(table, monkeypatch, caplog):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    table.switch_on("").change("sound", "volume", 10)
    before = table.stored.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        table.live.change("sound", "volume", 20)
    assert (table.live.settings.sound.volume, table.stored.read_bytes()) == (20, before)
    assert "No space left" in caplog.text
    table.live.change("screen", "brightness", 50)
    assert table.switch_on().settings.sound.volume == 20


def test_a_state_folder_that_cannot_be_made(table):
    table.state.write_text("a file is in the way")
    table.switch_on("").change("sound", "volume", 10)
    assert table.live.settings.sound.volume == 10
