"""When the moon goes to bed: the allowance of play, the rest after it, and bedtime."""

import math
from datetime import datetime

from moontable.settings import Settings

EXTRA_SECONDS = 600.0
# How much a pulled plug can lose. Each step is a write to the card, so a rest is noted more rarely.
PLAY_STEP_SECONDS = 15
EXTRA_STEP_SECONDS = 60
REST_STEP_SECONDS = 300

Ledger = dict[str, float | str | None]


class PlayTime:
    """Counts play and rest, on the monotonic clock. The time of day is None while it can't be trusted."""

    def __init__(self, ledger: object, now: float) -> None:
        stored = ledger if isinstance(ledger, dict) else {}
        self.played = _seconds(stored.get("played"))
        self.extra = _seconds(stored.get("extra"))
        self._rested = _seconds(stored.get("rested"))
        self._switched_off = _moment(stored.get("noted"))
        self._started = self._time = now
        self._early_notes = 0
        self._noted = self._steps()

    def over(self, settings: Settings, time_of_day: datetime | None) -> bool:
        return self.extra <= 0 and (self._used_up(settings) or _night(settings, time_of_day))

    def ten_more_minutes(self) -> None:
        self.extra += EXTRA_SECONDS

    def advance(self, now: float, playing: bool, settings: Settings, time_of_day: datetime | None) -> None:
        elapsed, self._time = now - self._time, now
        used_up, night = self._used_up(settings), _night(settings, time_of_day)
        if used_up or night:
            self.extra = max(0.0, self.extra - elapsed)
        if settings.time.play_minutes is None:
            self.played = self._rested = 0.0
        elif playing:
            self.played, self._rested, self._switched_off = self.played + elapsed, 0.0, None
        elif self.played:
            self._rested += elapsed + self._take_time_off(time_of_day)
            if self._rested >= settings.time.rest_minutes * 60:
                self.played = self._rested = 0.0
                if used_up and not night:
                    self.extra = 0.0  # it was given for the allowance that has just been renewed
            elif used_up and time_of_day is None and (on_for := now - self._started) < REST_STEP_SECONDS:
                # Noted at doubling intervals, or a table that is only ever on briefly would rest for good.
                self._early_notes = int(on_for // PLAY_STEP_SECONDS).bit_length()

    def take_ledger(self, time_of_day: datetime | None, *, closing: bool = False) -> Ledger | None:
        """What to store, if enough has changed."""
        if self._steps() == self._noted and not (closing and self.played):
            return None
        self._noted = played, extra, *_ = self._steps()
        noted = time_of_day.isoformat(timespec="seconds") if time_of_day else None
        return {"played": played, "rested": self._rested, "extra": extra, "noted": noted}

    def _steps(self) -> tuple[float, ...]:
        # Rounded against the children, or pulling the plug again and again would be a way to play for free.
        played, extra = (
            math.ceil(self.played / PLAY_STEP_SECONDS) * PLAY_STEP_SECONDS,
            self.extra // EXTRA_STEP_SECONDS * EXTRA_STEP_SECONDS,
        )
        return played, extra, self._rested // REST_STEP_SECONDS, self._early_notes

    def _used_up(self, settings: Settings) -> bool:
        return settings.time.play_minutes is not None and self.played >= settings.time.play_minutes * 60

    def _take_time_off(self, time_of_day: datetime | None) -> float:
        """Time without power is rest too, once a trusted clock can tell how long it was."""
        if time_of_day is None or self._switched_off is None:
            return 0.0
        since, self._switched_off = (time_of_day - self._switched_off).total_seconds(), None
        return max(0.0, since - (self._time - self._started))


def _night(settings: Settings, time_of_day: datetime | None) -> bool:
    bedtime, wake = settings.time.bedtime, settings.time.wake
    if bedtime is None or time_of_day is None:
        return False
    if bedtime <= wake:
        return bedtime <= time_of_day.time() < wake
    return not wake <= time_of_day.time() < bedtime


def _seconds(value: object) -> float:
    return float(value) if isinstance(value, int | float) and 0 <= value < 1e9 else 0.0


def _moment(value: object) -> datetime | None:
    try:
        return datetime.fromisoformat(str(value)).replace(tzinfo=None)
    except ValueError:
        return None
