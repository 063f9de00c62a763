"""Sandmen on a track, who hop along it a step at a time."""

import math
from collections.abc import Sequence
from typing import Any

from moontable.games.common.players_scene import PlayersScene
from moontable.stage.frame import Sprite
from moontable.stage.geometry import Point
from moontable.stage.tween import Flourish
from moontable.ui.seating import FigureSpot

HOP_SECONDS = 0.4
HUDDLE_WIDTH = 215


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
        self._stops = stops
        # Seen from an end of the table, a track is too narrow for all to stand abreast.
        self._spread = Point(0.62, 0.6) if scene.facing % 180 else Point(1, 0)
        self._steps: list[int] = list(scene.session.game.scores)
        # When each hop of a pawn's last walk begins.
        self._hops: list[list[float]] = [[] for _ in self._steps]

    @property
    def hop_times(self) -> list[float]:
        return [time for hops in self._hops for time in hops]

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
        """Where a pawn stands, and how big. Those who share a step squeeze up."""
        steps = [
            step - sum(self._context.now < time for time in hops)
            for step, hops in zip(self._steps, self._hops, strict=True)
        ]
        huddle = [other for other, step in enumerate(steps) if step == steps[player]]
        rank, pitch = huddle.index(player), HUDDLE_WIDTH / max(len(huddle), 2.4)
        aside = (rank - (len(huddle) - 1) / 2) * pitch
        at = self._stops[steps[player]].moved(aside * self._spread.x, aside * self._spread.y, self._facing)
        scale = 0.56 - 0.04 * len(huddle)
        return FigureSpot(at.moved(0, (0.52 - scale) * 120, self._facing), scale, self._facing)
