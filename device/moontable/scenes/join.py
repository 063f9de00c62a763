"""The way into a game: the seats, and one big thing to touch."""

from collections.abc import Hashable, Iterable
from dataclasses import replace
from functools import partial

from moontable.games.common.variants import OWN_MOONS, Variant
from moontable.games.spec import GameSpec
from moontable.inputs.events import Press
from moontable.scenes.lobby_scene import LobbyScene, Wardrobe
from moontable.session.lineup import Player
from moontable.session.lobby import Lobby
from moontable.stage.geometry import CENTRE, Point, on_board
from moontable.stage.seats import facing
from moontable.stage.tween import GLIDE, Motion
from moontable.ui.context import SceneContext
from moontable.ui.layout import MOONLIGHT, Action, Layer, Layout, Offer, Prompt
from moontable.ui.seating import (
    FIGURE_SCALE,
    LITTLE_SCALE,
    FigureSpot,
    figure_spot,
    onlookers_art,
    put_figure,
    put_pad,
    put_waiting,
)

BACK_CORNER, OPTIONS_CORNER = Point(1774, 934), Point(146, 934)
DIAL_SPOT = Point(1460, 540)
DIAL_SCALE, DIAL_SIZE, DIAL_STEP_ANGLE = 0.76, 150, 52
BREATHS, BREATH_SECONDS = 10, 1.1  # each way
GLOW_SCALE = 2.9


