"""Plays a story's script: keeps where each actor is, and turns cues into poses, moves and sounds."""

import math
from collections import deque
from dataclasses import dataclass
from functools import partial

from moontable.scenes.stories.moves import IDLE_SECONDS, JELLY
from moontable.scenes.stories.script import GONE, OPENING_SECONDS, TICKLED, Actor, Cue, Place, Story
from moontable.stage.animator import Pose
from moontable.stage.frame import Sprite
from moontable.stage.geometry import CENTRE, FINGERTIP, HEIGHT, Box, Point
from moontable.stage.tween import Flourish, Motion
from moontable.ui.context import SceneContext
from moontable.ui.layout import Layout, Target

TICKLE_SECONDS = 1.0
SOFT_START = 0.001  # a motion with any leap at all eases in, as well as out


@dataclass
class ActorState:
    """One actor, as the cues so far have left it."""

    look: str
    place: Place
    scale: float
    tilt: float = 0.0
    mirrored: bool = False
    origin: Sprite | None = None  # where it came on from
    arrives_at: float = -math.inf
    moves_until: float = -math.inf
    tickled_until: float = -math.inf


class StoryPlayer:
    """The picture of one story, turned by `angle` to face a long side."""

    def __init__(self, context: SceneContext, story: Story, angle: float, start: float = 0) -> None:
        """It begins as it would be `start` seconds in."""
        self.light = story.light
        self._context, self._effects, self._angle = context, context.effects, angle
        self._opened, self._idles_at = context.now - start, context.now
        self._cues = deque(story.timeline)
        self._states = {actor: ActorState(actor.look, actor.place, actor.scale) for actor in story.cast}
        moon, (right, _) = story.moon, story.moon.place
        self._apply(Cue(0, moon, GONE, (right, -HEIGHT * 0.7)))
        self._apply(Cue(0, moon, moon.look, moon.place, OPENING_SECONDS - 1))
        while self._cues and self._cues[0].at < start:
            self._apply(self._cues.popleft()._replace(over=0, move=None, sound=None, sparkles=False))

    @property
    def next_deadline(self) -> float:
        return min(self._next_cue, self._idles_at)

    def advance(self) -> None:
        now = self._context.now
        while self._next_cue <= now:
            self._apply(self._cues.popleft())
        if self._idles_at <= now:
            self._idles_at = now + IDLE_SECONDS
            for actor, state in self._states.items():
                if actor.idle and state.moves_until <= now and self._lively:
                    self._effects.flourish(actor, actor.idle)

    def arrange(self, layout: Layout) -> None:
        # Each actor has a layer of its own, under the table's, so that it keeps its depth as it fades.
        for layer, (actor, state) in enumerate(self._states.items(), -len(self._states)):
            if state.look == GONE:
                continue
            layout.expire_at(state.tickled_until)
            tickled = layout.now < state.tickled_until
            sprite = self._sprite(actor, TICKLED.get(state.look, state.look) if tickled else state.look)
            motion = Motion(max(state.arrives_at - layout.now, 0.25), leap=SOFT_START, origin=state.origin)
            layout.poses[actor] = Pose(sprite, layer, motion)
            if actor.size:
                key, box = ("poke", layer), Box.around(sprite.at, max(actor.size * state.scale, FINGERTIP))
                layout.targets[key] = Target(key, box, partial(self.poke, actor), minor=True)

    def poke(self, actor: Actor) -> None:
        state, now = self._states[actor], self._context.now
        state.tickled_until = now + TICKLE_SECONDS
        self._effects.sound("story-snore" if "asleep" in state.look else actor.voice)
        if state.moves_until <= now:  # or it would drop out of the middle of a jump
            self._move(actor, JELLY)

    @property
    def _lively(self) -> bool:
        """A calm table would blink at each move instead. The poses alone tell the story."""
        return not self._context.settings.table.calm

    @property
    def _next_cue(self) -> float:
        return self._opened + self._cues[0].at if self._cues else math.inf

    def _apply(self, cue: Cue) -> None:
        state = self._states[cue.actor]
        state.look, was = state.look if cue.look is None else cue.look, state.look
        state.mirrored = state.mirrored if cue.mirrored is None else cue.mirrored
        travels = (cue.to, cue.scale, cue.tilt) != (None, None, None)
        if was == GONE:
            state.origin = self._sprite(cue.actor, state.look) if travels else None
        if travels:
            state.place, state.scale = cue.to or state.place, cue.scale or state.scale
            state.tilt = state.tilt if cue.tilt is None else cue.tilt
            state.arrives_at = self._context.now + cue.over
        if cue.move and self._lively:
            self._move(cue.actor, cue.move)
        if cue.sound:
            self._effects.sound(cue.sound)
        if cue.sparkles:
            self._effects.sparkle(self._point(state.place), 300)
        self.light = cue.light or self.light

    def _move(self, actor: Actor, move: Flourish) -> None:
        self._states[actor].moves_until = self._context.now + move.seconds
        self._effects.flourish(actor, move)

    def _point(self, place: Place) -> Point:
        return CENTRE.moved(*place, self._angle)

    def _sprite(self, actor: Actor, look: str) -> Sprite:
        state = self._states[actor]
        at, angle = self._point(state.place), self._angle + state.tilt
        return Sprite(actor.picture(look), at, state.scale, angle, stretch=-1 if state.mirrored else 1)
