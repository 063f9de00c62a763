"""Scenes say only where things belong. The animator gets them there."""

import math
from bisect import bisect_left
from collections import deque
from collections.abc import Hashable, Mapping
from operator import itemgetter
from typing import NamedTuple

from moontable.stage.frame import Sprite
from moontable.stage.tween import BREATH, DIP, Flourish, Motion, Tween, carried

FADE = Motion(0.25)
MOST_TRANSIENT = 90


class Pose(NamedTuple):
    """Where a sprite belongs, and how it is to get there."""

    sprite: Sprite
    layer: int
    motion: Motion
    rides: Hashable = None  # the key of an earlier pose that carries this one, as a card does its pictures
    covered: bool = False  # it keeps its place, but what lies over it is drawn in its stead


class Animator:
    """Remembers each key's last pose, and gives every sprite's place at any moment of its way."""

    def __init__(self) -> None:
        self.calm = False
        self.clear()

    def clear(self) -> None:
        self._poses: Mapping[Hashable, Pose] = {}
        self._tweens: dict[Hashable, Tween] = {}
        self._flourishes: dict[Hashable, tuple[Flourish, float]] = {}
        # Sparks and whatever is fading away, each with its layer.
        self._transient: deque[tuple[int, Tween]] = deque(maxlen=MOST_TRANSIENT)
        # The poses' sprites and layers in drawing order, and where each key is among them.
        self._resting: list[Sprite] = []
        self._layers: list[int] = []
        self._index: dict[Hashable, int] = {}
        self._riders: dict[Hashable, list[Hashable]] = {}  # by their carrier

    def show(self, poses: Mapping[Hashable, Pose], now: float) -> None:
        """Move on to a new arrangement. A key that is in both is the same thing, moved."""
        for key in [key for key in self._poses if key not in poses]:
            gone = self._poses[key]
            if (gone.rides not in poses and not gone.covered) or self.calm:
                self._fade_out(key, now)
        poses = dict(poses)
        for key, pose in poses.items():
            before = self._poses.get(key)
            if before is pose:
                continue
            if before == pose:
                poses[key] = before  # which the painter has seen already
            elif before is None or before.sprite != pose.sprite:
                self._tweens[key] = self._tween(key, pose, now)
        self._poses = poses
        # On a calm table a cover only fades in, so what it covers has to be there.
        drawn = [(key, pose) for key, pose in poses.items() if self.calm or not pose.covered]
        drawn.sort(key=lambda entry: entry[1].layer)
        self._resting = [pose.sprite for _, pose in drawn]
        self._layers = [pose.layer for _, pose in drawn]
        self._index, self._riders = {key: index for index, (key, _) in enumerate(drawn)}, {}
        for key, pose in drawn:
            if pose.rides:
                self._riders.setdefault(pose.rides, []).append(key)

    def sprite_of(self, key: Hashable, now: float) -> Sprite | None:
        """As it is now, but for any flourish."""
        return self._current(key, now) if key in self._poses else None

    def flourish(self, key: Hashable, flourish: Flourish, now: float) -> None:
        if not self.calm:
            self._flourishes[key] = (flourish, now)
        elif key not in self._flourishes:
            self._flourishes[key] = (DIP, now)

    def highlight(self, key: Hashable, begins: float) -> None:
        """One breath, to say that a thing can be touched. It never interrupts a flourish."""
        if not self.calm:
            self._flourishes.setdefault(key, (BREATH, begins))

    def show_briefly(self, start: Sprite, end: Sprite, motion: Motion, layer: int, now: float) -> None:
        """Show something for the length of one motion."""
        if self.calm:
            start = end._replace(at=start.at.towards(end.at, 0.7), alpha=start.alpha / 2)
            end = start._replace(alpha=0.0)
        self._transient.append((layer, Tween(start, end, now + motion.delay, motion)))

    def sprites(self, now: float) -> tuple[Sprite, ...]:
        """Only what moves costs any time, and the rest are the very same sprites as in the last frame."""
        shown = self._resting.copy()
        for key, tween in self._tweens.items():
            if (index := self._index.get(key)) is not None:
                shown[index] = tween.at(now)
        for key, (flourish, began) in self._flourishes.items():
            if (index := self._index.get(key)) is not None and 0 < (
                time := (now - began) / flourish.seconds
            ) < 1:
                shown[index] = flourish.shape(shown[index], time)
        if not self.calm:
            self._carry_riders(shown)
        passing = [
            (layer, tween.at(now)) for layer, tween in self._transient if tween.begins <= now < tween.ends
        ]
        passing.sort(key=itemgetter(0))
        for layer, sprite in reversed(passing):
            shown.insert(bisect_left(self._layers, layer), sprite)
        self._forget_finished(now)
        return tuple([sprite for sprite in shown if sprite.alpha > 0])

    def _carry_riders(self, shown: list[Sprite]) -> None:
        for key, riders in self._riders.items():
            if (carrier := self._index.get(key)) is not None and shown[carrier] is not self._resting[carrier]:
                for rider in map(self._index.__getitem__, riders):
                    shown[rider] = carried(
                        self._resting[rider], self._resting[carrier], shown[carrier], shown[rider].angle
                    )

    def _forget_finished(self, now: float) -> None:
        self._tweens = {key: tween for key, tween in self._tweens.items() if tween.ends > now}
        self._flourishes = {
            key: (flourish, began)
            for key, (flourish, began) in self._flourishes.items()
            if began + flourish.seconds > now
        }
        self._transient = deque([entry for entry in self._transient if entry[1].ends > now], MOST_TRANSIENT)

    def _tween(self, key: Hashable, pose: Pose, now: float) -> Tween:
        end, motion = pose.sprite, pose.motion
        start = self._current(key, now) if key in self._poses else motion.origin
        if self.calm and not motion.steady:
            if key in self._poses and start and _looks_moved(start, end):
                self._fade_out(key, now)
                start = None
            start = end._replace(alpha=start.alpha if start and key in self._poses else 0.0)
            motion = FADE
        elif start is None:
            start = end._replace(alpha=0.0, scale=end.scale * 0.8)
        return Tween(start, end, now + motion.delay, motion)

    def _current(self, key: Hashable, now: float) -> Sprite:
        return self._tweens[key].at(now) if key in self._tweens else self._poses[key].sprite

    def _fade_out(self, key: Hashable, now: float) -> None:
        sprite = self._current(key, now)
        self._tweens.pop(key, None)
        self._transient.append((self._poses[key].layer, Tween(sprite, sprite._replace(alpha=0.0), now, FADE)))


def _looks_moved(start: Sprite, end: Sprite) -> bool:
    return start._replace(at=end.at, alpha=end.alpha) != end or math.dist(start.at, end.at) > 1
