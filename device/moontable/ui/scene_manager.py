"""Runs the current scene: hands it inputs, keeps its layout fresh, and makes the frames."""

import logging
from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

from moontable.inputs.events import Press, Release, Touch
from moontable.stage.frame import Frame
from moontable.stage.geometry import Point
from moontable.stage.seats import SEATS
from moontable.stage.tween import PULSE
from moontable.ui.context import SceneContext
from moontable.ui.holds import Holds
from moontable.ui.layout import Layout, Target
from moontable.ui.prompter import Prompter
from moontable.ui.scene import Scene

log = logging.getLogger(__name__)

P = ParamSpec("P")
S = TypeVar("S", bound=Scene)


class SceneManager:
    """Holds the one scene that is showing, and stands between it and the rest of the table."""

    scene: Scene

    def __init__(self, context: SceneContext) -> None:
        self.layout = Layout(context.now)
        self._context, self._effects = context, context.effects
        self._prompter = Prompter(context)
        self._holds = Holds()
        self._stale = True
        self._logged_targets = ""

    def open(self, kind: Callable[Concatenate[SceneContext, P], S], *args: P.args, **kwargs: P.kwargs) -> S:
        """End the scene, with all that it had cued, and begin another."""
        self._effects.drop_cues()
        self._effects.interrupt_voice()
        self._holds = Holds()
        self.scene = scene = kind(self._context, *args, **kwargs)
        self._prompter, self._stale = Prompter(self._context), True
        log.debug("scene %s", scene.name)
        return scene

    def refresh(self) -> None:
        """Something that the scene depends on, such as the settings, has changed."""
        self._effects.animator.calm = self._context.settings.table.calm
        self._stale = True

    def touch(self, touch: Touch) -> int | None:
        """Act on a touch, unless it is on a pad: then return that seat."""
        at = Point(touch.x, touch.y)
        self._update_layout()
        target = self.layout.hit(at)
        if target and target.seat is not None:
            return target.seat
        if touch.palm:
            return None
        self._note_input()
        self._effects.ripple(at)
        self._effects.sound("tap" if target else "nudge")
        if target:
            self._effects.flourish(target.key, PULSE)
            if target.says:
                self._effects.say(target.says)
            if target.hold:
                self._holds.begin(touch.id, target, self._context.now)
            else:
                self._act(target)
        return None

    def lift(self, finger: int) -> None:
        if self._holds.lift(finger, self._context.now):
            self._stale = True

    def button(self, event: Press | Release) -> None:
        if isinstance(event, Release):
            self.scene.release(event.seat)
            self._stale = True
            return
        log.debug("press seat=%d time=%.6f", event.seat + 1, event.time)
        self._note_input()
        self._effects.sound(f"seat-{event.seat + 1}")
        self._effects.flourish(("pad", event.seat), PULSE)
        pad = self.layout.targets.get(("pad", event.seat))
        self._effects.ripple(
            pad.box.centre if pad else SEATS[event.seat].spot(0, 60), SEATS[event.seat].colour
        )
        self.scene.press(event)

    def advance(self) -> None:
        """Do all that is due, and bring `layout` up to date."""
        now = self._context.now
        self._effects.run_cues()
        while (key := self._holds.take_finished(now)) is not None:
            self._stale = True
            self._update_layout()
            if target := self.layout.targets.get(key):
                self._act(target)
        if now >= self.scene.next_deadline():
            self._stale = True
            self.scene.advance()
        self._update_layout()

    def next_deadline(self) -> float:
        hold_ends = self._holds.next_deadline
        return min(self.layout.expires_at, self.scene.next_deadline(), self._effects.next_cue, hold_ends)

    def frame(self, dimmed: float) -> Frame:
        sprites = self._effects.animator.sprites(self._context.now)
        return Frame(self.scene.backdrop, sprites, tuple(self.layout.labels), dimmed)

    def _act(self, target: Target) -> None:
        if target.action:
            target.action()
        self._stale = True

    def _note_input(self) -> None:
        self._prompter.note_input()
        self._stale = True

    def _update_layout(self) -> None:
        if not self._stale and self._context.now < self.layout.expires_at:
            return
        layout = Layout(self._context.now)
        self.scene.arrange(layout)
        self._prompter.follow(layout)
        self._holds.arrange(layout)
        self._effects.animator.show(layout.poses, layout.now)
        self.layout, self._stale = layout, False
        if log.isEnabledFor(logging.DEBUG):
            self._log_targets()

    def _log_targets(self) -> None:
        targets = " ".join(map(str, self.layout.targets.values()))
        if targets != self._logged_targets:
            log.debug("targets %s", targets)
            self._logged_targets = targets
