"""Who starts: the first child to answer the table's question, or else one drawn by lot."""

from collections.abc import Sequence
from random import Random

# The mashing that skipped the lesson is no answer to a question that hasn't been asked yet.
ASKING_SECONDS = 1.0
LOTS_AFTER_SECONDS = 12.0


class StarterChoice:
    """Open for answers from `opens_at`. If there is none by `lots_at`, it is time to draw lots."""

    def __init__(self, rng: Random, now: float) -> None:
        self.starter: int | None = None  # a seat
        self.opens_at, self.lots_at = now + ASKING_SECONDS, now + LOTS_AFTER_SECONDS
        self._rng = rng

    def is_open(self, time: float) -> bool:
        return self.starter is None and time >= self.opens_at

    def decide(self, seats: Sequence[int], time: float) -> bool:
        """One of these starts, by lot if there are several. False if it is too early or too late to say."""
        if counts := self.is_open(time):
            self.starter = self._rng.choice(seats)
        return counts
