"""Runs the current scene: hands it inputs, keeps its picture fresh, and makes the frames."""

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
    scene: Scene

    def __init__(self, context: SceneContext) -> None:
        self._context = context
        self._layout = Layout(context.now)
        self._prompter = Prompter(context)
        self._holds = Holds()
        self._stale = True
        self._logged_targets = ""

    def open(self, kind: Callable[Concatenate[SceneContext, P], S], *args: P.args, **kwargs: P.kwargs) -> S:
        """End the scene, with all that it had cued, and begin another."""
        self._context.drop_cues()
        self._context.audio.interrupt()
        self._holds = Holds()
        self.scene = scene = kind(self._context, *args, **kwargs)
        self._prompter, self._stale = Prompter(self._context), True
        log.debug("scene %s", scene.name)
        return scene

    def refresh(self) -> None:
        """Something that the scene draws has changed behind its back."""
        self._stale = True

    @property
    def layout(self) -> Layout:
        if self._stale or self._context.now >= self._layout.changes_at:
            self._arrange()
        return self._layout

    def touch(self, touch: Touch) -> int | None:
        """Act on a touch, unless it is on a pad: then return that seat."""
        at = Point(touch.x, touch.y)
        target = self.layout.hit(at)
        if target and target.seat is not None:
            return target.seat
        if touch.palm:
            return None
        self._note_input()
        self._context.ripple(at)
        self._context.sound("tap" if target else "nudge")
        if target:
            self._context.flourish(target.key, PULSE)
            if target.says:
                self._context.say(target.says)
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
        self._context.sound(f"seat-{event.seat + 1}")
        self._context.flourish(("pad", event.seat), PULSE)
        pad = self._layout.targets.get(("pad", event.seat))
        self._context.ripple(
            pad.box.centre if pad else SEATS[event.seat].spot(0, 60), SEATS[event.seat].colour
        )
        self.scene.press(event)

    def advance(self) -> None:
        now = self._context.now
        self._context.run_cues()
        while (key := self._holds.take_finished(now)) is not None:
            self._stale = True
            if target := self.layout.targets.get(key):
                self._act(target)
        if now >= self.scene.next_deadline():
            self._stale = True
            self.scene.advance()

    def next_deadline(self) -> float:
        hold_ends = self._holds.next_deadline
        return min(self.layout.changes_at, self.scene.next_deadline(), self._context.next_cue, hold_ends)

    def frame(self, dimmed: float) -> Frame:
        layout = self.layout
        sprites = self._context.animator.sprites(self._context.now)
        return Frame(self.scene.backdrop, sprites, tuple(layout.labels), dimmed)

    def _act(self, target: Target) -> None:
        if target.action:
            target.action()
        self._stale = True

    def _note_input(self) -> None:
        self._prompter.note_input()
        self._stale = True

    def _arrange(self) -> None:
        layout = Layout(self._context.now)
        self.scene.arrange(layout)
        self._prompter.follow(layout)
        self._holds.arrange(layout)
        self._context.animator.show(layout.poses, layout.now)
        self._layout, self._stale = layout, False
        if log.isEnabledFor(logging.DEBUG):
            self._log_targets()

    def _log_targets(self) -> None:
        targets = " ".join(map(str, self._layout.targets.values()))
        if targets != self._logged_targets:
            log.debug("targets %s", targets)
            self._logged_targets = targets
