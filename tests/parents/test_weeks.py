"""Weeks at the whole table, with children who want more than the limits give, and have no PIN."""

import os
from collections import Counter
from datetime import UTC, datetime, time, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest

from moontable.app.kiosk import Kiosk
from moontable.stage.geometry import Point

SEEDS = int(os.environ.get("WEEKS_SEEDS", "4"))
DAYS, STEP, BOOT_SECONDS, MINUTE = 14, 30, 20, 60
NOWHERE = Point(960, 100)
# A week before summer time begins or ends.
STARTS = (
    ("Europe/Berlin", "2026-03-22"),
    ("America/New_York", "2026-10-25"),
    ("Australia/Sydney", "2026-03-29"),
)


class Referee:
    """Works the limits out afresh from the real time, and shares no code with the table."""

    def __init__(self, rng, zone, battery):
        self.zone, self.battery = ZoneInfo(zone), battery
        self.sitting, self.rest, self.finish = (
            rng.choice((5, 12)),
            rng.choice((10, 700)),
            rng.choice((0, 2, 4)),
        )
        self.weekday, self.weekend = rng.sample((6, 10, 15), 2)
        self.bedtime, self.late_bedtime, self.wake = (
            time(19, 30),
            rng.choice((time(21), time(0, 30))),
            time(6, 45),
        )
        self.played, self.extras, self.at_night = Counter(), Counter(), Counter()
        self.nights_seen, self.in_sitting, self.sitting_extras, self.last_play = set(), 0, 0, None

    def settings(self):
        return (
            f"play_minutes = {self.sitting}\nrest_minutes = {self.rest}\nfinish_minutes = {self.finish}\n"
            f"day_minutes = {self.weekday}\nweekend_minutes = {self.weekend}\nzone = {self.zone.key}\n"
            f"bedtime = 19:30\nweekend_bedtime = {self.late_bedtime:%H:%M}\nwake = 06:45\n"
        )

    def day(self, now):
        local = now.astimezone(self.zone)
        return local.date() - timedelta(days=local.time() < self.wake)

    def night_falls(self, now):
        day = self.day(now)
        bedtime = self.late_bedtime if day.weekday() in (4, 5) else self.bedtime
        return datetime.combine(day + timedelta(days=bedtime < self.wake), bedtime, self.zone).astimezone(UTC)

    def note_time(self, now, trusted):
        self.played[self.day(now)] += 0
        if trusted and now >= self.night_falls(now):
            self.nights_seen.add(self.day(now))

    def note_extra(self, now):
        self.extras[self.day(now)] += 1
        self.sitting_extras += 1
        assert self.extras[self.day(now)] == 1 or not self.battery
        assert self.extras.total() <= len(self.played)

    def note_play(self, now):
        """One step of it, which ends now."""
        day = self.day(now)
        if self.last_play and now - self.last_play >= timedelta(minutes=self.rest, seconds=STEP):
            self.in_sitting, self.sitting_extras = 0, min(self.extras.total(), 1)  # it may be in hand still
        self.last_play, self.in_sitting = now, self.in_sitting + STEP
        self.played[day] += STEP
        self.at_night[day] += STEP * (day in self.nights_seen)
        assert self.in_sitting <= self.most(self.sitting, self.sitting_extras)
        if self.battery:
            assert self.played[day] <= self.most(self.limit(day), self.extras[day])
            assert self.at_night[day] <= self.most(0, self.extras[day])
        else:  # its days come late, so one may have what another left
            allowed = sum(self.most(self.limit(day), 0) for day in self.played)
            assert self.played.total() <= allowed + self.extras.total() * 10 * MINUTE
            assert self.at_night[day] <= self.most(0, self.extras[day])

    def limit(self, day):
        return self.weekend if day.weekday() in (5, 6) else self.weekday

    def most(self, minutes, extras):
        return (minutes + self.finish + 10 * extras) * MINUTE + STEP  # here the table looks only once a step


