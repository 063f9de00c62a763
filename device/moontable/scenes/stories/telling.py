"""What the screens of all stories have in common: pausing, leaving, and an end that nothing puts off."""

import math
from abc import abstractmethod
from collections.abc import Sequence
from typing import Protocol

from moontable.inputs.events import Press
from moontable.stage.frame import WHITE
from moontable.stage.geometry import CENTRE, Point, on_board
from moontable.stage.seats import SEATS, Colour, facing
from moontable.stage.tween import PULSE
from moontable.ui.context import SceneContext
from moontable.ui.layout import Action, Layer, Layout, Offer
from moontable.ui.scene import Scene
from moontable.voice.family_stories.playback import Playback

HOME, BUTTON_SIZE = Point(1764, 924), 140
# A slap lights the pause button, and another takes it. One that comes sooner is only the same hand again.
LIT_SECONDS, SAME_HAND_SECONDS = 6.0, 0.5
FADE_SECONDS = 6.0


class StoryAudio(Protocol):
    def play_tune(self, tune: str, start: float) -> None: ...

    def play_story(self, playback: Playback) -> None: ...

    def fade_out(self, seconds: float) -> None: ...


class TellingScene(Scene):
    """No stray touch or slap ends a story. By button, the way home is through the pause."""

    ends_by_itself = True
    music = None
    button_tint: Colour = WHITE

    def __init__(
        self, context: SceneContext, audio: StoryAudio, children: Sequence[int], leave: Action
    ) -> None:
        super().__init__(context)
        self.audio, self.leave, self.angle = audio, leave, facing(children)
        self.paused = self.fading = False
        self._ends_at, self._switched_at = math.inf, -math.inf
        self._lit_by, self._lit_at = 0, -math.inf
        self._set_paused(False)

    def end_by(self, moment: float) -> None:
        """It will have faded out by then, whether or not it has been paused."""
        self._ends_at = min(self._ends_at, moment)

    @abstractmethod
    def play(self) -> None:
        """Begin the sound, from a little before where it was."""

    def _switch(self) -> None:
        """A small child touches twice."""
        before, self._switched_at = self._switched_at, self.now
        if self.now < before + SAME_HAND_SECONDS:
            return
        if self.paused:
            self.go_on()
        else:
            self.stop()
            self.effects.say("story-paused")

    def stop(self) -> None:
        self._set_paused(True)
        self.effects.interrupt_voice()

    def go_on(self) -> None:
        self._set_paused(False)
        self.effects.interrupt_voice()
        self.play()

    def _set_paused(self, paused: bool) -> None:
        self.paused, self._lit_at = paused, -math.inf
        self.narrates = self.stays_awake = not paused

    def press(self, press: Press) -> bool:
        if self.paused:
            return False
        if press.seat != self._lit_by or self.now >= self._lit_at + LIT_SECONDS:
            self._lit_by, self._lit_at = press.seat, self.now
            self.effects.flourish("pause", PULSE)
        return self.now < self._lit_at + SAME_HAND_SECONDS

    def put_buttons(
        self, layout: Layout, pause_at: Point, down: float = 0, again: Action | None = None
    ) -> None:
        """The way on from a pause is `down` from the middle, and the way to the beginning beside it."""
        self._put_button(layout, "home", "icon/home", on_board(HOME, self.angle), self.leave)
        if self.fading:
            return
        seats = range(len(SEATS))
        if self.paused:
            self._put_button(
                layout, "play", "icon/play", CENTRE.moved(0, down, self.angle), self._switch, 240
            )
            layout.offer = Offer(["play", "home"], seats)
            if again:
                self._put_button(layout, "again", "shelf/again", CENTRE.moved(-340, down, self.angle), again)
                layout.offer = Offer(["play", "home", "again"], seats, "play")
            return
        self._put_button(layout, "pause", "shelf/pause", pause_at, self._switch)
        layout.offer = Offer(["pause"], seats)
        if layout.now < self._lit_at + LIT_SECONDS:
            layout.expire_at(self._lit_at + LIT_SECONDS)
            layout.put("lit", "fx/hoop", pause_at, 0.42, tint=SEATS[self._lit_by].colour, layer=Layer.ABOVE)
            layout.lamps.add(self._lit_by)

    def _put_button(
        self, layout: Layout, key: str, art: str, at: Point, action: Action, size: float = BUTTON_SIZE
    ) -> None:
        layout.put(key, art, at, 0.9, self.angle, tint=self.button_tint, layer=Layer.FIGURES)
        layout.target(key, at, size, action)

    def next_deadline(self) -> float:
        return self._ends_at - FADE_SECONDS * (not self.fading)

    def advance(self) -> None:
        if self.now >= self._ends_at:
            self.leave()
        elif self.now >= self._ends_at - FADE_SECONDS and not self.fading:
            self.fading = True
            self.audio.fade_out(self._ends_at - self.now)
