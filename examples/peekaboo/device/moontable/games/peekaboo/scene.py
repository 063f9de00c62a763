"""Peekaboo on the table."""

from collections.abc import Hashable
from functools import partial

from moontable.games.common.field import OPENING_SHUFFLE_AFTER, Field, cue_miss
from moontable.games.common.moon_scene import MoonScene
from moontable.rules.events import Event, Matched, Missed, Shuffled, Turned
from moontable.rules.moves import Flip, Move
from moontable.rules.peekaboo import WANTED, Peekaboo
from moontable.rules.pieces import Half
from moontable.session.game_session import GameSession
from moontable.stage.geometry import CENTRE
from moontable.ui.layout import Layout

SPOTS = tuple(CENTRE.moved(200 * (place - 3), 130) for place in range(7))
WANTED_SPOT = CENTRE.moved(0, -130)
LOOK_SECONDS = 1.5


class PeekabooScene(MoonScene[GameSession[Peekaboo]]):
    """A row of clouds, under the half that everyone is looking for."""

    def set_up(self) -> None:
        self.field = Field(self, [self.on_board(spot) for spot in SPOTS], 0.66, "cloud")
        self._lifted: dict[int, tuple[Half, float]] = {}  # by place: the half on show, and until when

    def on_event(self, event: Event) -> None:
        game = self.session.game
        match event:
            case Shuffled():
                after = LOOK_SECONDS if game.turns else OPENING_SHUFFLE_AFTER
                self.animate_for(self.field.shuffle(game.halves, after))
            case Turned(place, half):
                self.field.skip_shuffle()
                self._lifted[place] = (half, self.now + LOOK_SECONDS)
                self.effects.sound("turn")
                self.animate_for(LOOK_SECONDS)
            case Missed(_, places):
                cue_miss(self.effects, places, after=0.5)
            case Matched(player):
                self.effects.sound("star", after=0.5)
                self.cheer(player, after=0.5)

    def arrange_game(self, layout: Layout) -> None:
        wanted = self.field.moons.face(WANTED)
        layout.halo("wanted", self.on_board(WANTED_SPOT), 240)
        layout.put("wanted", wanted, self.on_board(WANTED_SPOT), 0.76, self.facing)
        for place, spot in enumerate(self.field.spots):
            half, until = self._lifted.get(place, (WANTED, self.now))
            layout.expire_at(until)
            if self.now < until:
                self.field.put_lifted(layout, place, half)
            else:
                self.field.put_resting(layout, place)
            if self.session.childs_turn:
                layout.target(("half", place), spot, 190, partial(self._touched, place))
        for player, score in enumerate(self.session.game.scores):
            for star in range(score):
                layout.put(("star", player, star), "fx/star", self.seat(player).spot(110 + 70 * star, 146))
        self.offer(layout, self.field.keys(range(len(SPOTS))))
        self.ask(layout, "peekaboo", self.field.spots)

    def _touched(self, place: int) -> None:
        if self.accept_tap(place):
            self.play(Flip(place))

    def lesson_move(self) -> Move:
        return Flip(self.session.game.halves.index(WANTED))

    def next_target(self, move: Move) -> Hashable:
        assert isinstance(move, Flip)
        return ("half", move.place)
