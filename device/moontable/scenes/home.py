"""The home screen: a ring of games under the family's stars, and in the middle any game that was left."""

import math
from bisect import bisect
from collections.abc import Callable, Iterable
from functools import cache, partial
from itertools import accumulate, pairwise
from typing import NamedTuple

from moontable.games.registry import GAMES
from moontable.games.spec import GameSpec
from moontable.inputs.events import Press
from moontable.scenes.night_sky import newest_star, put_night_sky
from moontable.scenes.parent_icons import ParentIcons
from moontable.stage.frame import Sprite
from moontable.stage.geometry import CENTRE, Point, on_ellipse
from moontable.stage.tween import PULSE, Motion
from moontable.ui.context import SceneContext
from moontable.ui.layout import Action, Layer, Layout, Prompt
from moontable.ui.scene import Scene

TILE_SIZE, TOUCHABLE_SIZE = 380, 360  # at scale 1: with its shadow, and without
LARGEST_TILE_SCALE = 0.86
MOST_IN_A_SMALL_RING = 6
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
        games = self.context.settings.table.games
        spots, scale = tile_ring(len(games))
        for index, (game, at) in enumerate(zip(games, spots, strict=True)):
            # Each tile faces the long side that it is nearer to, so that the middle has no up.
            angle = 0 if at.y > CENTRE.y - 1 else 180
            bloom = Motion(0.5, 0.06 * index, origin=Sprite(GAMES[game].tile, CENTRE, 0.3, angle, alpha=0.0))
            layout.put(("tile", game), GAMES[game].tile, at, scale, angle, motion=bloom)
            layout.target(("tile", game), at, TOUCHABLE_SIZE * scale, partial(self._choose, GAMES[game]))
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


@cache
def tile_ring(count: int) -> tuple[tuple[Point, ...], float]:
    """Where this many tiles go round the middle, and their scale."""
    shares = [(index - (count - 1) / 2) / count for index in range(count)]
    if count <= MOST_IN_A_SMALL_RING:
        ring = (on_ellipse((480, 305), -360 * share).moved(0, -10 * (count % 2)) for share in shares)
        return tuple(ring), LARGEST_TILE_SCALE
    # More need the whole sky. On so flat an ellipse equal angles would crowd its ends, so go by distance.
    outline = [on_ellipse((660, 312), -degrees) for degrees in range(361)]
    distances = list(accumulate(math.dist(*step) for step in pairwise(outline)))
    spots = [outline[bisect(distances, share % 1 * distances[-1])] for share in shares]
    nearest = min(math.dist(*pair) for pair in pairwise([*spots, spots[0]]))
    return tuple(spots), min(nearest / TILE_SIZE, 0.8)
