"""A playful question decides who starts. If nobody presses, the table draws lots."""

import math
from collections.abc import Callable, Iterable

from moontable.games.spec import GameSpec
from moontable.inputs.events import Press
from moontable.session.lineup import Lineup
from moontable.session.starter import StarterChoice
from moontable.stage.geometry import CENTRE
from moontable.stage.seats import SEATS
from moontable.stage.tween import HOP
from moontable.ui.context import SceneContext
from moontable.ui.layout import Layout, Prompt
from moontable.ui.scene import Scene
from moontable.ui.seating import FigureSpot, figure_spot, put_figure, put_pad

APPLAUSE_SECONDS = 1.2


class WhoStartsScene(Scene):
    """Shows a `StarterChoice`, cheers the starter, and begins the game with them."""

    name = "who-starts"

    def __init__(
        self, context: SceneContext, game: GameSpec, lineup: Lineup, start: Callable[[Lineup], None]
    ) -> None:
        super().__init__(context)
        self._game, self._lineup, self._start = game, lineup, start
        self._choice = StarterChoice(lineup, context.game_rng, self.now)
        self._applause_ends = math.inf
        self.backdrop = game.scene.backdrop

    def art_to_preload(self) -> Iterable[str]:
        return self._game.scene.art_for(player.seat for player in self._lineup.players)

    def arrange(self, layout: Layout) -> None:
        game, choice = self._game, self._choice
        layout.expire_at(choice.opens_at)
        for index, player in enumerate(self._lineup.players):
            seat, starts = player.seat, index == choice.starter
            lit = starts or choice.may_slap(index, self.now)
            put_pad(layout, seat, lit)
            layout.lamps |= {seat} if lit else set()
            spot, pose = (
                (FigureSpot(CENTRE, 1.0), "cheer") if starts else (FigureSpot(figure_spot(seat)), "wait")
            )
            put_figure(layout, game.scene.figure_art, seat, pose, spot, bot=bool(player.bot))
        if choice.starter is None:
            for side in (-1, 1):
                layout.put(
                    ("ask", side), game.who_starts_art, CENTRE.moved(230 * side, 0), 1.0, 90 - 90 * side
                )
            layout.prompt = Prompt(game.who_starts_prompt, game.who_starts_prompt)

    def press(self, press: Press) -> None:
        self.effects.flourish(("figure", press.seat), HOP)
        if self._choice.slap(self._lineup.player_at(press.seat), press.time):
            self._applaud()

    def next_deadline(self) -> float:
        return self._choice.lots_at if self._choice.starter is None else self._applause_ends

    def advance(self) -> None:
        if self._choice.starter is None:
            self._choice.draw_lots()
            self._applaud()
        else:
            self._start(self._lineup.starting_with(self._choice.starter))

    def _applaud(self) -> None:
        assert self._choice.starter is not None
        self._applause_ends = self.now + APPLAUSE_SECONDS
        self.effects.interrupt_voice()
        self.effects.sound("star")
        self.effects.sparkle(CENTRE, 240, 0.2, SEATS[self._lineup.players[self._choice.starter].seat].colour)
