"""How the machines answer a hand, in sound, movement and their faces."""

import math
from collections.abc import Callable

from moontable.games.yard.kinds import MachineKind
from moontable.stage.frame import Sprite
from moontable.stage.geometry import Point
from moontable.stage.tween import Flourish, Motion
from moontable.ui.effects import Effects
from moontable.ui.layout import Layout

NOISE_SECONDS = 1.0  # before the same machine sounds again
LOOK_SECONDS = 0.7
PUFFS = 3


def _shift(seconds: float, heading: float, distance: Callable[[float], float]) -> Flourish:
    def shape(sprite: Sprite, time: float) -> Sprite:
        return sprite._replace(at=sprite.at.moved(distance(time), 0, heading))

    return Flourish(seconds, shape)


def jolt(heading: float) -> Flourish:
    return _shift(0.4, heading, lambda time: 16 * math.sin(2 * math.pi * time**0.6) * (1 - time))


def rock(heading: float) -> Flourish:
    return _shift(0.7, heading, lambda time: 12 * math.sin(4 * math.pi * time))


def beckon(heading: float, distance: float = 30) -> Flourish:
    """Two little starts, the way that it wants to go."""
    return _shift(1.2, heading, lambda time: distance * math.sin(2 * math.pi * time) ** 2)


class Cues:
    """Machines are known by their numbers."""

    def __init__(self, effects: Effects, kinds: list[MachineKind]) -> None:
        self._effects, self._kinds = effects, kinds
        self._quiet_at: dict[int, float] = {}
        self._looks: dict[int, tuple[str, float, float]] = {}  # each from when, and until when

    def look(self, layout: Layout, machine: int) -> str | None:
        """The face that it is pulling, if any."""
        look, begins, ends = self._looks.get(machine, ("", math.inf, math.inf))
        layout.expire_at(begins, ends)
        return look if begins <= layout.now < ends else None

    def start(self, machine: int, tail: Point, heading: float, now: float) -> None:
        """Its own noise, and dust from its tail."""
        if now < self._quiet_at.get(machine, -math.inf):
            return
        self._quiet_at[machine] = now + NOISE_SECONDS
        self._effects.sound(self._kinds[machine].noise)
        for puff in range(PUFFS):
            aside = 40 * (puff - 1)
            dust = Sprite("yard/puff", tail.moved(0, aside, heading), 0.5, 50 * puff, 0.9)
            gone = dust._replace(at=tail.moved(-50, 1.5 * aside, heading), scale=1.2, alpha=0.0)
            self._effects.show_briefly(dust, gone, Motion(0.9, 0.06 * puff))

    def bump(self, machine: int, other: int | None, heading: float, now: float, after: float = 0.0) -> None:
        """Into another, which is jolted, or into the fence, from which it bounces."""
        hit = machine if other is None else other
        self._effects.sound("yard-bump", after)
        self._effects.flourish(("machine", hit), jolt(heading + 180 * (other is None)), after)
        self._looks[hit] = ("oops", now + after, now + after + LOOK_SECONDS)

    def rev(self, machine: int, behind: int | None, ahead: int | None, heading: float, now: float) -> None:
        """It is boxed in, and shows by what."""
        self._effects.sound("yard-rev")
        self._effects.flourish(("machine", machine), rock(heading))
        self._looks[machine] = ("oops", now, now + LOOK_SECONDS)
        for other, turn, after in ((ahead, 0, 0.1), (behind, 180, 0.28)):
            if other is not None:
                self.bump(machine, other, heading + turn, now, after)
