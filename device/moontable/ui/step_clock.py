"""The time, as the screens see it."""

from collections.abc import Callable


class StepClock:
    """Stands still during a step of the loop, so that everything in that step agrees on the time."""

    def __init__(self, read: Callable[[], float]) -> None:
        self._read = read
        self.now = read()

    def tick(self) -> None:
        """Begin the next step."""
        self.now = self._read()
