"""Keeps the table's time, counts play against the limits, and stores enough to outlast a pulled plug."""

import math
from collections import deque
from collections.abc import Callable
from datetime import UTC, date, datetime
from enum import Enum, auto
from typing import NamedTuple
from zoneinfo import ZoneInfo

from moontable.hal.devices import Clock
from moontable.limits.allowance import DAYS_KEPT, Allowance
from moontable.limits.days import ONE_DAY, Calendar
from moontable.limits.ledger import Ledger
from moontable.limits.record_file import Record
from moontable.settings.schema.limits import TimeSettings

FACT = "play time"
EXTRA_SECONDS = 600.0
# Each step is a write to the SD card, and is what a pulled plug can cost.
PLAY_STEP_SECONDS, UNLIMITED_STEP_SECONDS, WAITING_STEP_SECONDS = 15.0, 60.0, 300.0
STRETCHES_KEPT = 100


class Need(Enum):
    """Why only a grown-up can open the table."""

    CLOCK = auto()
    STORAGE = auto()


class DayPlayed(NamedTuple):
    day: date
    minutes: float
    limit: float  # in minutes, or infinite


class _Stretch(NamedTuple):
    """Unbroken play, on the monotonic clock."""

    began: float
    ended: float
    day: date


class PlayTime:
    """How much play is left. Every answer is as of the last `count`, under the limits now in force."""

    def __init__(
        self, clock: Clock, limits: Callable[[], TimeSettings], record: Record, limits_before: TimeSettings
    ) -> None:
        """If `limits_before` counted minutes at the last start, there ought to be a record of them."""
        self._clock, self._limits, self._record = clock, limits, record
        stored = record.recall(FACT)
        self._ledger = Ledger.read(stored, clock.utc().timestamp())
        self._started = self._counted_at = self._played_at = clock.now()
        self._trusted = self._vouched_for = False
        self._stretches: deque[_Stretch] = deque(maxlen=STRETCHES_KEPT)
        self._unplaced_before = self._ledger.unplaced  # this start
        self._count(playing=False, in_game=False)
        self._saved_at, self._saved_outline = self._started, self._outline(playing=False)
        if self._allowance.is_blind:  # they were given for a day that may be over
            self._ledger.extra = 0.0
        is_missing = stored is None and (record.was_damaged or record.failing or limits_before.counts_minutes)
        if is_missing and limits().limits_play:
            self._assume_the_worst()
        if limits().limits_play:  # and so find out if it can be stored, before anybody plays
            self._store(playing=False)

    @property
    def is_up(self) -> bool:
        return self.time_left <= 0

    @property
    def time_left(self) -> float:
        """Seconds of play before the first limit, with any extra. Infinite if none is set."""
        return 0.0 if self.unrecorded else max(self._allowance.left, 0.0) + self.extra

    @property
    def finish_left(self) -> float:
        """How long a game may go on after that. Extra time doesn't renew it."""
        return (
            0.0 if self.unrecorded else max(self._limits().finish_minutes * 60 - self._ledger.overtime, 0.0)
        )

    @property
    def unrecorded(self) -> bool:
        """Minutes that can't be stored would all come back with the next start, so there are none."""
        return self._limits().counts_minutes and self._would_forget

    @property
    def need(self) -> Need | None:
        """What keeps the table closed, if waiting won't open it."""
        allowance = self._allowance
        if self.is_up and allowance.is_blind and min(allowance.day_left, allowance.evening_left) <= 0:
            return Need.CLOCK
        return Need.STORAGE if self.unrecorded else None

    @property
    def is_closed(self) -> bool:
        """Whether it needs a grown-up, or this is a day with no play at all."""
        allowance = self._allowance
        return self.is_up and bool(self.need or self.lost_count or not allowance.minutes_on(allowance.today))

    @property
    def may_listen(self) -> bool:
        """The family's stories are no play, so neither spent minutes nor a rest stop them."""
        return not self.is_up or (self._allowance.evening_left > 0 and not self.is_closed)

    @property
    def wakes_in(self) -> float:
        """Seconds until no limit is reached, if nobody plays meanwhile. Infinite if no day has any play."""
        allowance, calendar, now = self._allowance, self._calendar, self._ledger.noted
        rest = self._limits().rest_minutes * 60 - self._ledger.rested
        night = calendar.begins(calendar.day_of(now) + ONE_DAY) - now
        day = calendar.begins(allowance.today + ONE_DAY) - now
        waits = ((allowance.sitting_left, rest), (allowance.evening_left, night), (allowance.day_left, day))
        wait = max((wait for left, wait in waits if left <= 0), default=0.0)
        days = (calendar.day_of(now + wait) + ONE_DAY * ahead for ahead in range(7))
        opens = next((calendar.begins(day) for day in days if allowance.minutes_on(day)), math.inf)
        return max(wait, opens - now)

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
        return 0.0 if self._would_forget else self._ledger.extra

    @property
    def extra_is_due(self) -> bool:
        """Whether today is sure to have had none. With no clock, today could come a second time."""
        return not (self._ledger.extra_given or self._would_forget or self._allowance.is_blind)

    @property
    def lost_count(self) -> bool:
        return self._ledger.lost_count and self._limits().counts_minutes

    @property
    def doubtful(self) -> float:
        """The seconds that are counted for today, but may have been played on an earlier day."""
        return self._ledger.doubtful

    @property
    def has_battery(self) -> bool:
        return self._clock.has_battery()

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
        self._ledger.extra, self._ledger.extra_given = self.extra + EXTRA_SECONDS, True
        self._vouched_for |= self._record.failing  # then only a PIN can have asked for it
        self._store(playing=False)

    def vouch(self) -> None:
        """A parent clears the children of all that was only suspected, and lets them play unrecorded."""
        ledger, today = self._ledger, self._allowance.today
        ledger.days[today] = max(ledger.days.get(today, 0.0) - ledger.doubtful, 0.0)
        if ledger.lost_count:
            ledger.played = 0.0
        ledger.doubtful, ledger.lost_count, self._vouched_for = 0.0, False, self._record.failing
        self._store(playing=False)

    def take_back_extra(self) -> None:
        self._ledger.extra = 0.0
        self._store(playing=False)

    def give_back(self, since: float) -> None:
        """What has been counted as play since this time, on the monotonic clock, was rest."""
        ledger, stretches = self._ledger, self._stretches
        if not stretches or stretches[-1].ended <= since:
            return
        while stretches and stretches[-1].ended > since:
            began, ended, day = stretches.pop()
            if began < since:
                stretches.append(_Stretch(began, since, day))
            seconds = ended - max(began, since)
            if day in ledger.days:
                ledger.days[day] = max(ledger.days[day] - seconds, 0.0)
            ledger.played = max(ledger.played - seconds, 0.0)
            ledger.unplaced = max(ledger.unplaced - seconds * (not self._trusted), 0.0)
        ledger.rested = self._counted_at - (stretches[-1].ended if stretches else max(since, self._started))
        self._count(playing=False, in_game=False)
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
        self._record.flush()

    @property
    def _calendar(self) -> Calendar:
        limits = self._limits()
        return Calendar(limits, self._clock.system_zone() if limits.zone == "auto" else ZoneInfo(limits.zone))

    @property
    def _allowance(self) -> Allowance:
        return Allowance(self._ledger, self._calendar, self._trusted)

    @property
    def _would_forget(self) -> bool:
        return self._record.failing and not self._vouched_for

    def _assume_the_worst(self) -> None:
        ledger, limits = self._ledger, self._limits()
        ledger.lost_count = ledger.extra_given = True
        ledger.played, ledger.overtime = (limits.play_minutes or 0) * 60, limits.finish_minutes * 60

    def _count(self, playing: bool, in_game: bool) -> bool:
        """True if the table's own time has been put right."""
        now, trusted, noted = self._clock.now(), self._clock.trusted(), self._ledger.noted
        before, self._counted_at = self._counted_at, now
        elapsed = now - before
        instant = self._clock.utc().timestamp() if trusted else noted + elapsed
        if playing:
            self._played_at = now
        if trusted and not self._trusted:
            self._find_the_time(instant, elapsed)
        self._trusted = trusted
        ledger = self._ledger = self._allowance.after(elapsed, instant, playing, in_game).ledger
        if playing:
            self._note_stretch(before, now)
        if trusted or playing:
            ledger.resting_since = instant - ledger.rested if trusted else None
        return abs(instant - noted - elapsed) > 60

    def _note_stretch(self, began: float, ended: float) -> None:
        stretches, day = self._stretches, self._allowance.today
        if stretches and (stretches[-1].ended, stretches[-1].day) == (began, day):
            began = stretches.pop().began
        stretches.append(_Stretch(began, ended, day))

    def _find_the_time(self, instant: float, elapsed: float) -> None:
        """A clock has come to be trusted."""
        ledger = self._ledger
        if ledger.resting_since is not None:  # time without power is rest too
            ledger.rested = max(ledger.rested, instant - ledger.resting_since - elapsed)
        last_play = instant - (self._counted_at - self._played_at)
        self._ledger = self._allowance.placed(instant, last_play, self._unplaced_before)

    def _outline(self, playing: bool) -> tuple[bool, bool, bool]:
        """A change in this is stored at once."""
        return playing, self._allowance.left <= 0, self._limits().limits_play

    def _step(self, playing: bool) -> float:
        """How long to leave between two writes."""
        limits, ledger = self._limits(), self._ledger
        if self.unrecorded:
            return UNLIMITED_STEP_SECONDS  # until it works again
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
        self._record.remember(FACT, allowance.ledger.stored())
        self._saved_at, self._saved_outline = self._counted_at, self._outline(playing)
