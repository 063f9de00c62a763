"""The allowance, the rest and bedtime, through power cuts and wrong clocks."""

import json
import math
from dataclasses import replace
from datetime import datetime, time, timedelta

import pytest

from moontable.parents.playtime import PlayTime
from moontable.settings.sections import Settings, TimeSettings

MINUTE, HOUR = 60, 3600


class LimitsHarness:
    def __init__(self, at="10:00", trusted=True, ledger=None, **limits):
        self.settings = replace(Settings(), time=TimeSettings(**limits))
        self.wall, self.trusted = datetime.fromisoformat(f"2026-03-14 {at}"), trusted
        self.ledger, self.writes = ledger, 0
        self.pull_plug()

    @property
    def clock(self):
        return self.wall if self.trusted else None

    @property
    def in_bed(self):
        return self.time.over(self.settings, self.clock)

    def pull_plug(self, off_for=0):
        self.wall += timedelta(seconds=off_for)
        self.now = 7.0
        self.time = PlayTime(self.ledger, self.now)
        self._tick(0, False)

    def play(self, seconds):
        return self.wait(seconds, playing=True)

    def wait(self, seconds, playing=False):
        for done in range(0, seconds, 5):
            self._tick(min(5, seconds - done), playing)
        return self

    def note(self, closing=False):
        if ledger := self.time.take_ledger(self.clock, closing=closing):
            self.ledger, self.writes = json.loads(json.dumps(ledger)), self.writes + 1

    def _tick(self, seconds, playing):
        self.now += seconds
        self.wall += timedelta(seconds=seconds)
        self.time.advance(self.now, playing, self.settings, self.clock)
        self.note()


def test_with_no_limits_nothing_ends_and_nothing_is_written():
    table = LimitsHarness().play(3 * HOUR).wait(HOUR)
    table.note(closing=True)
    assert (table.in_bed, table.writes) == (False, 0)


@pytest.mark.parametrize("trusted", [True, False])
def test_the_allowance_counts_play_only_and_is_followed_by_the_rest(trusted):
    table = LimitsHarness(trusted=trusted, play_minutes=20).play(10 * MINUTE).wait(29 * MINUTE)
    assert not table.play(10 * MINUTE - 1).in_bed
    assert table.play(1).in_bed
    table.play(3 * MINUTE)  # they finish their game, and the rest begins after that
    assert table.wait(30 * MINUTE - 1).in_bed
    assert not table.wait(1).play(20 * MINUTE - 1).in_bed


def test_a_break_as_long_as_the_rest_renews_the_allowance():
    assert not LimitsHarness(play_minutes=20).play(19 * MINUTE).wait(30 * MINUTE).play(19 * MINUTE).in_bed


def test_a_parent_who_lifts_the_limit_ends_the_rest():
    table = LimitsHarness(play_minutes=1).play(MINUTE)
    table.settings = Settings()
    assert not table.in_bed


@pytest.mark.parametrize("trusted", [True, False])
@pytest.mark.parametrize("spell", [1, 14, 50])
def test_pulling_the_plug_again_and_again_gains_no_play(trusted, spell):
    table = LimitsHarness(trusted=trusted, play_minutes=5).play(20)
    table.note(closing=True)
    for _ in range(math.ceil(280 / spell)):
        table.pull_plug()
        table.play(spell)
    table.pull_plug()
    assert table.in_bed


def test_nor_does_it_cost_more_than_fifteen_seconds():
    table = LimitsHarness(play_minutes=5).play(61)
    table.pull_plug()
    assert not table.play(224).in_bed


@pytest.mark.parametrize(("trusted", "left"), [(True, 3), (False, 25)])
def test_time_without_power_is_rest_if_the_clock_can_be_trusted(trusted, left):
    table = LimitsHarness(trusted=trusted, play_minutes=5).play(5 * MINUTE).wait(7 * MINUTE)
    table.pull_plug(off_for=20 * MINUTE)
    assert table.wait(left * MINUTE - MINUTE - 1).in_bed
    assert not table.wait(MINUTE + 1).in_bed


def test_a_clock_that_comes_late_counts_no_minute_twice():
    table = LimitsHarness(play_minutes=5).play(5 * MINUTE)
    table.trusted = False
    table.pull_plug(off_for=10 * MINUTE)
    table.wait(10 * MINUTE).trusted = True
    assert table.wait(10 * MINUTE - 15).in_bed
    assert not table.wait(15).in_bed


def test_restarting_counts_no_minute_twice():
    table = LimitsHarness(play_minutes=5).play(5 * MINUTE)
    for _ in range(29):
        table.pull_plug(off_for=MINUTE)
    assert table.in_bed
    assert not table.wait(MINUTE).in_bed


