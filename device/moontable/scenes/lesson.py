"""A wordless demonstration: a hand plays one turn of a practice game. A touch or a seated slap skips it."""

import math
from collections.abc import Hashable, Iterable
from dataclasses import replace

from moontable.games.spec import GameSpec
from moontable.inputs.events import Press
from moontable.scenes.lobby_scene import LobbyScene
from moontable.session.lineup import Player
from moontable.session.lobby import Lobby
from moontable.stage.geometry import CENTRE, WIDTH, Point
from moontable.stage.tween import PULSE
from moontable.ui.context import SceneContext
from moontable.ui.layout import Action, Layout, Offer, Prompt
from moontable.ui.prompter import point_at

REACH_SECONDS, PRESS_SECONDS, DRAW_BACK_SECONDS, LOOK_AGAIN_SECONDS = 0.8, 0.2, 0.5, 0.1
LAST_LOOK_SECONDS = 3.0
LONGEST_SECONDS = 30.0


class LessonScene(LobbyScene):
    """Runs the game's own scene on a session that is never saved, and works its targets as a child would."""

    name = "lesson"
    has_chosen_game = True
    stays_awake = True

    def __init__(self, context: SceneContext, lobby: Lobby, spec: GameSpec, done: Action) -> None:
        super().__init__(context, lobby)
        lineup = lobby.lineup(spec.name)
        fewest = lineup.players[
            : max(spec.rules.player_counts[0], 2)
        ]  # a game may be played differently alone
        practice = replace(lineup, players=tuple(Player(player.seat) for player in fewest))
        # The practice is only a show, so it leaves the real game's chance alone.
        session = spec.session(practice, self.effects.rng, self.now, cutter=lobby.cutter)
        self._game = spec.scene(context, session, lobby, done)
        self._spec, self._lineup, self._done = spec, lineup, done
        self._aim: Hashable | None = None
        self._hand: Point | None = None
        self._angle = 0.0
        self._pressing = False
        self._acts_at = self._game.settles_at
        self._ends_at = math.inf
        self.backdrop = spec.scene.backdrop

    def art_to_preload(self) -> Iterable[str]:
        seats = (player.seat for player in self._lineup.players)
        return (self._spec.who_starts_art, *self._game.art_for(seats), *self._game.art_to_preload())

    def arrange(self, layout: Layout) -> None:
        self._game.arrange(layout)
        for _, angle in self._game.corners:
            del layout.poses["leave", angle]
        layout.targets.clear()
        layout.target("skip", CENTRE, WIDTH, self._done)
        layout.prompt, layout.offer = Prompt("watch"), Offer(["skip"], self.lobby.children)
        if self._hand:
            point_at(layout, self._hand, self._angle, self._pressing)

    def press(self, press: Press) -> bool:
        # A guest is in the game already. The slap only shows where they really sit, and so it skips too.
        was_guest = self.lobby.guest is not None
        return super().press(press) and not was_guest

    def next_deadline(self) -> float:
        return min(self._acts_at, self._game.next_deadline())

    def advance(self) -> None:
        game, now = self._game, self.now
        if now >= game.next_deadline():
            game.advance()
        if now < self._acts_at:
            return
        if self._pressing:
            # Out of the way, so that everyone sees what the touch did.
            self._hand, self._aim, self._pressing, self._acts_at = None, None, False, now + DRAW_BACK_SECONDS
            return
        self._acts_at = now + LOOK_AGAIN_SECONDS
        if (
            game.session.game.turns >= self._spec.lesson_turns
            or game.session.game.over
            or now > self.opened + LONGEST_SECONDS
        ):
            self._hand, self._ends_at = None, min(self._ends_at, game.settles_at, now + LAST_LOOK_SECONDS)
            if now >= self._ends_at:
                self._done()
        elif now >= game.settles_at:
            self._gesture()

    def _gesture(self) -> None:
        """Reach for the next thing to touch, or touch it if the hand is there."""
        move = self._game.lesson_move()
        if move is None or (key := self._game.next_target(move)) is None:
            return
        practice, now = Layout(self.now), self.now
        self._game.arrange(practice)
        if (target := practice.targets.get(key)) is None:
            return
        if target.key != self._aim:
            self._aim, self._hand, self._acts_at = target.key, target.box.centre, now + REACH_SECONDS
            self._angle = self._game.seat(self._game.session.game.mover(move)).angle
            return
        self._pressing, self._acts_at = True, now + PRESS_SECONDS
        self.effects.ripple(target.box.centre)
        self.effects.flourish(target.key, PULSE)
        if target.seat is None:
            self.effects.sound("tap")
        else:
            self.effects.sound(f"seat-{target.seat + 1}")
            if not self._game.slap(self._game.session.game.mover(move), now) and practice.offer:
                target = practice.targets[practice.offer.keys[0]]  # the only move, such as a roll
        if target.action:
            target.action()
