"""Pieces that follow fingers."""

import math
from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from moontable.stage.geometry import HEIGHT, WIDTH, Box, Point
from moontable.ui.layout import Layout, Target

SLIDING_TAP_WITHIN = 250  # a shorter drag is a tap, if the piece is dropped where that means nothing
# A dry or light finger leaves the glass for a moment, and comes down further on.
SKIP_SECONDS, SKIP_REACH = 0.25, 200
WAIT_SECONDS = 1.2  # a piece that was let go lies there this long, to be picked up again
# Screens lose finger-ups. A finger that is this still gives way to another, and in the end lets go.
GIVES_WAY_SECONDS, LOST_SECONDS = 1.0, 6.0

Targets = Mapping[Hashable, Target]


@dataclass
class Drag:
    """One piece, from being picked up until it goes back."""

    at: Point
    finger: int | None
    finger_at: Point
    landed_at: Point
    since: float  # the finger's last movement or its lifting, or the drop
    tap_within: float
    farthest: float = 0.0
    dropped: bool = False

    @property
    def carried(self) -> bool:
        return self.farthest > self.tap_within

    @property
    def due(self) -> float:
        if self.finger is not None:
            return self.since + LOST_SECONDS
        return self.since + (WAIT_SECONDS if self.dropped else SKIP_SECONDS)


class LetGo(NamedTuple):
    """A piece that was let go to no effect so far. If that was not a tap, it was a wrong try."""

    key: Hashable
    at: Point
    tapped: bool
    landed_at: Point


class Drags:
    """A scene's pieces that are out of their places, by the keys of their targets. Any number can be."""

    def __init__(self) -> None:
        self._drags: dict[Hashable, Drag] = {}

    def at(self, key: Hashable) -> Point | None:
        """Where to draw a piece, if a finger has it or has just let it go."""
        return self._drags[key].at if key in self._drags else None

    def stroke(self, key: Hashable) -> tuple[Point, Point] | None:
        """Where its finger landed, and where that has got to."""
        return (drag.landed_at, drag.finger_at) if (drag := self._drags.get(key)) else None

    def holds(self, finger: int) -> bool:
        return self._held_by(finger) is not None

    def end(self, key: Hashable) -> None:
        self._drags.pop(key, None)

    def clear(self) -> None:
        self._drags = {}

    @property
    def next_deadline(self) -> float:
        return min((drag.due for drag in self._drags.values()), default=math.inf)

    def begin(self, target: Target, finger: int, at: Point, now: float) -> None:
        held = self._drags.get(target.key)
        if held is None or held.finger is None or now >= held.since + GIVES_WAY_SECONDS:
            self._drags[target.key] = Drag(target.box.centre, finger, at, at, now, target.tap_within)

    def resume(self, finger: int, at: Point, now: float, on_something: bool) -> bool:
        """True if this is a finger that had only skipped. It gets its piece back.

        One that lands on something else may be another child's, so it must be nearer.
        """
        skipping = [drag for drag in self._drags.values() if drag.finger is None and not drag.dropped]
        drag = min(skipping, key=lambda drag: math.dist(drag.finger_at, at), default=None)
        if drag is None or math.dist(drag.finger_at, at) > SKIP_REACH / (2 if on_something else 1):
            return False
        drag.finger = finger
        _follow(drag, at, now)
        return True

    def slide(self, finger: int, at: Point, now: float, targets: Targets) -> bool:
        """True if a piece moved."""
        key = self._held_by(finger)
        if key is None or at == (drag := self._drags[key]).finger_at:
            return False
        _follow(drag, at, now)
        if drag.carried and (carry := targets[key].carry):
            carry(drag.at)
        return True

    def lift(self, finger: int, now: float) -> LetGo | None:
        """A piece that was carried has to wait, in case the finger has only skipped."""
        if (key := self._held_by(finger)) is None:
            return None
        drag = self._drags[key]
        drag.finger, drag.since = None, now
        if drag.carried:
            return None
        self.end(key)
        return LetGo(key, drag.at, True, drag.landed_at)

    def advance(self, now: float, targets: Targets) -> LetGo | None:
        """Settle one piece that is due."""
        if now < self.next_deadline:
            return None
        key, drag = min(self._drags.items(), key=lambda item: item[1].due)
        if drag.finger is not None:
            return self.lift(drag.finger, now)
        if drag.dropped:
            self.end(key)
            return None
        drag.dropped, drag.since, drop = True, now, targets[key].drop
        if drop and drop(drag.at):
            return None
        return LetGo(key, drag.at, drag.farthest <= SLIDING_TAP_WITHIN, drag.landed_at)

    def follow(self, layout: Layout) -> None:
        """Forget the pieces that a new layout no longer offers. The others take their targets along."""
        self._drags = {key: drag for key, drag in self._drags.items() if key in layout.targets}
        for key, drag in self._drags.items():
            if not (target := layout.targets[key]).on_rails:
                box = Box.around(drag.at, target.box.width, target.box.height)
                layout.targets[key] = target._replace(box=box)

    def _held_by(self, finger: int) -> Hashable:
        return next((key for key, drag in self._drags.items() if drag.finger == finger), None)


def _follow(drag: Drag, finger_at: Point, now: float) -> None:
    x, y = drag.at.moved(finger_at.x - drag.finger_at.x, finger_at.y - drag.finger_at.y)
    drag.at = Point(min(max(x, 0), WIDTH), min(max(y, 0), HEIGHT))
    drag.finger_at, drag.since = finger_at, now
    drag.farthest = max(drag.farthest, math.dist(drag.landed_at, finger_at))
