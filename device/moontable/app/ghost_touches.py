"""Notices a touch panel that feels touches on its rim when nobody is there."""

import math
from collections import deque

TOUCHES = 10
APART_SECONDS = 6.0  # or a passing child's drumming would do
WITHIN_SECONDS = 3600.0
GONE_AFTER_SECONDS = 900.0


class GhostWatch:
    """Such touches do no harm where they are, but the dirt or pressure that makes them may spread."""

    def __init__(self) -> None:
        self._times: deque[float] = deque(maxlen=TOUCHES)
        self._active_until = -math.inf

    def active(self, now: float) -> bool:
        return now < self._active_until

    def note_rim_touch(self, now: float, attended: bool) -> None:
        times = self._times
        if attended:  # children rest their hands there
            times.clear()
        elif not times or now - times[-1] >= APART_SECONDS:
            times.append(now)
        if self.active(now) or (len(times) == TOUCHES and now - times[0] <= WITHIN_SECONDS):
            self._active_until = now + GONE_AFTER_SECONDS
