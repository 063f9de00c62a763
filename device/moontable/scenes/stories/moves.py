"""The ways in which a story's actors move on the spot. Each ends where it began."""

import math

from pytweening import easeInOutSine

from moontable.stage.frame import Sprite
from moontable.stage.tween import Flourish

IDLE_SECONDS = 2.4


def hops(count: int, height: float, seconds: float, turns: int = 0) -> Flourish:
    """Bounces as a ball does. One hop during a change of place is a throw."""

    def shape(sprite: Sprite, time: float) -> Sprite:
        share = count * time % 1
        at = sprite.at.moved(0, -4 * height * share * (1 - share), sprite.angle)
        return sprite._replace(at=at, angle=sprite.angle + 360 * turns * time)

    return Flourish(seconds, shape)


def spins(turns: int, seconds: float) -> Flourish:
    def shape(sprite: Sprite, time: float) -> Sprite:
        return sprite._replace(angle=sprite.angle + 360 * turns * easeInOutSine(time))

    return Flourish(seconds, shape)


def rocks(count: int, degrees: float, seconds: float) -> Flourish:
    def shape(sprite: Sprite, time: float) -> Sprite:
        return sprite._replace(angle=sprite.angle + degrees * _wave(count, time))

    return Flourish(seconds, shape)


def slides(count: int, right: float, down: float, seconds: float) -> Flourish:
    def shape(sprite: Sprite, time: float) -> Sprite:
        wave = _wave(count, time)
        return sprite._replace(at=sprite.at.moved(right * wave, down * wave, sprite.angle))

    return Flourish(seconds, shape)


def trembles(seconds: float) -> Flourish:
    return slides(round(5 * seconds), 6, 0, seconds)


def swells(seconds: float) -> Flourish:
    """A slow breath in, let out all at once."""

    def shape(sprite: Sprite, time: float) -> Sprite:
        return sprite._replace(scale=sprite.scale * (1 + 0.24 * min(time / 0.92, (1 - time) / 0.08)))

    return Flourish(seconds, shape)


def _wave(count: int, time: float) -> float:
    """Swings either way, starting and stopping gently."""
    return math.sin(math.tau * count * time) * min(1, 2 * count * math.sin(math.pi * time))


def _squashed(sprite: Sprite, amount: float) -> Sprite:
    return sprite._replace(scale=sprite.scale * (1 - amount), stretch=sprite.stretch * (1 + 2 * amount))


JELLY = Flourish(
    0.8, lambda sprite, time: _squashed(sprite, 0.17 * math.sin(4 * math.pi * time) * (1 - time))
)
BREATHE = Flourish(
    IDLE_SECONDS, lambda sprite, time: _squashed(sprite, -0.025 * math.sin(math.pi * time) ** 2)
)
FLOAT = slides(1, 0, 9, IDLE_SECONDS)
SWIM = slides(1, 20, 6, IDLE_SECONDS)
RUSTLE = rocks(1, 2.5, IDLE_SECONDS)
