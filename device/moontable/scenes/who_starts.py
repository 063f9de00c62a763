"""A playful question decides who starts. If nobody answers, the table draws lots."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from moontable.games.spec import GameSpec
from moontable.inputs.events import Press
from moontable.scenes.lobby_scene import LobbyScene
from moontable.session.lobby import Lobby
from moontable.session.starter import StarterChoice
from moontable.stage.geometry import CENTRE
from moontable.stage.seats import SEATS, shared_side
from moontable.ui.context import SceneContext
from moontable.ui.layout import Layout, Prompt
from moontable.ui.seating import (
    FigureSpot,
    figure_pictures,
    figure_spot,
    pad_spot,
    put_figure,
    put_pad,
    put_waiting,
)

APPLAUSE_SECONDS = 1.2


class WhoStartsScene(LobbyScene):
    """A slap or a touch on a figure answers, and a touch on the picture draws lots at once."""

    name = "who-starts"
    has_chosen_game = True
    stays_awake = True

    def __init__(
        self, context: SceneContext, lobby: Lobby, game: GameSpec, start: Callable[[int], None]
    ) -> None:
        """`start` is given the starter's seat."""
        super().__init__(context, lobby)
        self._game, self._start = game, start
        self._choice = StarterChoice(context.game_rng, self.now)
        self._applause_ends = math.inf
        self.backdrop = game.scene.backdrop

    def art_to_preload(self) -> Iterable[str]:
        seats = {
            *self.lobby.children,
            *(player.seat for player in self.lobby.lineup(self._game.name).players),
        }
        scene, outfit = self._game.scene, self.lobby.outfit
        own = (name for seat in seats for name in figure_pictures(scene.figure_art, seat, outfit(seat)))
        return (self._game.who_starts_art, *scene.art_for(seats), *own)

    @property
    def _candidates(self) -> list[int]:
        return [seat for seat, player in self.lobby.players(self._game.name).items() if not player.bot]

    def greeting(self, seat: int) -> str | None:
        return None if seat in self._candidates else "full"

    def arrange(self, layout: Layout) -> None:
        game, choice, art = self._game, self._choice, self._game.scene.figure_art
        candidates = self._candidates
        layout.expire_at(choice.opens_at)
        for player in self.lobby.lineup(game.name).players:
            seat, starts = player.seat, player.seat == choice.starter
            lit = starts or (not player.bot and choice.is_open(self.now))
            put_pad(layout, seat, lit)
            layout.lamps |= {seat} if lit else set()
            spot, pose = (
                (FigureSpot(CENTRE, 1.25), "cheer")
                if starts
                else (FigureSpot(figure_spot(seat)), self.pose_at(layout, seat))
            )
            put_figure(layout, art, seat, pose, spot, bot=bool(player.bot), outfit=self.lobby.outfit(seat))
            if lit and not starts:
                layout.target(("figure", seat), spot.at, 140, partial(self._decide, [seat]))
        for seat in sorted(set(self.lobby.children) - set(candidates)):
            put_waiting(layout, art, seat, outfit=self.lobby.outfit(seat))
        if choice.starter is None:
            side = shared_side(candidates)
            for right, angle in ((-230, 180), (230, 0)) if side is None else ((0, side),):
                layout.put(("ask", right), game.who_starts_art, CENTRE.moved(right, 0), 1.0, angle)
                layout.target(("ask", right), CENTRE.moved(right, 0), 440, partial(self._decide, candidates))
            words = game.who_starts_prompt
            layout.prompt = Prompt(
                words, words, spots=[pad_spot(seat) for seat in candidates], angle=side or 0
            )

    def press(self, press: Press) -> bool:
        if not super().press(press) and press.seat in self._candidates:
            self._decide([press.seat], press.time)
        return True

    def next_deadline(self) -> float:
        return self._choice.lots_at if self._choice.starter is None else self._applause_ends

    def advance(self) -> None:
        if self._choice.starter is None:
            self._decide(self._candidates)
        else:
            self._start(self._choice.starter)

    def _decide(self, seats: Sequence[int], time: float | None = None) -> None:
        if self._choice.decide(seats, self.now if time is None else time):
            assert self._choice.starter is not None
            self._applause_ends = self.now + APPLAUSE_SECONDS
            self.effects.interrupt_voice()
            self.effects.sound("star")
            self.effects.sparkle(CENTRE, 240, 0.2, SEATS[self._choice.starter].colour)
