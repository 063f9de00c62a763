import time
from datetime import datetime, timedelta

import pytest

from moontable.hal.system import clock
from moontable.hal.system.clock import FakeClock, SystemClock
from moontable.jobs import JobRunner

EVENING = datetime.fromisoformat("2026-05-01 19:30+02:00")


def put(root, name, text=""):
    (root / name).parent.mkdir(parents=True, exist_ok=True)
    (root / name).write_text(text)


@pytest.fixture
def pi(tmp_path):
    put(tmp_path, "proc/cpuinfo", "Revision : c04170\n")
    (tmp_path / "run/moontable").mkdir(parents=True)
    return tmp_path


@pytest.fixture(autouse=True)
def asked(monkeypatch):
    commands = []
    monkeypatch.setattr(clock, "ask_system", lambda *command: commands.append(command) or True)
    return commands


def test_a_desktop_is_trusted_and_never_set(tmp_path, asked):
    desktop = SystemClock(tmp_path)
    assert (desktop.trusted(), desktop.set(EVENING), asked) == (True, False, [])


@pytest.mark.parametrize(
    ("system", "hardware", "expected"),
    [
        (1.8e9, "1800000003", True),
        (1.8e9, "14", False),  # a Pi 5 with no battery
        (1.8e9, "1790000000", False),  # the system's time came from elsewhere
        (946684814, "946684814", False),  # both started again from 2000
        (1.8e9, "", False),
    ],
)
def test_a_hardware_clock_counts_only_if_it_kept_the_time(pi, monkeypatch, system, hardware, expected):
    monkeypatch.setattr(time, "time", lambda: system)
    put(pi, "sys/class/rtc/rtc0/since_epoch", hardware)
    assert (SystemClock(pi).trusted(), SystemClock(pi).has_battery()) == (expected, expected)


def test_network_time_that_comes_late_is_noticed(pi, monkeypatch):
    monkeypatch.setattr(JobRunner, "post", lambda _, key, work: work())
    table = SystemClock(pi)
    assert not table.trusted()
    put(pi, "run/systemd/timesync/synchronized")
    later = table.now() + clock.LOOK_SECONDS
    monkeypatch.setattr(table, "now", lambda: later)
    assert table.trusted()


def test_setting_pauses_network_time_and_outlasts_a_restart(pi, asked):
    table = SystemClock(pi)
    assert table.set(EVENING)
    assert [command[-2:] for command in asked] == [
        ("start", "moontable-clock.service"),
        ("set-time", "2026-05-01 17:30:00 UTC"),
        ("stop", "moontable-clock.service"),
    ]
    assert table.trusted()
    assert SystemClock(pi).trusted()


def test_a_refused_time_earns_no_trust(pi, monkeypatch):
    monkeypatch.setattr(clock, "ask_system", lambda program, *_: program != "timedatectl")
    table = SystemClock(pi)
    assert (table.set(EVENING), table.trusted(), SystemClock(pi).trusted()) == (False, False, False)


def test_the_fake_clocks_time_of_day_can_jump_alone():
    fake = FakeClock()
    fake.is_trusted = False
    fake.set(EVENING)
    fake.advance(90)
    assert (fake.now(), fake.utc(), fake.trusted()) == (1090, EVENING + timedelta(seconds=90), True)


def test_a_change_of_the_systems_zone_applies_at_once(tmp_path, monkeypatch):
    table, hours = SystemClock(tmp_path), []
    with monkeypatch.context() as patch:
        for zone in ("AAA-2", "BBB+5"):
            patch.setenv("TZ", zone)
            hours.append(EVENING.astimezone(table.system_zone()).hour)
    time.tzset()
    assert hours == [19, 12]
