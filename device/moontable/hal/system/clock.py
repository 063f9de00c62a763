"""The time, and whether to believe it. Offline and without a battery, a Pi wakes up in the past."""

import logging
import os
import time
from datetime import UTC, datetime, timedelta, tzinfo
from pathlib import Path

from moontable.hal.system.board import is_pi
from moontable.hal.system.host import ask_system
from moontable.jobs import JobRunner

log = logging.getLogger(__name__)

# /run outlives a restart of the service, but not a power cut.
SET_BY_HAND = "run/moontable/clock-set"
SET_BY_NETWORK = "run/systemd/timesync/synchronized"
BATTERY_CLOCKS = "sys/class/rtc"
# A clock that lost its power starts again from 1970 or 2000.
EARLIEST = datetime(2025, 1, 1, tzinfo=UTC).timestamp()
AGREEMENT_SECONDS = 120
LOOK_SECONDS = 10
# timedated refuses a time while network time is on, even offline. This unit holds it off.
NETWORK_TIME_PAUSE = "moontable-clock.service"


class SystemClock:
    """The real `Clock`. On a desktop it is always trusted."""

    def __init__(self, root: Path = Path("/")) -> None:
        self._root = root
        self._is_table = is_pi(root / "proc")
        self._trusted = self._has_battery = not self._is_table
        self._next_look = self.now() + LOOK_SECONDS
        self._looker = JobRunner("clock")
        self._look()

    def now(self) -> float:
        return time.monotonic()

    def utc(self) -> datetime:
        return datetime.now(UTC)

    def system_zone(self) -> None:
        if hasattr(time, "tzset"):
            time.tzset()  # or the C library keeps the zone that the process started in

    def has_battery(self) -> bool:
        return self._has_battery

    def trusted(self) -> bool:
        # The network or a clock's driver may come late, and a broken I2C bus is slow to say so.
        if not self._trusted and self.now() >= self._next_look:
            self._next_look = self.now() + LOOK_SECONDS
            self._looker.post("look", self._look)
        return self._trusted

    def set(self, when: datetime) -> bool:
        if not self._is_table:
            return False
        ask_system("systemctl", "--no-ask-password", "start", NETWORK_TIME_PAUSE)
        done = ask_system(
            "timedatectl", "--no-ask-password", "set-time", f"{when.astimezone(UTC):%Y-%m-%d %H:%M:%S} UTC"
        )
        ask_system("systemctl", "--no-ask-password", "--no-block", "stop", NETWORK_TIME_PAUSE)
        if done:
            self._trusted = True
            try:
                (self._root / SET_BY_HAND).touch()
            except OSError as error:
                log.warning("A restart will forget that the clock was set: %s", error)
        return done

    def _look(self) -> None:
        if self._trusted:
            return
        marks = (self._root / SET_BY_HAND, self._root / SET_BY_NETWORK)
        was_set = any(map(os.path.exists, marks))  # which never raises, as Path's can
        # Setting the time sets a clock that has no battery too, so only one that was right by itself counts.
        self._has_battery = not was_set and any(map(_kept_time, (self._root / BATTERY_CLOCKS).glob("rtc*")))
        if was_set or self._has_battery:
            self._trusted = True


def _kept_time(clock: Path) -> bool:
    """Every Pi 5 has a clock, battery or no, so its presence proves nothing."""
    try:
        seconds = int((clock / "since_epoch").read_text())  # a DS3231 that has stopped refuses
    except (OSError, ValueError):
        return False
    return seconds > EARLIEST and abs(seconds - time.time()) < AGREEMENT_SECONDS


class FakeClock:
    """Stands still until it is advanced. For the demo and the tests."""

    def __init__(self, start: float = 1000.0) -> None:
        self._now = start
        self.wall = datetime(2026, 3, 14, 10, 0)  # in UTC
        self.zone: tzinfo = UTC
        self.is_trusted = self.battery = True

    def advance(self, seconds: float) -> None:
        self._now += seconds
        self.wall += timedelta(seconds=seconds)

    def now(self) -> float:
        return self._now

    def utc(self) -> datetime:
        return self.wall.replace(tzinfo=UTC)

    def system_zone(self) -> tzinfo:
        return self.zone

    def has_battery(self) -> bool:
        return self.battery

    def trusted(self) -> bool:
        return self.is_trusted

    def set(self, when: datetime) -> bool:
        self.wall = when.astimezone(UTC).replace(tzinfo=None)
        self.is_trusted = True
        return True
