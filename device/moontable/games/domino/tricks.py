"""What each of the seven pictures does when it is laid or poked: its own noise, and its own movement."""

import math
from collections.abc import Callable, Hashable
from typing import NamedTuple

from moontable.stage.frame import Sprite
from moontable.stage.tween import Flourish
from moontable.ui.effects import Effects

TRICK_SECONDS = 1.0
SWELL = 0.3  # so that a small picture is seen to answer


class Shift(NamedTuple):
    """How far a picture is from rest, as it sees things itself."""

    right: float = 0
    down: float = 0
    turn: float = 0
    stretch: float = 1


def _trick(shift: Callable[[float], Shift]) -> Flourish:
    def shape(sprite: Sprite, time: float) -> Sprite:
        right, down, turn, stretch = shift(time)
        return sprite._replace(
            at=sprite.at.moved(right * sprite.scale, down * sprite.scale, sprite.angle),
            scale=sprite.scale * (1 + SWELL * min(1, 8 * time, 4 * (1 - time))),
            angle=sprite.angle + turn,
            stretch=sprite.stretch * stretch,
        )

    return Flourish(TRICK_SECONDS, shape)


def _wave(time: float, humps: int) -> float:
    return math.sin(humps * math.pi * time)


TRICKS = {
    "digger": _trick(lambda time: Shift(-14 * _wave(time, 2) ** 2, turn=-26 * _wave(time, 2) ** 2)),
    "sign": _trick(lambda time: Shift(stretch=math.cos(2 * math.pi * time))),
    "lorry": _trick(lambda time: Shift(34 * _wave(time, 2), -5 * abs(_wave(time, 6)), -6 * _wave(time, 2))),
    "mixer": _trick(lambda time: Shift(turn=180 * (1 - math.cos(math.pi * time)))),
    "shovel": _trick(lambda time: Shift(-22 * _wave(time, 2), 22 * _wave(time, 2), 40 * _wave(time**3, 1))),
    "wall": _trick(
        lambda time: Shift(down=-24 * abs(_wave(time, 3)), stretch=1 - 0.14 * _wave(time, 3) ** 2)
    ),
    "crane": _trick(lambda time: Shift(down=-26 * _wave(time, 1), turn=-14 * _wave(time, 3))),
}


def picture_in(art: str) -> str:
    return art.removeprefix("site/")


def perform(effects: Effects, picture: str, key: Hashable, after: float = 0.0) -> None:
    """Have the sprite at `key` do that picture's trick."""
    effects.sound(f"site-{picture}", after)
    effects.flourish(key, TRICKS[picture], after)
