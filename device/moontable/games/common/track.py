"""Sandmen on a track, who hop along it a step at a time."""

import math
from bisect import bisect
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from moontable.games.common.players_scene import PlayersScene
from moontable.stage.frame import Sprite
from moontable.stage.geometry import Point
from moontable.stage.tween import Flourish
from moontable.ui.seating import FigureSpot

HOP_SECONDS = 0.4
HUDDLE_WIDTH = 215
ABREAST, ROW_DEPTH = 3, 104  # seen from an end of the table, where a track is narrow


def _leap(sprite: Sprite, time: float) -> Sprite:
    lift = math.sin(math.pi * time)
    at = sprite.at.moved(0, -150 * sprite.scale * lift, sprite.angle)
    return sprite._replace(at=at, stretch=sprite.stretch * (1 - 0.1 * lift))


LEAP = Flourish(HOP_SECONDS, _leap)


class Track:
    """Where each player's pawn stands, which lags behind the scores while it hops."""

    def __init__(self, scene: PlayersScene[Any], stops: Sequence[Point]) -> None:
        self._context, self._facing = scene.context, scene.facing
        self._seats = [player.seat for player in scene.session.lineup.players]
        self._stops, self._session = stops, scene.session
        self._steps: list[int] = list(scene.session.game.scores)
        # When each hop of a pawn's last walk begins.
        self._hops: list[list[float]] = [[] for _ in self._steps]

    @property
    def hop_times(self) -> list[float]:
        return [time for hops in self._hops for time in hops]

    @property
    def steps(self) -> list[int]:
        """The step that each pawn is on just now, or is hopping to."""
        now = self._context.now
        to_come = [len(hops) - bisect(hops, now) for hops in self._hops]
        return [step - hops for step, hops in zip(self._steps, to_come, strict=True)]

    def walk(self, player: int, step: int, after: float) -> float:
        """Send a pawn on to a step, and say how long from now it will arrive."""
        hops, self._steps[player] = step - self._steps[player], step
        self._hops[player] = [self._context.now + after + hop * HOP_SECONDS for hop in range(hops)]
        effects, figure = self._context.effects, ("figure", self._seats[player])
        for hop in range(hops):
            effects.sound("hop", after + hop * HOP_SECONDS)
            effects.flourish(figure, LEAP, after + hop * HOP_SECONDS)
        return after + hops * HOP_SECONDS

    def spot(self, player: int) -> FigureSpot:
        steps = self.steps
        huddle = [
            other for other in sorted({player, *self._session.game.present}) if steps[other] == steps[player]
        ]
        return _in_huddle(self._stops[steps[player]], huddle.index(player), len(huddle), self._facing)


@lru_cache(maxsize=32)
def _in_huddle(stop: Point, index: int, count: int, facing: float) -> FigureSpot:
    """Where a pawn stands, and how big. Those who share a step squeeze up."""
    rows = math.ceil(count / ABREAST) if facing % 180 else 1
    across = math.ceil(count / rows)
    row, rank = divmod(index, across)
    aside = (rank - (min(across, count - row * across) - 1) / 2) * HUDDLE_WIDTH / max(across, 2.4)
    at = stop.moved(aside, (row - (rows - 1) / 2) * ROW_DEPTH, facing)
    scale = 0.56 - 0.04 * count
    return FigureSpot(at.moved(0, (0.52 - scale) * 120, facing), scale, facing)
