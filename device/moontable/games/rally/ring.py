"""The shrinking ring, which stands for "they agree to stop"."""

RING_SECONDS = 8.0
CLEAR_VIEW_SECONDS = 15.0
AFTER_LAST_CALL_SECONDS = 4.0


class SearchClock:
    """Counts how long the searchers have had a clear view, and how long nothing has happened."""

    def __init__(self, now: float) -> None:
        self.quiet_since = now
        self._clear_from = now  # as if the view had been clear all along, since then
        self._misted_at: float | None = None

    def mist(self, now: float) -> None:
        if self._misted_at is None:
            self._misted_at = now

    def clear(self, now: float) -> None:
        """A window has closed, or a hand gone down."""
        if self._misted_at is not None:
            self._clear_from += now - self._misted_at
        self._misted_at, self.quiet_since = None, now

    def seen_for(self, seconds: float) -> float:
        """When the searchers will have had this much clear view, if no mist comes."""
        return self._clear_from + seconds

    @property
    def ring_starts(self) -> float:
        return max(self.quiet_since, self.seen_for(CLEAR_VIEW_SECONDS - RING_SECONDS))
