"""A playful question decides who starts. If nobody presses, the table draws lots."""

from collections.abc import Callable, Iterable

from moontable.games.registry import SCENES
from moontable.inputs.events import Press
from moontable.session.lineup import Lineup
from moontable.stage.geometry import CENTRE
from moontable.stage.seats import SEATS
from moontable.stage.tween import HOP
from moontable.ui.context import SceneContext
from moontable.ui.layout import Layout, Prompt
from moontable.ui.scene import Scene
from moontable.ui.seating import FigureSpot, figure_spot, put_figure, put_pad

# The mashing that skipped the lesson is no answer to a question that hasn't been asked yet.
LISTEN_SECONDS = 1.0
LOTS_AFTER_SECONDS = 12.0
APPLAUSE_SECONDS = 1.2


class WhoStartsScene(Scene):
    name = "who-starts"

    def __init__(self, context: SceneContext, lineup: Lineup, start: Callable[[Lineup], None]) -> None:
        super().__init__(context)
        self._lineup, self._start, self._kind = lineup, start, SCENES[lineup.game]
        self._children = [index for index, player in enumerate(lineup.players) if not player.bot]
        self._starter: int | None = None
        self._moves_on_at = context.now + LOTS_AFTER_SECONDS
        self.backdrop = self._kind.backdrop

    def art_to_preload(self) -> Iterable[str]:
        return self._kind.art_for(player.seat for player in self._lineup.players)

    def arrange(self, layout: Layout) -> None:
        game, asking = self._lineup.game, self._starter is None
        for index, player in enumerate(self._lineup.players):
            seat, starts = player.seat, index == self._starter
            lit = starts or (
                asking and index in self._children and not layout.before(self.opened + LISTEN_SECONDS)
            )
            put_pad(layout, seat, lit)
            layout.lamps |= {seat} if lit else set()
            stand, pose = (
                (FigureSpot(CENTRE, 1.0), "cheer") if starts else (FigureSpot(figure_spot(seat)), "wait")
            )
            put_figure(layout, self._kind.figure_art, seat, pose, stand, bot=bool(player.bot))
        if asking:
            for side in (-1, 1):
                layout.put(("ask", side), f"ask/{game}", CENTRE.moved(230 * side, 0), 1.0, 90 - 90 * side)
            layout.prompt = Prompt(f"starts-{game}", f"starts-{game}")

    def press(self, press: Press) -> None:
        player = self._lineup.player_at(press.seat)
        self.context.flourish(("figure", press.seat), HOP)
        if self._starter is None and player in self._children and press.time >= self.opened + LISTEN_SECONDS:
            self._choose(player)

    def next_deadline(self) -> float:
        return self._moves_on_at

    def advance(self) -> None:
        if self._starter is None:
            self._choose(self.context.rng.choice(self._children))
        else:
            self._start(self._lineup.starting_with(self._starter))

    def _choose(self, player: int) -> None:
        self._starter, self._moves_on_at = player, self.context.now + APPLAUSE_SECONDS
        self.context.audio.interrupt()
        self.context.sound("star")
        self.context.sparkle(CENTRE, 240, 0.2, SEATS[self._lineup.players[player].seat].colour)