@pytest.mark.parametrize("days", [-4000, -1, 1, 4000])
def test_a_clock_that_jumps_changes_neither_the_allowance_nor_the_rest(days):
    table = LimitsHarness(play_minutes=5).play(4 * MINUTE)
    table.wall += timedelta(days=days)
    assert not table.play(59).in_bed
    table.play(1).wait(MINUTE).wall += timedelta(days=days)
    assert table.wait(29 * MINUTE - 1).in_bed
    assert not table.wait(1).in_bed


def test_a_clock_that_went_back_while_the_power_was_off_does_not_lengthen_the_rest():
    table = LimitsHarness(play_minutes=5).play(5 * MINUTE)
    table.pull_plug(off_for=-1000 * HOUR)
    assert not table.wait(30 * MINUTE).in_bed


def test_a_table_with_no_clock_that_is_only_ever_on_briefly_still_ends_its_rest():
    table = LimitsHarness(trusted=False, play_minutes=5).play(5 * MINUTE)
    for _ in range(15):
        table.pull_plug(off_for=24 * HOUR)
        table.wait(130)
    assert not table.in_bed


@pytest.mark.parametrize(
    ("bedtime", "wake", "asleep", "awake"),
    [
        (time(19, 30), time(7), ["19:30", "23:59:59", "00:00", "06:59:59"], ["07:00", "12:00", "19:29:59"]),
        (time(0, 30), time(7), ["00:30", "06:59"], ["23:00", "00:00", "07:00"]),
        (time(0), time(7), ["00:00"], ["23:59"]),
        (time(7), time(7), [], ["06:59", "07:00", "20:00"]),
    ],
)
def test_bedtime_lasts_until_wake_and_needs_a_trusted_clock(bedtime, wake, asleep, awake):
    for at in asleep + awake:
        assert LimitsHarness(at, bedtime=bedtime, wake=wake).in_bed == (at in asleep)
        assert not LimitsHarness(at, trusted=False, bedtime=bedtime, wake=wake).in_bed


@pytest.mark.parametrize("limits", [{"play_minutes": 5}, {"bedtime": time(10, 5)}])
@pytest.mark.parametrize("early", [0, 2 * MINUTE])
def test_ten_more_minutes_run_from_when_they_are_needed(limits, early):
    table = LimitsHarness(**limits).play(5 * MINUTE - early)
    table.time.ten_more_minutes()
    table.time.ten_more_minutes()
    assert not table.play(early + 20 * MINUTE - 10).in_bed
    assert table.play(10).in_bed


def test_ten_more_minutes_survive_a_pulled_plug_but_are_not_stretched_by_it():
    table = LimitsHarness("20:00", bedtime=time(19))
    table.time.ten_more_minutes()
    table.note()
    for _ in range(10):
        table.pull_plug()
        assert not table.in_bed
        table.play(55)
    table.pull_plug()
    assert table.in_bed


def test_ten_more_minutes_at_bedtime_outlast_a_rest_that_ends_meanwhile():
    table = LimitsHarness("19:00", play_minutes=5, bedtime=time(19, 30)).play(5 * MINUTE).wait(29 * MINUTE)
    table.time.ten_more_minutes()
    assert not table.wait(2 * MINUTE).in_bed


def test_ten_more_minutes_are_not_carried_into_the_next_allowance():
    table = LimitsHarness(play_minutes=5).play(5 * MINUTE).wait(29 * MINUTE)
    table.time.ten_more_minutes()
    assert table.wait(MINUTE).play(5 * MINUTE).in_bed


@pytest.mark.parametrize(("trusted", "resting"), [(True, 6), (False, 10)])
def test_it_writes_four_times_a_minute_of_play_a_few_times_a_rest_and_then_never(trusted, resting):
    table = LimitsHarness(trusted=trusted, play_minutes=1, bedtime=time(12)).play(MINUTE)
    assert table.writes == 4
    assert table.wait(30 * MINUTE).writes <= 4 + resting
    table.writes = 0
    table.pull_plug()
    assert table.wait(4 * HOUR).writes == 0


@pytest.mark.parametrize(
    "ledger",
    [
        "nonsense",
        {"played": math.nan, "rested": -1, "extra": math.inf, "noted": 5},
        {"played": 1e8, "rested": -1e8, "noted": "9999-12-31T23:59:59+01:00"},
        {"played": 1e8, "rested": "none", "noted": "0001-01-01"},
    ],
)
def test_no_stored_ledger_locks_the_table_for_good_or_lifts_the_limit(ledger):
    table = LimitsHarness(ledger=ledger, play_minutes=5)
    assert not table.wait(30 * MINUTE).in_bed
    assert table.play(5 * MINUTE).in_bed
