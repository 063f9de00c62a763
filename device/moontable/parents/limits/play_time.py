"""Keeps the table's time, counts play against the limits, and stores enough to outlast a pulled plug."""

import math
from collections.abc import Callable
from datetime import UTC, date, datetime
from typing import NamedTuple
from zoneinfo import ZoneInfo

from moontable.hal.devices import Clock
from moontable.parents.limits.allowance import DAYS_KEPT, Allowance
from moontable.parents.limits.days import ONE_DAY, Calendar
from moontable.parents.limits.ledger import Ledger
from moontable.settings.limits import TimeSettings
from moontable.store import Json

EXTRA_SECONDS = 600.0
# Each step is a write to the card, and is what a pulled plug can cost.
PLAY_STEP_SECONDS, UNLIMITED_STEP_SECONDS, WAITING_STEP_SECONDS = 15.0, 60.0, 300.0


class DayPlayed(NamedTuple):
    day: date
    minutes: float
    limit: float  # in minutes, or infinite


class PlayTime:
    """How much play is left. Every answer is as of the last `count`, under the limits now in force."""

    def __init__(
        self, clock: Clock, limits: Callable[[], TimeSettings], stored: object, save: Callable[[Json], None]
    ) -> None:
        self._clock, self._limits, self._save = clock, limits, save
        self._ledger = Ledger.read(stored, clock.utc().timestamp(), clock.system_zone())
        self._started = self._counted_at = clock.now()
        self._trusted = False
        self._unplaced = 0.0  # today's play since power-on, while no clock could say what day it is
        self._count(playing=False, in_game=False)
        self._saved_at, self._saved_outline = self._started, self._outline(playing=False)

    @property
    def is_up(self) -> bool:
        return self.time_left <= 0

    @property
    def time_left(self) -> float:
        """Seconds of play before the first limit, with any extra. Infinite if none is set."""
        return max(self._allowance.left, 0.0) + self._ledger.extra

    @property
    def finish_left(self) -> float:
        """How long a game may go on after that. Extra time doesn't renew it."""
        return max(self._limits().finish_minutes * 60 - self._ledger.overtime, 0.0)

    @property
    def wakes_in(self) -> float:
        """Seconds until no limit is reached, if nobody plays meanwhile."""
        allowance, ledger = self._allowance, self._ledger
        rest = self._limits().rest_minutes * 60 - ledger.rested
        night = allowance.calendar.begins(allowance.calendar.day_of(ledger.noted) + ONE_DAY) - ledger.noted
        day = allowance.calendar.begins(allowance.today + ONE_DAY) - ledger.noted
        waits = ((allowance.sitting_left, rest), (allowance.evening_left, night), (allowance.day_left, day))
        return max((wait for left, wait in waits if left <= 0), default=0.0)

    @property
    def week(self) -> list[DayPlayed]:
        """Today comes last."""
        allowance = self._allowance
        days = (allowance.today - ONE_DAY * ago for ago in reversed(range(DAYS_KEPT)))
        return [
            DayPlayed(day, self._ledger.days.get(day, 0.0) / 60, allowance.minutes_on(day)) for day in days
        ]

    @property
    def extra(self) -> float:
        return self._ledger.extra

    @property
    def extra_given_today(self) -> bool:
        return self._ledger.extra_given

    @property
    def clock_trusted(self) -> bool:
        return self._trusted

    @property
    def clock_was_set(self) -> bool:
        """Whether the table has ever known the time."""
        return self._ledger.clock_was_set

    def local_time(self, after: float = 0.0) -> datetime:
        """The table's own time of day, which may be slow unless the clock is trusted."""
        return self._calendar.local(self._ledger.noted + self._clock.now() - self._counted_at + after)

    def set_clock(self, local: datetime) -> bool:
        """False if the system refuses."""
        instant = self._calendar.instant(local.date(), local.time())
        done = self._clock.set(datetime.fromtimestamp(instant, UTC))
        self.count()
        return done

    def give_extra(self) -> None:
        self._ledger.extra, self._ledger.extra_given = self._ledger.extra + EXTRA_SECONDS, True
        self._store(playing=False)

    def take_back_extra(self) -> None:
        self._ledger.extra = 0.0
        self._store(playing=False)

    def count(self, playing: bool = False, in_game: bool = False) -> None:
        """Account for the time since the last call. A game that is open uses up the time to finish."""
        jumped = self._count(playing, in_game)
        step_is_over = self._counted_at >= self._saved_at + self._step(playing)
        if jumped or step_is_over or self._outline(playing) != self._saved_outline:
            self._store(playing)

    def close(self) -> None:
        self._count(playing=False, in_game=False)
        if self._saved_outline[0] or self._step(playing=False) < math.inf:
            self._store(playing=False)

    @property
    def _calendar(self) -> Calendar:
        limits = self._limits()
        return Calendar(limits, self._clock.system_zone() if limits.zone == "auto" else ZoneInfo(limits.zone))

    @property
    def _allowance(self) -> Allowance:
        return Allowance(self._ledger, self._calendar)

    def _count(self, playing: bool, in_game: bool) -> bool:
        """True if the table's own time has been put right."""
        now, trusted, before = self._clock.now(), self._clock.trusted(), self._ledger
        elapsed, self._counted_at = now - self._counted_at, now
        instant = self._clock.utc().timestamp() if trusted else before.noted + elapsed
        if trusted and not self._trusted and before.resting_since is not None:
            # Time without power is rest too, now that a clock can tell how long it was.
            before.rested = max(before.rested, instant - before.resting_since - elapsed)
        before.clock_was_set |= trusted
        ledger = self._ledger = self._allowance.after(elapsed, instant, playing, in_game).ledger
        if trusted or playing:
            ledger.resting_since = instant - ledger.rested if trusted else None
        if ledger.today != before.today:
            self._place_play(before.today, ledger.today, trusted)
        self._unplaced = 0.0 if trusted else self._unplaced + elapsed * playing
        self._trusted = trusted
        return abs(instant - before.noted - elapsed) > 60

    def _place_play(self, guessed: date | None, day: date | None, trusted: bool) -> None:
        """What was played this morning, before the clock was set, was not yesterday's."""
        days, moved, self._unplaced = self._ledger.days, self._unplaced, 0.0
        if trusted and moved and guessed and day and day > guessed:
            days[day] = days.get(day, 0.0) + moved
            if guessed in days:
                days[guessed] = max(days[guessed] - moved, 0.0)

    def _outline(self, playing: bool) -> tuple[bool, bool]:
        """A change in this is stored at once."""
        return playing, self._allowance.left <= 0

    def _step(self, playing: bool) -> float:
        """How long to leave between two writes."""
        limits, ledger = self._limits(), self._ledger
        if playing:
            return PLAY_STEP_SECONDS if limits.limits_play else UNLIMITED_STEP_SECONDS
        waiting = ledger.played or (limits.needs_clock and (ledger.clock_was_set or ledger.days))
        if not waiting or (self._trusted and self._clock.has_battery()):
            return math.inf
        # They double from the start, or a table that is only ever on briefly would wait for good.
        return min(max(self._saved_at - self._started, PLAY_STEP_SECONDS), WAITING_STEP_SECONDS)

    def _store(self, playing: bool) -> None:
        """Limited play is paid for a step ahead, or pulling the plug would be a way to play for free."""
        allowance = self._allowance
        if playing and self._limits().limits_play:
            step = PLAY_STEP_SECONDS
            allowance = allowance.after(step, allowance.ledger.noted + step, playing=True, in_game=True)
            if allowance.ledger.resting_since is not None:
                allowance.ledger.resting_since += step
        self._save(allowance.ledger.stored())
        self._saved_at, self._saved_outline = self._counted_at, self._outline(playing)
