"""Noticing that a child is stuck, which is not the same as thinking."""

import math

FEWEST_TRIES = 8  # that get no nearer. A long puzzle is allowed as many as it has moves
STILL_SECONDS = 24.0
POINTS_AFTER_SECONDS, POINTS_SECONDS = 0.8, 4.0


class Coach:
    """Says when to point at the hint. Stillness counts only once, silently, and only for the `young`."""

    def __init__(self, fewest: int, young: bool, now: float) -> None:
        self._patience, self._minds_stillness = max(FEWEST_TRIES, fewest), young
        self._nearest, self._tries, self._times_lost = fewest, 0, 0
        self._lost_at = self._still_at = math.inf
        self.busy_until(now)

    def moments(self) -> list[float]:
        """When the pointing may begin and end."""
        return [at + seconds for at in (self._lost_at, self._still_at) for seconds in (0, POINTS_SECONDS)]

    def points(self, now: float) -> bool:
        return any(at <= now < at + POINTS_SECONDS for at in (self._lost_at, self._still_at))

    def speaks(self, now: float) -> bool:
        return self._times_lost == 1 and self._lost_at <= now < self._lost_at + POINTS_SECONDS

    def busy_until(self, time: float) -> None:
        self._minds_stillness &= time < self._still_at
        self._still_at = time + STILL_SECONDS if self._minds_stillness else math.inf

    def note_try(self, moves_left: int, now: float) -> None:
        self._tries = 0 if moves_left < self._nearest else self._tries + 1
        self._nearest = min(self._nearest, moves_left)
        if self._tries >= self._patience:
            self._tries, self._times_lost, self._lost_at = 0, self._times_lost + 1, now + POINTS_AFTER_SECONDS

    def begin_afresh(self, moves_left: int) -> None:
        """After a hint, or going back on purpose."""
        self._nearest, self._tries, self._lost_at = moves_left, 0, math.inf
