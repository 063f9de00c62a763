"""Small children touch twice. The second touch must not land on a screen that they have yet to see."""

import math

from moontable.stage.geometry import Point

REPEAT_SECONDS = 0.5  # from the first finger's lifting
REPEAT_REACH = 130


class RepeatGuard:
    """Remembers the last touch that changed the screen, or what its target does."""

    def __init__(self) -> None:
        self._finger: int | None = None
        self._at, self._until = Point(0, 0), -math.inf

    def remember(self, finger: int, at: Point) -> None:
        self._finger, self._at = finger, at

    def lift(self, finger: int, now: float) -> None:
        if finger == self._finger:
            self._finger, self._until = None, now + REPEAT_SECONDS

    def is_repeat(self, at: Point, now: float) -> bool:
        return now < self._until and math.dist(at, self._at) < REPEAT_REACH
