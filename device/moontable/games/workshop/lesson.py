"""The workshop's lesson, shown in place: a hand dips and paints, and later draws a cut. It leaves no mark."""

import math

from moontable.games.workshop.easel import CHOICES, Easel, Stage
from moontable.games.workshop.painting import COLOURS, WIDTH
from moontable.games.workshop.places import SHARED_TIMES, Stand
from moontable.rules.lines import spaced
from moontable.stage.frame import BRUSH, Sprite
from moontable.stage.tween import AT_ONCE, Motion
from moontable.ui.layout import Layer, Layout
from moontable.ui.prompter import POINTER_SCALE

BEGINS_SECONDS, DIP_SECONDS, STEP_SECONDS = 1.4, 1.2, 0.06
BRUSH_SIZE = 72
LINES = {
    Stage.PAINT: [complex(x, 22 * math.sin(x / 22)) for x in range(-72, 73, 4)],
    Stage.CUT: spaced([-12 - 95j, -12 - 55j, 55 - 30j, 5j, 55 + 35j, -12 + 55j, -12 + 95j], 37),
}


def put_lesson(layout: Layout, easel: Easel, place: Stand) -> None:
    """For a stage that nobody has touched yet."""
    line, paints = LINES.get(easel.stage, ()), easel.stage == Stage.PAINT
    begins = easel.entered_at + BEGINS_SECONDS
    draws = begins + DIP_SECONDS
    step = math.floor((layout.now - draws) / STEP_SECONDS + 1e-4)
    if not line or step >= len(line) + 10:
        return
    layout.expire_at(begins, draws + STEP_SECONDS * max(step + 1, 0))
    if layout.now < begins:
        return
    at, motion = place.on_stage(line[min(max(step, 0), len(line) - 1)]), Motion(STEP_SECONDS, steady=True)
    if step < 0:
        pot = place.choices[CHOICES[Stage.PAINT].index(easel.paint) % len(place.choices)]
        at = pot if paints else at
        outside = Sprite("fx/pointer", at.moved(0, 160, place.angle), POINTER_SCALE, place.angle, 0.0)
        motion = Motion(0.6, origin=outside)
    layout.put("hand", "fx/pointer", at, POINTER_SCALE, place.angle, layer=Layer.AIR, motion=motion)
    for index, point in enumerate(line[: max(step, 0)]):
        key, at = ("lesson", index), place.on_stage(point)
        if paints:
            size, tint = WIDTH * place.times / BRUSH_SIZE, COLOURS[easel.paint]
            layout.put(key, BRUSH, at, size, tint=tint, layer=Layer.LIFTED, motion=AT_ONCE)
        else:
            layout.put(
                key, "workshop/dot", at, place.times / SHARED_TIMES, layer=Layer.LIFTED, motion=AT_ONCE
            )
