"""Decides which inputs reach the scene."""

import math
from dataclasses import dataclass, field

from moontable.app.controls import Controls, Input
from moontable.app.ghost_touches import GhostWatch, Whose
from moontable.app.sleep import Sleep
from moontable.app.timekeeper import IDLE_GAME_SECONDS, Timekeeper
from moontable.games.common.game_scene import GameScene
from moontable.games.common.toy_scene import ToyScene
from moontable.inputs.events import Lift, Press, Slide, Touch
from moontable.stage.geometry import Point
from moontable.ui.scene_manager import SceneManager

TRAVEL_MILLIMETRES = 10  # further than a resting hand trembles


@dataclass
class Dispatcher:
    controls: Controls
    manager: SceneManager
    sleep: Sleep
    ghosts: GhostWatch
    timekeeper: Timekeeper
    _counted: dict[int, Point] = field(default_factory=dict)  # where each heard finger last counted as input

    def hand_out(self, now: float) -> bool:
        """All that has come. True if a seat's button was among it."""
        for touch in self.controls.gather(now):
            if isinstance(touch, Lift):
                self.ghosts.note_lift(touch.id)
            elif isinstance(touch, Slide) and touch.slipped:
                self.ghosts.note_slip(touch.id, now)
            self._pass_on(touch, now)
        for finger in self.ghosts.take_stuck(now, self._state_of_play):
            self._pass_on(Lift(finger, now), now)
        for press in (presses := self.controls.buttons.take(now)):
            self._pass_on(press, now)
        for signal in self.controls.all.take(now):
            if signal.closed and self.controls.wiring.seat_of(signal.control) is not None:
                self.ghosts.note_somebody(now)
            if not self.sleep.asleep and self.manager.takes_input and self.manager.signal(signal):
                self.sleep.stay_awake(now)
        if isinstance(scene := self.manager.scene, GameScene) and scene.shows_skill:
            self.ghosts.note_somebody(now)
        if alone := self.ghosts.take_alone():
            self.timekeeper.take_back(alone.since, alone.used_at)
        return bool(presses)

    def _pass_on(self, event: Input, now: float) -> None:
        """Only a slap, a fresh touch or a finger that travels shows that somebody is playing."""
        if isinstance(event, Lift):
            self._counted.pop(event.id, None)
        if not self.manager.takes_input:
            return
        if isinstance(event, Slide):
            self._note_travel(event, now)
        if isinstance(event, Touch):
            if is_heard := self._hears(event, now):
                self._counted[event.id] = Point(event.x, event.y)
        else:
            is_heard = not isinstance(event, Press) or self.sleep.note_input(now)
        if is_heard:
            self.controls.deliver(event, self.manager, now)

    def _note_travel(self, slide: Slide, now: float) -> None:
        at, far = Point(slide.x, slide.y), TRAVEL_MILLIMETRES * self.controls.millimetre
        if not self.sleep.asleep and math.dist(at, self._counted.get(slide.id, at)) > far:
            self._counted[slide.id] = at
            self.sleep.note_input(now)

    def _hears(self, touch: Touch, now: float) -> bool:
        if touch.on_rim and not self.manager.scene.searching:
            self.ghosts.note_rim_touch(touch, self.sleep.attended(now))
            return False
        answers = isinstance(self.manager.scene, ToyScene) or self.manager.target_at(Point(touch.x, touch.y))
        on_target = bool(answers) and not self.sleep.asleep  # a toy answers a touch anywhere
        whose = self.ghosts.judge(touch, self.controls.millimetre, on_target, self._state_of_play)
        if whose is Whose.CHILD:
            return self.sleep.note_input(now)
        is_counted = not self.sleep.asleep and now < self.sleep.last_input_at + IDLE_GAME_SECONDS
        return whose is Whose.EITHER and is_counted

    @property
    def _state_of_play(self) -> object:
        """In a game, only a move changes it. Elsewhere it is always new."""
        scene = self.manager.scene
        return scene.session.game if isinstance(scene, GameScene) else object()
