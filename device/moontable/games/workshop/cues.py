"""How a moon in the making answers a child, in sound and movement."""

import math

from moontable.games.workshop import drawing
from moontable.games.workshop.easel import CutPhase, Easel, Stage
from moontable.games.workshop.places import SHARED_TIMES, Stand
from moontable.stage.frame import Sprite
from moontable.stage.geometry import Point
from moontable.stage.tween import WRIGGLE, Flourish
from moontable.ui.context import SceneContext
from moontable.ui.tricks import FOR_NEW_MOONS

NOTE_SECONDS, NOTE_LEVEL = 0.22, 0.45
SHOW_SOUNDS = {
    CutPhase.SETTLING: "star",
    CutPhase.SNIPPING: "workshop-snip",
    CutPhase.APART: "hop",
    CutPhase.OVER: "fit",
}


class MoonCues:
    def __init__(self, context: SceneContext) -> None:
        self._context, self._effects = context, context.effects
        self._noted_at = -math.inf

    def stroke(self, place: Stand, at: Point, now: float) -> bool:
        """A note that rises with the finger. False if it is too soon for another."""
        if now < self._noted_at + NOTE_SECONDS:
            return False
        self._noted_at, height = now, -place.on_moon(at).imag
        self._effects.echo(f"band-harp-{min(max(round(4.5 + height / 30), 1), 8)}", NOTE_LEVEL)
        return True

    def choice(self, easel: Easel, place: Stand, slapped: bool) -> None:
        if easel.stage == Stage.TRICK:
            self.trick(easel, place)
        elif easel.stage == Stage.CUT or (easel.stage == Stage.PAINT and slapped):
            self._effects.sound("workshop-splash")
        else:
            instrument = ("marimba", "bells", "flute")[easel.stage]
            self._effects.sound(f"band-{instrument}-{1 + (easel.chosen or 0) % 8}")
            if easel.stage != Stage.PAINT:
                self._move(easel, WRIGGLE)

    def trick(self, easel: Easel, place: Stand) -> None:
        trick = FOR_NEW_MOONS[(easel.moon.trick or 0) % len(FOR_NEW_MOONS)]
        self._effects.sound(trick.sound)
        self._move(easel, trick.flourish)
        moon = Sprite("", place.at, 0.75 * place.times, place.angle)
        for prop in () if self._context.settings.table.calm else trick.props(moon, self._effects.rng):
            self._effects.show_briefly(*prop)

    def cut(self, show: CutPhase, place: Stand) -> None:
        if show in SHOW_SOUNDS:
            self._effects.sound(SHOW_SOUNDS[show])
        if show == CutPhase.OVER:
            self._effects.sparkle(place.at, 1.2 * place.radius)

    def _move(self, easel: Easel, flourish: Flourish) -> None:
        """A movement goes by a sprite's scale, which differs between the parts of a small moon."""
        for part in drawing.PARTS:
            factor = (easel.times if part == "moon" else SHARED_TIMES) / SHARED_TIMES
            self._effects.flourish((part, easel.seat), drawing.as_if_scaled(flourish, factor))
