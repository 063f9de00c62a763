"""The time that a race has run."""


class SearchClock:
    """A stopwatch that can be paused, and that knows how long nothing has happened."""

    def __init__(self, now: float) -> None:
        self.quiet_since = now
        self.paused_at: float | None = None
        self._started = now  # as if it had run all along, since then

    def pause(self, now: float) -> None:
        if self.paused_at is None:
            self.paused_at = now

    def resume(self, now: float) -> None:
        if self.paused_at is not None:
            self._started += now - self.paused_at
        self.paused_at, self.quiet_since = None, now

    def elapsed(self, now: float) -> float:
        return (now if self.paused_at is None else min(now, self.paused_at)) - self._started

    def reaches(self, seconds: float) -> float:
        """When it will have run this long, if it is not paused."""
        return self._started + seconds
