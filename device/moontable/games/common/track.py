"""Sandmen on a track of moons, who hop along it a step at a time."""

from collections.abc import Sequence
from typing import Any

from moontable.games.common.players_scene import PlayersScene
from moontable.stage.geometry import Point
from moontable.ui.layout import MOONLIGHT, Layer, Layout
from moontable.ui.seating import FigureSpot

HOP_SECONDS = 0.4
HUDDLE_WIDTH = 215


def put_trail(layout: Layout, start: Point, end: Point, dots: int) -> None:
    """Stepping stones between two stops."""
    for dot in range(dots):
        at = start.towards(end, (dot + 0.5) / dots)
        layout.put(("trail", at), "fx/dot", at, 0.4, tint=MOONLIGHT, layer=Layer.FLOOR)


def put_goal(layout: Layout, at: Point, facing: float) -> None:
    layout.put("goal", "fx/goal", at, 0.8, 180 * (facing == 180), layer=Layer.FLOOR)


class Track:
    """Where each player's pawn stands, which lags behind the scores while it hops."""

    def __init__(self, scene: PlayersScene[Any], stops: Sequence[Point]) -> None:
        self._context, self._facing, self._stops = scene.context, scene.facing, stops
        self._steps: list[int] = list(scene.session.game.scores)
        self._hops: list[list[float]] = [
            [] for _ in self._steps
        ]  # when each hop of a pawn's last walk begins

    @property
    def hop_times(self) -> list[float]:
        return [time for hops in self._hops for time in hops]

    def walk(self, player: int, step: int, after: float) -> float:
        """Send a pawn on to a step, and say how long from now it will arrive."""
        hops, self._steps[player] = step - self._steps[player], step
        self._hops[player] = [self._context.now + after + hop * HOP_SECONDS for hop in range(hops)]
        for hop in range(hops):
            self._context.effects.sound("hop", after + hop * HOP_SECONDS)
        return after + hops * HOP_SECONDS

    def spot(self, player: int) -> FigureSpot:
        """Where a pawn stands, and how big. Those who share a moon squeeze up."""
        steps = [
            step - sum(self._context.now < time for time in hops)
            for step, hops in zip(self._steps, self._hops, strict=True)
        ]
        huddle = [other for other, step in enumerate(steps) if step == steps[player]]
        rank, pitch = huddle.index(player), HUDDLE_WIDTH / max(len(huddle), 2.4)
        at = self._stops[steps[player]].moved((rank - (len(huddle) - 1) / 2) * pitch, 0, self._facing)
        scale = 0.56 - 0.04 * len(huddle)
        return FigureSpot(at.moved(0, (0.52 - scale) * 120, self._facing), scale, self._facing)
