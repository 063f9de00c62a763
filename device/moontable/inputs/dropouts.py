"""Joins up a finger that the panel loses for a moment, and reports as a new one."""

import itertools
import math
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from moontable.inputs.events import MOUSE, Finger
from moontable.inputs.fingers import MOST_FINGERS

# Panels lose a finger for up to 60 ms. One that taps twice is off the glass for longer.
LOST_SECONDS = 0.07
# It comes back this near to where it was, or to where its speed would have carried it.
REACH_MILLIMETRES = 10
SPEED_MARGIN, SPEED_REPORTS = 2, 4
# A finger that lands beyond its reach but this near has taken its place, as in drumming with two.
REPLACED_MILLIMETRES = 40


@dataclass
class _Trail:
    """One finger, under the id that it is known by."""

    id: int
    reports: deque[Finger]

    @property
    def last(self) -> Finger:
        return self.reports[-1]

    def report(self, phase: str) -> Finger:
        return self.last._replace(id=self.id, phase=phase)

    def may_be(self, landing: Finger, millimetre: float) -> bool:
        last = self.last
        # In a window, a slow frame stamps all that it has missed with one time.
        if last.resolution > LOST_SECONDS or (landing.id == MOUSE) != (last.id == MOUSE):
            return False
        paces = (_way(one, last) / (last.time - one.time) for one in self.reports if one.time < last.time)
        ahead = SPEED_MARGIN * max(paces, key=abs, default=0j) * (landing.time - last.time)
        way = _way(last, landing)
        share = min(max((way / ahead).real, 0), 1) if ahead else 0  # of that, to the nearest point
        return abs(way - share * ahead) <= REACH_MILLIMETRES * millimetre


def _way(start: Finger, end: Finger) -> complex:
    return complex(end.x - start.x, end.y - start.y)


class Dropouts:
    """Landings and moves pass at once. A lifting becomes "leave", and "up" if the finger stays away."""

    def __init__(self) -> None:
        self.seen = False  # whether a finger has ever been lost
        self._down: dict[int, _Trail] = {}  # by the panel's id
        self._away: list[_Trail] = []
        self._spare_ids = itertools.count(MOUSE - 1, -1)

    @property
    def next_deadline(self) -> float:
        return min((trail.last.time for trail in self._away), default=math.inf) + LOST_SECONDS

    def feed(self, batch: Sequence[Finger], millimetre: float, now: float) -> list[Finger]:
        """Sort one poll's fingers. `millimetre` is its length in stage units."""
        found: list[Finger] = []
        for finger in batch:
            found += self._give_up(finger.time)
            if finger.phase == "down":
                found += self._land(finger, millimetre)
            elif trail := self._down.get(finger.id):
                trail.reports.append(finger)
                if finger.phase == "up":
                    self._away.append(self._down.pop(finger.id))
                found.append(trail.report("leave" if finger.phase == "up" else "move"))
        return found + self._give_up(now)

    def _land(self, finger: Finger, millimetre: float) -> Iterator[Finger]:
        if unlifted := self._down.pop(finger.id, None):
            yield unlifted.report("up")._replace(time=finger.time)
        if lost := [trail for trail in self._away if trail.may_be(finger, millimetre)]:
            trail = self._down[finger.id] = min(lost, key=lambda trail: trail.last.apart(finger))
            self._away.remove(trail)
            trail.reports.append(finger)
            self.seen = True
            yield trail.report("move")
            return
        near = REPLACED_MILLIMETRES * millimetre
        yield from self._lift([t for t in self._away if t.id == finger.id or t.last.apart(finger) < near])
        # Some panels use an id again, though a finger that came back under another still goes by it.
        is_taken = any(trail.id == finger.id for trail in self._down.values())
        known_as = next(self._spare_ids) if is_taken else finger.id
        trail = self._down[finger.id] = _Trail(known_as, deque([finger], SPEED_REPORTS))
        if len(self._down) > MOST_FINGERS:
            yield self._down.pop(next(iter(self._down))).report("up")._replace(time=finger.time)
        yield trail.report("down")

    def _give_up(self, now: float) -> list[Finger]:
        return self._lift([trail for trail in self._away if now >= trail.last.time + LOST_SECONDS])

    def _lift(self, gone: list[_Trail]) -> list[Finger]:
        self._away = [trail for trail in self._away if trail not in gone]
        return [trail.report("up") for trail in gone]
