"""A model of a toddler. Its numbers are estimates: no child was watched or measured."""

from collections.abc import Sequence
from random import Random

from moontable.demo.harness import Harness
from moontable.hal.screen.headless import light_of
from moontable.stage.frame import Sprite
from moontable.stage.geometry import CENTRE, Point

MILLIMETRE = 5.56  # in stage units, on the reference table
BETWEEN_ACTIONS_SECONDS = (0.3, 5.7)  # most often halfway
GLANCE_SECONDS = 0.2
MOVEMENT_APPEAL = 4  # times that of the same thing at rest
SLAP_SHARE, SLIDE_SHARE, TWICE_SHARE = 0.2, 0.35, 0.25
SCATTER_MILLIMETRES = 4  # along each axis, which is 5 mm off on average
SLIDE_MILLIMETRES = (5, 40)
SLIDE_STEPS = 5
TOUCH_SECONDS = (0.08, 3.0)  # most often short
SECOND_TOUCH_AFTER_SECONDS = (0.1, 0.4)


class Toddler:
    """Goes for whatever is big, bright or moving, and slaps at random.

    It sees only the light on the screen. It knows no target, no rule and no picture's meaning, hears
    nothing, and learns nothing.
    """

    def __init__(self, harness: Harness, rng: Random, buttons: Sequence[int], pace: float = 1.0) -> None:
        """It slaps any of `buttons` alike. A `pace` of 2 stands for two toddlers."""
        self._harness, self._rng, self._buttons, self._pace = harness, rng, buttons, pace
        self._acts_at = harness.clock.now() + self._pause()

    def look(self) -> Point:
        """Wait until it is ready for its next action, and return what has caught its eye."""
        harness = self._harness
        harness.wait(max(self._acts_at - GLANCE_SECONDS - harness.clock.now(), 0.001))
        before = set(self._sprites())
        harness.wait(GLANCE_SECONDS)
        sprites = self._sprites()
        appeals = [_light(sprite) * (1 if sprite in before else MOVEMENT_APPEAL) for sprite in sprites]
        return _middle(self._rng.choices(sprites, appeals)[0]) if any(appeals) else CENTRE

    def act(self, aim: Point) -> None:
        rng = self._rng
        self._acts_at = self._harness.clock.now() + self._pause()
        if rng.random() < SLAP_SHARE:
            self._harness.slap(rng.choice(self._buttons), rng.uniform(0.05, 0.4))
            return
        self._touch(aim)
        if rng.random() < TWICE_SHARE:
            self._harness.wait(rng.uniform(*SECOND_TOUCH_AFTER_SECONDS))
            self._touch(aim)

    def _touch(self, aim: Point) -> None:
        harness, rng = self._harness, self._rng
        scatter = SCATTER_MILLIMETRES * MILLIMETRE
        start = aim.moved(rng.gauss(0, scatter), rng.gauss(0, scatter))
        slide = rng.uniform(*SLIDE_MILLIMETRES) * MILLIMETRE * (rng.random() < SLIDE_SHARE)
        end = start.moved(slide, 0, rng.uniform(0, 360))
        shortest, longest = TOUCH_SECONDS
        seconds = shortest + (longest - shortest) * rng.random() ** 2
        harness.screen.finger("down", start)
        for step in range(1, SLIDE_STEPS + 1):
            harness.wait(seconds / SLIDE_STEPS)
            harness.screen.finger("move", start.towards(end, step / SLIDE_STEPS))
        harness.screen.finger("up", end)
        harness.wait(0.001)

    def _pause(self) -> float:
        return self._rng.triangular(*BETWEEN_ACTIONS_SECONDS) / self._pace

    def _sprites(self) -> Sequence[Sprite]:
        showing = self._harness.screen.showing
        return showing.sprites if showing else ()


def _light(sprite: Sprite) -> float:
    area = sprite.scale**2 * abs(sprite.stretch)
    return light_of(sprite.art)[0] * area * sprite.alpha * sum(sprite.tint) / (3 * 255)


def _middle(sprite: Sprite) -> Point:
    right, down = light_of(sprite.art)[1]
    return sprite.at.moved(right * sprite.scale * sprite.stretch, down * sprite.scale, sprite.angle)
