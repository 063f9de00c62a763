"""The path of a moonbeam, which visits things in turn."""

from collections import deque
from typing import Generic, TypeVar

DWELL_SECONDS = 1.4
# While the beam slides on, a slow hand still gets what it has just left.
GRACE_SECONDS = 0.35

Place = TypeVar("Place")


class Beam(Generic[Place]):
    """Where the light is, and where it has just been, so that a slap is judged by its own time."""

    def __init__(self, first: Place, now: float) -> None:
        self._visits = deque([(now, first)], maxlen=4)

    @property
    def place(self) -> Place:
        return self._visits[-1][1]

    @property
    def moves_on_at(self) -> float:
        return self._visits[-1][0] + DWELL_SECONDS

    def move_to(self, place: Place, now: float) -> None:
        self._visits.append((now, place))

    def place_at(self, time: float) -> Place:
        """What a slap at this time means."""
        lit = [place for arrived, place in self._visits if arrived + GRACE_SECONDS <= time]
        return lit[-1] if lit else self._visits[0][1]
