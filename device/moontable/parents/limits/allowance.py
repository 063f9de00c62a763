"""The arithmetic of the limits: what each has left, and what passing time does to the ledger."""

import math
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from moontable.parents.limits.days import ONE_DAY, Calendar
from moontable.parents.limits.ledger import Ledger

DAYS_KEPT = 7


class Allowance(NamedTuple):
    """A ledger, held against the limits. What is left is in seconds, and negative once it is overrun."""

    ledger: Ledger
    calendar: Calendar

    @property
    def today(self) -> date:
        return self.ledger.today or self.calendar.day_of(self.ledger.noted)

    @property
    def sitting_left(self) -> float:
        return (self.calendar.limits.play_minutes or math.inf) * 60 - self.ledger.played

    @property
    def day_left(self) -> float:
        return self.minutes_on(self.today) * 60 - self.ledger.days.get(self.today, 0.0)

    @property
    def evening_left(self) -> float:
        if not (self.ledger.clock_was_set and self.calendar.limits.has_bedtime):
            return math.inf
        return self.calendar.night_falls(self.calendar.day_of(self.ledger.noted)) - self.ledger.noted

    @property
    def left(self) -> float:
        """Until the first limit, without any extra."""
        return min(self.sitting_left, self.day_left, self.evening_left)

    def minutes_on(self, day: date) -> float:
        """A table that has never known the date can't tell a weekend, so the lower limit counts."""
        minutes_on = self.calendar.limits.minutes_on
        return minutes_on(day.weekday()) if self.ledger.clock_was_set else min(map(minutes_on, range(7)))

    def after(self, elapsed: float, instant: float, playing: bool, in_game: bool) -> "Allowance":
        """`elapsed` is on the monotonic clock, so no jump of the time of day adds to play or rest."""
        before = self.ledger
        ledger = replace(before, noted=instant, today=self.today, days=dict(before.days))
        later = self._replace(ledger=ledger)
        later._turn_the_day(went_back=instant < before.noted - 60)
        if playing:
            ledger.days[later.today] = ledger.days.get(later.today, 0.0) + elapsed
        later._count_sitting(elapsed, playing)
        if (left := later.left) > 0:
            ledger.overtime = 0.0
            if self.left <= 0:
                ledger.extra = 0.0  # it was given for a limit that has now been renewed
        else:
            passed = max(elapsed, instant - before.noted)
            overrun = passed if self.left <= 0 and later.today == self.today else min(passed, -left)
            spent = min(overrun, ledger.extra)
            ledger.extra -= spent
            ledger.overtime += (overrun - spent) * in_game
        return later

    def _count_sitting(self, elapsed: float, playing: bool) -> None:
        ledger, limits = self.ledger, self.calendar.limits
        if playing:
            ledger.played, ledger.rested = ledger.played + elapsed, 0.0
        else:
            ledger.rested += elapsed
        if limits.play_minutes is None or not ledger.played or ledger.rested >= limits.rest_minutes * 60:
            ledger.played = ledger.rested = 0.0

    def _turn_the_day(self, went_back: bool) -> None:
        """A day is begun only once, even if wake or the zone is changed so that it comes again."""
        ledger, today, day = self.ledger, self.today, self.calendar.day_of(self.ledger.noted)
        if day > today:
            ledger.today, ledger.extra, ledger.extra_given = day, 0.0, False
            ledger.days = dict(sorted(ledger.days.items())[-DAYS_KEPT:])
        elif day < today and (went_back or day + ONE_DAY < today):
            # The clock was ahead. Waiting for that date might take years, so today's play goes back with it.
            played = ledger.days.get(day, 0.0) + ledger.days.get(today, 0.0)
            ledger.days = {past: seconds for past, seconds in ledger.days.items() if past < day} | {
                day: played
            }
            ledger.today = day
