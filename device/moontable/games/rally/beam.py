"""The moonbeam that visits the free halves in turn."""

from collections import deque
from collections.abc import Sequence

DWELL_SECONDS = 1.4
# While the beam slides on, a slow hand still gets the half that it has just left.
GRACE_SECONDS = 0.35


class Beam:
    """Where the light is, and where it has just been, so that a slap is judged by its own time."""

    def __init__(self, first: int, now: float) -> None:
        self._visits = deque([(now, first)], maxlen=4)

    @property
    def place(self) -> int:
        return self._visits[-1][1]

    @property
    def moves_on_at(self) -> float:
        return self._visits[-1][0] + DWELL_SECONDS

    def move_on(self, free: Sequence[int], now: float) -> None:
        self._visits.append((now, next((place for place in free if place > self.place), free[0])))

    def place_at(self, time: float) -> int:
        """The half that a slap at this time means."""
        lit = [place for arrived, place in self._visits if arrived + GRACE_SECONDS <= time]
        return lit[-1] if lit else self._visits[0][1]
