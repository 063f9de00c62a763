"""Slap to join, pick the variants, and add a bot if you like."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from moontable.games.common.variants import Variant
from moontable.games.spec import GameSpec
from moontable.inputs.events import Press
from moontable.session.lineup import Lineup
from moontable.session.lobby import Lobby
from moontable.stage.geometry import CENTRE
from moontable.stage.seats import SEATS
from moontable.stage.tween import HOP, PULSE, SHAKE
from moontable.ui.context import SceneContext
from moontable.ui.layout import Action, Layer, Layout, Prompt
from moontable.ui.scene import Scene
from moontable.ui.seating import (
    CORNERS,
    FIGURE_SCALE,
    FigureSpot,
    figure_spot,
    pad_spot,
    put_figure,
    put_pad,
    spare_spot,
)

STAND_UP_HOLD_SECONDS = 1.2
LITTLE_SCALE = 0.48


class JoinScene(Scene):
    """Shows a `Lobby`, and starts the game with its lineup."""

    name = "join"

    def __init__(
        self, context: SceneContext, game: GameSpec, start: Callable[[Lineup], None], leave: Action
    ) -> None:
        super().__init__(context)
        self.lobby = Lobby(game.name, context.settings)
        self._game = game
        self._start, self._leave = start, leave
        self.backdrop = game.scene.backdrop

    def art_to_preload(self) -> Iterable[str]:
        waiting = (f"{self._game.scene.figure_art}/{seat + 1}-wait" for seat in range(len(SEATS)))
        return ("icon/", *waiting, *self._game.scene.art_for(()))

    def arrange(self, layout: Layout) -> None:
        lobby = self.lobby
        for seat in range(len(SEATS)):
            self._arrange_seat(layout, seat)
        facing = SEATS[lobby.children[0]].angle if lobby.children else 0
        upright = 180 * (facing == 180)
        for index, variant in enumerate(self._game.variants):
            at = CENTRE.moved((290 + 160 * (index // 2)) * (1 if index % 2 else -1), 0)
            layout.button(
                ("variant", variant.option),
                variant.icon(lobby.options),
                at,
                partial(self._change, variant),
                upright,
            )
        for at, angle in CORNERS:
            layout.button(("leave", angle), "icon/home", at, self._leave, angle)
        tile = ("tile", lobby.game)
        if lobby.children:
            # The game's picture makes room for the arrow, which comes on the first child's side.
            arrow = CENTRE.moved(0, 165, upright)
            layout.put(tile, self._game.tile, CENTRE.moved(0, -125, upright), 0.85, upright)
            layout.put("play", "icon/play", arrow, 0.88, upright, layer=Layer.LIFTED)
            layout.target("play", arrow, 260, lambda: self._start(lobby.lineup()))
            layout.prompt = Prompt(None, "ready", "ready", [arrow], facing)
        else:
            layout.put(tile, self._game.tile, CENTRE, 0.95)
            layout.prompt = Prompt("join", "join", spots=[pad_spot(seat) for seat in range(len(SEATS))])

    def _arrange_seat(self, layout: Layout, seat: int) -> None:
        player, angle = self.lobby.players.get(seat), SEATS[seat].angle
        beside = spare_spot(seat)
        put_pad(layout, seat, lit=player is not None, ready=not self.lobby.children)
        if player is None:
            if self._game.rules.takes_turns and self.lobby.children and not self.lobby.full:
                layout.put(("add", seat), "icon/computer", beside, 0.62, angle)
                layout.target(("add", seat), beside, 0, partial(self._add_bot, seat))
            return
        spot = FigureSpot(figure_spot(seat), LITTLE_SCALE if player.little else FIGURE_SCALE)
        put_figure(layout, self._game.scene.figure_art, seat, "wait", spot, bot=bool(player.bot))
        hold = 0 if player.bot else STAND_UP_HOLD_SECONDS
        layout.target(("figure", seat), figure_spot(seat), 140, partial(self._stand_up, seat), hold)
        if not player.bot:
            layout.lamps.add(seat)
            if self._game.helps_little_ones:
                icon = "icon/little" if player.little else "icon/big"
                layout.button(("size", seat), icon, beside, partial(self._resize, seat), angle)

    def press(self, press: Press) -> None:
        if self.lobby.sit(press.seat):
            self.effects.flourish(("figure", press.seat), HOP)
            self.effects.flourish("play", PULSE)
        else:
            self.effects.flourish(("pad", press.seat), SHAKE)
            self.effects.say("full")

    def _add_bot(self, seat: int) -> None:
        self.lobby.add_bot(seat)
        self.effects.sound(f"seat-{seat + 1}")

    def _stand_up(self, seat: int) -> None:
        del self.lobby.players[seat]
        self.effects.sound("leave")

    def _resize(self, seat: int) -> None:
        player = self.lobby.players[seat]
        self.lobby.players[seat] = replace(player, little=not player.little)

    def _change(self, variant: Variant) -> None:
        self.lobby.options = variant.cycled(self.lobby.options)
