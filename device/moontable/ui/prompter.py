"""Speaks a scene's prompt, and helps a child who hesitates: twice, and then it leaves them in peace."""

from collections.abc import Sequence

from moontable.stage.frame import Sprite
from moontable.stage.geometry import Point
from moontable.stage.tween import Motion
from moontable.ui.context import SceneContext
from moontable.ui.layout import Layer, Layout, Prompt

REMIND_AFTER_SECONDS = 7.0
REMINDERS = 2
HINT_SECONDS = 4.8
HINT_STEPS = 4
POINTER_SCALE = 0.8
# The fingertip stays this far below the middle of a thing, so that the hand doesn't hide it.
POINTER_OFFSET = 34
WAVE_SECONDS = 0.5


class Prompter:
    """Follows the prompt in each new layout of one scene, and adds the pointing hand when it is due."""

    def __init__(self, context: SceneContext) -> None:
        self._context, self._effects = context, context.effects
        self._asked: tuple[object, ...] | None = None
        self._waiting_since = context.now
        self._reminded = 0
        self._hint_from: float | None = None

    def note_input(self) -> None:
        """Somebody is doing something, so they need no help yet."""
        self._waiting_since, self._hint_from = self._context.now, None

    def follow(self, layout: Layout) -> None:
        prompt = layout.prompt
        if prompt is None:
            self.note_input()
            return
        if (asked := (prompt.first, prompt.about)) != self._asked:
            self._asked, self._reminded = asked, 0
            self.note_input()
            self._highlight(layout, prompt.spots)
            if prompt.first:
                self._effects.say(prompt.first)
        if (
            prompt.reminder
            and self._reminded < REMINDERS
            and layout.now >= self._waiting_since + REMIND_AFTER_SECONDS
        ):
            self._reminded += 1
            self._waiting_since = self._hint_from = layout.now
            self._effects.say(prompt.reminder)
            self._highlight(layout, prompt.spots)
        if prompt.reminder and self._reminded < REMINDERS:
            layout.expire_at(self._waiting_since + REMIND_AFTER_SECONDS)
        if self._hint_from is not None and prompt.spots:
            self._hint(layout, prompt, self._hint_from)

    def _highlight(self, layout: Layout, spots: Sequence[Point]) -> None:
        """A breath runs through all the choices in turn."""
        delays = {spot: WAVE_SECONDS * index / len(spots) for index, spot in enumerate(spots)}
        for key, pose in layout.poses.items():
            if pose.sprite.at in delays and pose.layer > Layer.FLOOR:
                self._effects.animator.highlight(key, layout.now + delays[pose.sprite.at])

    def _hint(self, layout: Layout, prompt: Prompt, began: float) -> None:
        """The hand roams over all the choices alike, so it can't give the answer away."""
        for step in range(HINT_STEPS):
            if layout.now < (until := began + (step + 1) * HINT_SECONDS / HINT_STEPS):
                layout.expire_at(until)
                spot = prompt.spots[step * len(prompt.spots) // HINT_STEPS]
                point_at(layout, spot.moved(0, 24 * (step % 2), prompt.angle), prompt.angle)
                return


def point_at(layout: Layout, spot: Point, angle: float, pressing: bool = False) -> None:
    spot = spot.moved(0, POINTER_OFFSET, angle)
    origin = Sprite("fx/pointer", spot.moved(0, 160, angle), POINTER_SCALE, angle, alpha=0.0)
    scale = POINTER_SCALE * (0.86 if pressing else 1)
    motion = Motion(0.15) if pressing else Motion(0.6, leap=0.06, origin=origin)
    layout.put("pointer", "fx/pointer", spot, scale, angle, layer=Layer.AIR, motion=motion)
