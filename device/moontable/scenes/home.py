"""The home screen: a ring of games under the family's stars, and in the middle any game that was left."""

import math
from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from moontable.games.registry import GAMES
from moontable.games.spec import GameSpec
from moontable.inputs.events import Press
from moontable.scenes.night_sky import newest_star, put_night_sky
from moontable.scenes.parent_icons import ParentIcons
from moontable.stage.frame import Sprite
from moontable.stage.geometry import CENTRE, Point
from moontable.stage.tween import PULSE, Motion
from moontable.ui.context import SceneContext
from moontable.ui.layout import Action, Layer, Layout, Prompt
from moontable.ui.scene import Scene

TILE_SCALE = 0.86
LAMP_SECONDS = 0.6


class Unfinished(NamedTuple):
    """The game that was left, and the way back into it."""

    game: GameSpec
    resume: Action


class HomeScene(Scene):
    """Offers the games that the settings allow."""

    name = "home"

    def __init__(
        self,
        context: SceneContext,
        choose: Callable[[GameSpec], None],
        open_gate: Action,
        unfinished: Unfinished | None,
        stars: int,
        new_star: bool = False,
    ) -> None:
        super().__init__(context)
        self._choose, self._unfinished, self._stars = choose, unfinished, stars
        self._parent_icons = ParentIcons(context, open_gate)
        self._slapped: dict[int, float] = {}
        if new_star and (newest := newest_star(stars)):
            self.effects.sound("star", 0.5)
            self.effects.sparkle(newest, 110, 0.5)

    def art_to_preload(self) -> Iterable[str]:
        return ("tile/", "pad/", "fx/", "icon/")

    def arrange(self, layout: Layout) -> None:
        put_night_sky(layout, self._stars)
        games, spots = self.context.settings.table.games, []
        for index, game in enumerate(games):
            at, angle = _in_ring(index, len(games))
            spots.append(at)
            bloom = Motion(0.5, 0.06 * index, origin=Sprite(GAMES[game].tile, CENTRE, 0.3, angle, alpha=0.0))
            layout.put(("tile", game), GAMES[game].tile, at, TILE_SCALE, angle, motion=bloom)
            layout.target(("tile", game), at, 310, partial(self._choose, GAMES[game]))
        if self._unfinished:
            layout.glow("resume", CENTRE, 520)
            layout.put("resume", self._unfinished.game.tile, CENTRE, 0.68)
            layout.put("arrow", "icon/play", CENTRE.moved(84, 84), 0.42, layer=Layer.LIFTED)
            layout.target("resume", CENTRE, 260, self._unfinished.resume)
            layout.prompt = Prompt("resume", "resume", spots=[CENTRE])
        else:
            layout.put("host", "moon/1-whole", CENTRE, 0.62)
            layout.target("host", CENTRE, 160, lambda: self.effects.sparkle(CENTRE))
            layout.prompt = Prompt("choose", "choose", spots=spots)
        layout.expire_at(*(time + LAMP_SECONDS for time in self._slapped.values()))
        layout.lamps |= {seat for seat, time in self._slapped.items() if layout.now < time + LAMP_SECONDS}
        self._parent_icons.arrange(layout)

    def press(self, press: Press) -> None:
        self._slapped[press.seat] = self.now
        for game in self.context.settings.table.games:
            self.effects.flourish(("tile", game), PULSE)


def _in_ring(index: int, count: int) -> tuple[Point, float]:
    """Each tile faces the long side that it is nearer to, so that the middle has no up."""
    turn = math.tau * (index - (count - 1) / 2) / count
    at = CENTRE.moved(480 * math.sin(turn), 305 * math.cos(turn) - (count % 2) * 10)
    return at, 0 if at.y > CENTRE.y - 1 else 180
