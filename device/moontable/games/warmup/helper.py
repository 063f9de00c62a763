"""Which half the warm-up points out. Nobody can lose, so its hints are real, and grow with each miss."""

import math

from moontable.rules.warmup import Warmup

GLIMPSE_SECONDS = 3.0
MISSES_BEFORE_STAYING, MISSES_BEFORE_DIMMING = 2, 3


class PairHelper:
    """After one miss the right partner shows for a moment, after two it stays, and then all else dims."""

    def __init__(self) -> None:
        self.misses = 0  # since the last moon
        self._tried: int | None = None
        self.shows_from = self.shows_until = -math.inf

    @property
    def stays(self) -> bool:
        return self.misses >= MISSES_BEFORE_STAYING

    @property
    def dims(self) -> bool:
        return self.misses >= MISSES_BEFORE_DIMMING

    def missed(self, place: int, seen_by: float) -> None:
        """The half at `place` was tried with a wrong one, which everyone will have seen by that time."""
        self.misses += 1
        self._tried = place
        if self.misses <= MISSES_BEFORE_STAYING:
            self.shows_from = seen_by
        self.shows_until = math.inf if self.stays else seen_by + GLIMPSE_SECONDS

    def matched(self) -> None:
        self.misses, self._tried, self.shows_until = 0, None, -math.inf

    def pair(self, game: Warmup, in_hand: int | None) -> tuple[int, int]:
        """The places of two halves that fit, beginning with the one that the children are busy with."""
        first = next(place for place in (in_hand, self._tried, *game.places) if place is not None)
        return first, game.partner_place(first)

    def showing(self, in_hand: int | None, now: float) -> bool:
        moved_on = not self.stays and in_hand not in (None, self._tried)
        return self.shows_from <= now < self.shows_until and not moved_on
