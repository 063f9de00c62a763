"""The table's days, which run from wake to wake in the family's zone. An instant is in seconds of UTC."""

import math
from datetime import date, datetime, time, timedelta, tzinfo
from typing import NamedTuple

from moontable.settings.schema.limits import TimeSettings

ONE_DAY = timedelta(days=1)


class Calendar(NamedTuple):
    """Turns the limits' times of day into instants, whatever summer time does."""

    limits: TimeSettings
    zone: tzinfo | None  # None is the system's

    def local(self, instant: float) -> datetime:
        return datetime.fromtimestamp(instant, self.zone).replace(tzinfo=None)

    def instant(self, day: date, time_of_day: time) -> float:
        return datetime.combine(day, time_of_day, self.zone).timestamp()

    def day_of(self, instant: float) -> date:
        """The small hours belong to the day before."""
        day = self.local(instant).date()
        return day if instant >= self.begins(day) else day - ONE_DAY

    def begins(self, day: date) -> float:
        return self.instant(day, self.limits.wake)

    def night_falls(self, day: date) -> float:
        bedtime = self.limits.bedtime_on(day.weekday())
        if bedtime is None:
            return math.inf
        return self.instant(day + ONE_DAY * (bedtime <= self.limits.wake), bedtime)
