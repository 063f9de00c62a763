"""Tells fingertips from palms, and follows each until it lets go."""

import math
from collections.abc import Sequence

from moontable.inputs.events import Finger, Lift, Slide, Touch

# Screens report no contact size, so a palm is known by its crowd: points that land close and together.
PALM_MILLIMETRES = 28
PALM_SECONDS = 0.15
PALM_POINTS = 3
SLIP_MILLIMETRES = 20
# Screens lose finger-ups, so the oldest finger is let go when there are more than any has.
MOST_FINGERS = 24


class Fingers:
    """The fingers that are down, and where each landed."""

    def __init__(self) -> None:
        self._down: dict[int, Finger] = {}

    def feed(self, batch: Sequence[Finger], millimetre: float) -> list[Touch | Slide | Lift]:
        """Sort one poll's fingers. `millimetre` is its length in stage units."""
        landing = [finger for finger in batch if finger.phase == "down"]
        earlier = list(self._down.values())
        found: list[Touch | Slide | Lift] = []
        for finger in batch:
            origin = self._down.get(finger.id)
            if origin and (finger.phase == "move" or (finger.phase == "up" and _apart(origin, finger))):
                slipped = _apart(origin, finger) > SLIP_MILLIMETRES * millimetre
                found.append(Slide(finger.id, finger.x, finger.y, slipped))
            if origin and finger.phase != "move":
                found.append(self._let_go(finger.id, finger.time))
            if finger.phase == "down":
                if len(self._down) >= MOST_FINGERS:
                    found.append(self._let_go(next(iter(self._down)), finger.time))
                # Of two fingers side by side the first one counts; of a crowd, none.
                palm = (
                    _neighbours(finger, list(self._down.values()), millimetre) > 0
                    or _neighbours(finger, earlier + landing, millimetre) >= PALM_POINTS
                )
                self._down[finger.id] = finger
                found.append(Touch(finger.id, finger.x, finger.y, finger.time, palm))
        return found

    def _let_go(self, finger: int, time: float) -> Lift:
        del self._down[finger]
        return Lift(finger, time)


def _apart(one: Finger, other: Finger) -> float:
    return math.hypot(one.x - other.x, one.y - other.y)


def _neighbours(finger: Finger, others: Sequence[Finger], millimetre: float) -> int:
    return sum(
        finger.time - other.time < PALM_SECONDS and _apart(finger, other) < PALM_MILLIMETRES * millimetre
        for other in others
    )
