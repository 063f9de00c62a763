"""The pause between two children's turns, so that one child's run of touches can't spill into the next."""

import math

STILL_SECONDS = 1.0
LONGEST_SECONDS = 3.0


class Handover:
    """A turn opens once the field has been still for a moment, and soon even if it never is."""

    def __init__(self) -> None:
        self.opens_at = -math.inf
        self._latest = self._touched_at = -math.inf

    def begin(self, now: float) -> None:
        self._latest = now + LONGEST_SECONDS
        self.opens_at = max(now, self._touched_at + STILL_SECONDS)

    def touched(self, now: float) -> None:
        self._touched_at = now
        if now < self.opens_at:
            self.opens_at = min(now + STILL_SECONDS, self._latest)

    def open(self, time: float) -> bool:
        """Open the turn at once. False if it was open already."""
        was_closed = time < self.opens_at
        self.opens_at = min(self.opens_at, time)
        return was_closed
