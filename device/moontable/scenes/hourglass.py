"""Shows and tells the children that time is running out, over whichever scene is on."""

import math
from typing import NamedTuple

from moontable.stage.geometry import Point
from moontable.stage.tween import SWAY, Motion
from moontable.ui.effects import Effects
from moontable.ui.layout import Layer, Layout

WARNING_SECONDS = 300.0
LAST_CALL_SECONDS = 60.0
STEPS = 8  # of the sand, and of the stars round the yawning moon
# On the rim, where it is in nobody's way. One faces each long side.
SPOTS = ((Point(74, 1006), 0), (Point(1846, 74), 180))
ARRIVES = Motion(0.8, leap=0.5)
YAWN_SECONDS = 1.6


class TimeLeft(NamedTuple):
    """In seconds: until the limit, and then for finishing, out of all that finishing is given."""

    play: float
    finish: float
    finish_allowed: float


class Hourglass:
    """Sand runs through the last five minutes. Then the moon yawns, and its stars go out one by one."""

    def __init__(self, effects: Effects) -> None:
        self._effects = effects
        self._art: str | None = None
        self._play_left = math.inf
        self._warned = self._last_call_given = False
        self._last_game: object = None

    def follow(self, left: TimeLeft, game: object, listening: bool) -> bool:
        """`game` is whichever is on, or None. True if the picture has changed."""
        before, self._art = self._art, _art(left, game is not None)
        if left.play > self._play_left + 1:  # a new allowance, or a parent's extra
            self._warned, self._last_call_given, self._last_game = False, False, None
        self._play_left = left.play
        if listening:
            self._tell_what_is_due(left, game)
        return self._art != before

    def arrange(self, layout: Layout) -> None:
        if self._art is None:
            return
        for at, angle in SPOTS:
            layout.put(("time", angle), self._art, at, 1.0, angle, layer=Layer.ABOVE, motion=ARRIVES)

    def _tell_what_is_due(self, left: TimeLeft, game: object) -> None:
        ends_soon = left.play + left.finish <= LAST_CALL_SECONDS
        if game is not None and game is not self._last_game and (left.play <= 0 or ends_soon):
            self._warned, self._last_call_given, self._last_game = True, ends_soon, game
            self._tell("last-game")
        elif game is not None and ends_soon and not self._last_call_given:
            self._last_call_given = True
            self._tell("nearly-time")
        elif 0 < left.play <= WARNING_SECONDS and not self._warned:
            self._warned = True
            self._tell("nearly-time")

    def _tell(self, prompt: str) -> None:
        self._effects.sound("yawn")
        self._effects.announce(prompt, YAWN_SECONDS)
        for _, angle in SPOTS:
            self._effects.flourish(("time", angle), SWAY, 0.8)


def _art(left: TimeLeft, in_game: bool) -> str | None:
    if 0 < left.play <= WARNING_SECONDS:
        return f"time/sand-{math.ceil(STEPS * left.play / WARNING_SECONDS)}"
    if left.play <= 0 < left.finish and in_game:
        return f"time/stars-{math.ceil(STEPS * left.finish / left.finish_allowed)}"
    return None