class JoinScene(LobbyScene):
    """Shows who would play. The game's picture starts it, whether or not anybody has slapped."""

    name = "join"

    def __init__(
        self,
        context: SceneContext,
        lobby: Lobby,
        game: GameSpec,
        start: Action,
        leave: Action,
        switch: Action,
        wardrobe: Wardrobe,
    ) -> None:
        """`switch` goes to the options, or back from them."""
        super().__init__(context, lobby)
        self._game, self._wardrobe = game, wardrobe
        self._start, self._leave, self._switch = start, leave, switch
        self._first_words = "ready" if lobby.children else "join"
        self.backdrop = game.scene.backdrop
        self._turned_to: int | None = None  # the dial
        lobby.prepare(game.name)

    def art_to_preload(self) -> Iterable[str]:
        art = self._game.scene.figure_art
        waiting = (*onlookers_art(art), *self.own_art(art))
        return ("icon/", self._game.tile, *waiting, *self._game.scene.art_for(()))

    def press(self, press: Press) -> bool:
        if (arrives := super().press(press)) and self._turned_to:
            self.lobby.turn_dial(self._game.name, self._turned_to)  # it was turned for them too
        return arrives

    def greeting(self, seat: int) -> str | None:
        return None if seat in self.lobby.players(self._game.name) else "full"

    def arrange(self, layout: Layout) -> None:
        self._put_way_in(layout, scale=1.25)
        self._put_dial(layout, DIAL_SPOT)
        options, angle = self.lobby.options(self._game.name), facing(self.lobby.children)
        # What is remembered from another day must not come as a surprise.
        usual = replace(self._game.options(), **options.dial[options.step - 1])  # the dial speaks for itself
        changed = [v for v in self._variants if v.value(options) != v.value(usual)]
        for index, variant in enumerate(changed):
            at = CENTRE.moved(0, -226, angle + 28 * (index - (len(changed) - 1) / 2))
            icon = variant.icon(variant.value(options))
            layout.put(("badge", variant.option), icon, at, 0.66, angle, layer=Layer.LIFTED)

    @property
    def _variants(self) -> tuple[Variant, ...]:
        """That of the own moons is offered only where it makes a difference."""
        game = self._game
        matters = self.lobby.own_moons.made and game.is_rulebooks(self.lobby.options(game.name))
        return (*game.variants, OWN_MOONS) if matters else game.variants

    def _put_way_in(self, layout: Layout, scale: float) -> None:
        children, angle = self.lobby.children, facing(self.lobby.children)
        size = scale * self._breath(layout)
        # It arrives briskly, and only then breathes.
        breath = Motion(BREATH_SECONDS, leap=0.01) if layout.now >= self.opened + BREATH_SECONDS else GLIDE
        glow = GLOW_SCALE * size
        layout.put(
            ("glow", "play"), "fx/glow", CENTRE, glow, tint=MOONLIGHT, layer=Layer.FLOOR, motion=breath
        )
        layout.put("play", self._game.tile, CENTRE, size, angle, motion=breath)
        arrow = CENTRE.moved(0, 150 * scale, angle)
        layout.put("arrow", "icon/play", arrow, 0.66 * size, angle, layer=Layer.LIFTED, motion=breath)
        layout.target("play", CENTRE, 380 * scale, self._start)
        for key, corner, action in (
            ("home", BACK_CORNER, self._leave),
            ("options", OPTIONS_CORNER, self._switch),
        ):
            at = on_board(corner, angle)
            layout.put(key, f"icon/{key}", at, 0.62, angle, alpha=0.85)
            layout.target(key, at, 0, action)
        players = self.lobby.players(self._game.name)
        for seat in self.lobby.seats:
            self._put_seat(layout, seat, players.get(seat))
        layout.prompt = Prompt(self._first_words, "ready", spots=[CENTRE], angle=angle, shows=[arrow])
        layout.offer = Offer(["play", "home", *self._put_own_ways(layout)], children, "play")

    def _put_own_ways(self, layout: Layout) -> list[Hashable]:
        """Returns the moonbeam's keys. One who only watches stands on his pad, and is chosen elsewhere."""
        players = self.lobby.players(self._game.name)
        spots = {seat: figure_spot(seat) for seat in self.lobby.children if seat in players}
        return self.put_ways_to_choose(layout, self._wardrobe, spots)

    def _put_dial(self, layout: Layout, spot: Point) -> None:
        """Each touch turns it a step, and from the last it goes round to the first."""
        steps, angle = self._game.dial_steps, facing(self.lobby.children)
        if not steps:
            return
        step, at = max(self.lobby.options(self._game.name).step, steps[0]), on_board(spot, angle)
        layout.put("dial", f"icon/dial-{step}", at, DIAL_SCALE, angle)
        turn = angle + DIAL_STEP_ANGLE * (step - 3)
        layout.put(
            "knob", "icon/dial-knob", at, DIAL_SCALE, turn, layer=Layer.LIFTED, motion=Motion(0.4, leap=0.1)
        )
        following = steps[(steps.index(step) + 1) % len(steps)]
        words = self._game.dial_prompt(following)
        layout.target("dial", at, DIAL_SIZE, partial(self._turn_dial, following), says=words)

    def _turn_dial(self, step: int) -> None:
        self._turned_to = step
        self.lobby.turn_dial(self._game.name, step)
        self.lobby.prepare(self._game.name)
        self.effects.sound("tumble")

    def _breath(self, layout: Layout) -> float:
        """The big thing swells and sinks, to draw the eye, and then comes to rest."""
        turns_at = [self.opened + BREATH_SECONDS * turn for turn in range(1, 2 * BREATHS + 1)]
        layout.expire_at(*turns_at)
        sunk = sum(layout.now >= moment for moment in turns_at) % 2
        return 0.95 if sunk and not self.context.settings.table.calm else 1.0

    def _put_seat(self, layout: Layout, seat: int, player: Player | None) -> None:
        art, outfit, pose = self._game.scene.figure_art, self.lobby.outfit(seat), self.pose_at(layout, seat)
        if player is None and seat in self.lobby.children:
            put_waiting(layout, art, seat, outfit=outfit, pose=pose)
            return
        put_pad(layout, seat, lit=player is not None and not player.bot)
        if player:
            spot = FigureSpot(figure_spot(seat), LITTLE_SCALE if player.little else FIGURE_SCALE)
            put_figure(layout, art, seat, pose, spot, bot=bool(player.bot), outfit=outfit)
            if not player.bot:
                layout.lamps.add(seat)