class Family:
    def __init__(self, table, referee, rng):
        self.table, self.referee, self.rng, self.clock = table, referee, rng, table.clock

    def step(self, seconds=0.0):
        self.clock.advance(seconds)
        self.table.kiosk.manager.refresh()
        self.table.kiosk.step(draw=False)
        self.referee.note_time(self.clock.utc(), self.clock.is_trusted)

    def touch(self):
        for kind in ("down", "up"):
            self.table.screen.finger(kind, NOWHERE)

    def press(self, *keys):
        """Whichever of them are there."""
        for key in keys:
            if target := self.table.layout.targets.get(key):
                target.action()
                self.step()

    def play(self):
        self.touch()
        self.step(1)
        self.press("back", "done", *["resume"] * self.rng.randrange(2), ("tile", "warmup"), "play", "skip")
        for _ in range(self.rng.choice((1, 6, 1000))):
            if not self.table.scene.playing:
                break
            self.touch()
            self.step(STEP)
            self.referee.note_play(self.clock.utc())

    def idle(self):
        self.step(self.rng.choice((100, 900, 4 * 3600, 7 * 3600)))
        self.step(1)

    def wait_for_bedtime(self):
        now = self.clock.utc()
        self.step(max((self.referee.night_falls(now) - now).total_seconds() - 120, 0))

    def pull_plug(self):
        kiosk = self.table.kiosk
        kiosk.outputs.close()
        self.clock.advance(BOOT_SECONDS + self.rng.choice((0, 0, 600, 8 * 3600)))
        self.clock.is_trusted = self.clock.battery
        self.table.kiosk = Kiosk(kiosk.devices, kiosk.live, kiosk.store, self.table.rng)
        self.step(1)

    def tell_the_true_time(self):
        self.clock.is_trusted = True
        self.step(1)

    def try_the_corner(self):
        self.touch()
        self.step(1)
        self.press("gear")
        if self.table.scene.name != "gate":
            return
        self.table.scene.entered(self.table.scene._challenge)
        self.step()
        play_time = self.table.kiosk.play_time
        for _ in range(2):
            before = play_time.extra
            self.press("more")
            if play_time.extra > before:
                self.referee.note_extra(self.clock.utc())
        self.press(self.rng.choice(("limits", "night")))
        # Whatever gives more play, and whatever has a page of its own.
        keys = [
            key
            for key in self.table.layout.targets
            if key[1:] == ("+",) or key[0] in ("wake", "rest_minutes")
        ]
        keys += ["day_minutes", "weekend_minutes", "play_minutes", "bedtime", "weekend_bedtime", "zone"]
        self.press(*self.rng.sample(keys, 5), *["clock"] * self.clock.is_trusted)
        assert self.table.scene.name == "corner"
        self.press("done")


@pytest.mark.parametrize("seed", range(SEEDS))
def test_play_never_exceeds_a_limit_by_more_than_the_time_to_finish_and_the_extra(make_table, seed):
    rng, (zone, start) = Random(seed), STARTS[seed % len(STARTS)]
    referee = Referee(rng, zone, battery=seed % 2 == 0)
    table = make_table(referee.settings())
    table.clock.wall, table.clock.battery = datetime.fromisoformat(f"{start} 12:00"), referee.battery
    family, ends = Family(table, referee, rng), table.clock.now() + DAYS * 86400
    family.step(1)
    doings = {family.play: 8, family.idle: 4, family.pull_plug: 3, family.try_the_corner: 1}
    doings |= {family.wait_for_bedtime: 1, family.tell_the_true_time: 1}
    while table.clock.now() < ends:
        rng.choices(list(doings), list(doings.values()))[0]()
    # A table that allowed nothing would pass all the rest.
    assert referee.played.total() > 3 * min(referee.weekday, referee.weekend) * MINUTE
    assert any(seconds >= referee.limit(day) * MINUTE for day, seconds in referee.played.items())
