"""What a whole moon does when it wakes or is poked. Each has one trick, with its own sound."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import NamedTuple

from pytweening import easeInOutSine

from moontable.stage.frame import Sprite
from moontable.stage.tween import Flourish, Motion
from moontable.ui.characters import Character

TRICK_SECONDS = 0.9  # it is over before any game clears the moon away

Prop = tuple[Sprite, Sprite, Motion]  # something that is shown briefly, from one pose to the other


class Trick(NamedTuple):
    """A movement, and whatever flies about the moon meanwhile."""

    name: str
    shape: Callable[[Sprite, float], Sprite]
    props: Callable[[Sprite, Random], Iterator[Prop]] = lambda moon, rng: iter(())

    @property
    def sound(self) -> str:
        return f"moon-{self.name}"

    @property
    def flourish(self) -> Flourish:
        return Flourish(TRICK_SECONDS, self.shape)


def _posed(moon: Sprite, *, up: float = 0, turn: float = 0, tall: float = 1, wide: float = 1) -> Sprite:
    return moon._replace(
        at=moon.at.moved(0, -up * moon.scale, moon.angle),
        angle=moon.angle + turn,
        scale=moon.scale * tall,
        stretch=moon.stretch * wide / tall,
    )


def _swell(time: float) -> float:
    return math.sin(math.pi * time)


def _bounce(moon: Sprite, time: float) -> Sprite:
    """Three times, each lower, and squashed at each landing."""
    height = abs(math.sin(3 * math.pi * time))
    squash = 0.26 * (1 - height) ** 3 * _swell(time)
    return _posed(moon, up=100 * height * (1 - 0.8 * time) - 120 * squash, tall=1 - squash, wide=1 + squash)


def _cartwheel(moon: Sprite, time: float) -> Sprite:
    return _posed(moon, up=30 * _swell(time), turn=360 * easeInOutSine(time))


def _chuckle(moon: Sprite, time: float) -> Sprite:
    return _posed(moon, wide=1 + 0.07 * abs(math.sin(4 * math.pi * time)))


def _heartbeat(moon: Sprite, time: float) -> Sprite:
    size = 1 + 0.15 * math.sin(2 * math.pi * time) ** 2
    return _posed(moon, tall=size, wide=size)


def _sneeze(moon: Sprite, time: float) -> Sprite:
    """It leans back, and lets go half way."""
    lean = time / 0.5 if time < 0.5 else math.cos(15 * (time - 0.5)) * (2 - 2 * time) ** 1.5
    return _posed(moon, up=16 * lean, turn=-18 * lean, tall=1 + 0.12 * lean, wide=1 - 0.06 * lean)


def _roar(moon: Sprite, time: float) -> Sprite:
    size = 1 + 0.24 * _swell(time) ** 0.5
    return _posed(moon, turn=6 * math.sin(12 * math.pi * time) * _swell(time), tall=size, wide=size)


def _pirouette(moon: Sprite, time: float) -> Sprite:
    return _posed(moon, up=36 * _swell(time), wide=math.cos(2 * math.pi * easeInOutSine(time)))


def _wobble(moon: Sprite, time: float) -> Sprite:
    jelly = 0.17 * math.sin(5 * math.pi * time) * (1 - time)
    return _posed(moon, tall=1 + jelly, wide=1 - jelly)


def _rock(moon: Sprite, time: float) -> Sprite:
    return _posed(moon, turn=24 * math.sin(3 * math.pi * time) * _swell(time) ** 0.5)


def _moustache(moon: Sprite, rng: Random) -> Iterator[Prop]:
    """A grander one grows over his own, tips to and fro, and shrinks again."""
    own = Sprite("fx/moustache", moon.at.moved(0, 28 * moon.scale, moon.angle), moon.scale / 2, moon.angle)
    tipped = [own._replace(scale=moon.scale, angle=moon.angle + turn) for turn in (-13, 13, -13, 13)]
    step = TRICK_SECONDS / (len(tipped) + 1)
    for index, (start, end) in enumerate(zip([own, *tipped], [*tipped, own], strict=True)):
        yield start, end, Motion(step, index * step)


def _thrown(
    art: str, count: int, fan: float, first: float, every: float, moon: Sprite, rng: Random
) -> Iterator[Prop]:
    """So many fly out from the rim, over `fan` degrees about its top."""
    for order, place in enumerate(rng.sample(range(count), count)):
        way = moon.angle + fan * ((place + 0.5) / count - 0.5)
        size = max(moon.scale, 0.5)
        start = Sprite(art, moon.at.moved(0, -115 * moon.scale, way), 0.6 * size, moon.angle)
        end = start._replace(
            at=start.at.moved(0, -rng.uniform(100, 150) * size, way),
            scale=0.0,
            angle=moon.angle + rng.uniform(-40, 40),
        )
        yield start, end, Motion(1.1, first + every * order, leap=2.0)


# The seven friends' own, in their order, and then those that only new moons have.
TRICKS = (
    Trick("bounce", _bounce),
    Trick("cartwheel", _cartwheel),
    Trick("moustache", _chuckle, _moustache),
    Trick("hearts", _heartbeat, partial(_thrown, "fx/heart", 7, 220, 0.0, 0.07)),
    Trick("sneeze", _sneeze, partial(_thrown, "fx/daisy", 8, 360, TRICK_SECONDS / 2, 0.0)),
    Trick("roar", _roar, partial(_thrown, "fx/bolt", 6, 300, 0.1, 0.02)),
    Trick("pirouette", _pirouette, partial(_thrown, "fx/star", 8, 360, 0.1, 0.06)),
    Trick("bubbles", _wobble, partial(_thrown, "fx/bubble", 6, 130, 0.0, 0.11)),
    Trick("song", _rock, partial(_thrown, "fx/note", 4, 150, 0.0, 0.18)),
)
# Few of them have a moustache. An own moon stores its place in this list, so add only at the end.
FOR_NEW_MOONS = tuple(trick for trick in TRICKS if trick.name != "moustache")


def trick_of(moon: Character) -> Trick:
    folder, _, number = moon.name.partition("/")
    if folder == "moon":
        return TRICKS[int(number) - 1]
    return FOR_NEW_MOONS[(moon.quirk if moon.trick is None else moon.trick) % len(FOR_NEW_MOONS)]
