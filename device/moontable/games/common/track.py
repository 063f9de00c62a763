"""Sandmen on a track of moons, who hop along it a step at a time."""

from collections.abc import Sequence

from moontable.stage.geometry import Point
from moontable.ui.context import SceneContext
from moontable.ui.layout import MOONLIGHT, Layer, Layout
from moontable.ui.seating import FigureSpot

HOP_SECONDS = 0.4
HUDDLE_WIDTH = 215


def put_trail(layout: Layout, start: Point, end: Point, dots: int) -> None:
    """Stepping stones between two stops."""
    for dot in range(dots):
        at = start.towards(end, (dot + 0.5) / dots)
        layout.put(("trail", at), "fx/dot", at, 0.4, tint=MOONLIGHT, layer=Layer.FLOOR)


def put_goal(layout: Layout, at: Point) -> None:
    layout.put("goal", "fx/goal", at, 0.8, layer=Layer.FLOOR)


class Track:
    def __init__(self, context: SceneContext, stops: Sequence[Point], scores: Sequence[int]) -> None:
        self._context, self._stops = context, stops
        self._walks = [(step, step, 0.0) for step in scores]  # from, to, and when it sets off

    def walk(self, player: int, step: int, after: float) -> float:
        """Send a sandman on to a step, and say how long from now it will arrive."""
        start = self._walks[player][1]
        self._walks[player] = (start, step, self._context.now + after)
        for hop in range(step - start):
            self._context.sound("hop", after + hop * HOP_SECONDS)
        return after + (step - start) * HOP_SECONDS

    def step(self, layout: Layout, player: int) -> int:
        step, goal, sets_off = self._walks[player]
        start = step
        while step < goal and not layout.before(sets_off + (step - start) * HOP_SECONDS):
            step += 1
        return step

    def spot(self, layout: Layout, player: int) -> FigureSpot:
        """Where a sandman stands, and how big. Those who share a moon squeeze up."""
        steps = [self.step(layout, other) for other in range(len(self._walks))]
        huddle = [other for other, step in enumerate(steps) if step == steps[player]]
        rank, pitch = huddle.index(player), HUDDLE_WIDTH / max(len(huddle), 2.4)
        at = self._stops[steps[player]].moved((rank - (len(huddle) - 1) / 2) * pitch, 0)
        scale = 0.56 - 0.04 * len(huddle)
        return FigureSpot(at.moved(0, (0.52 - scale) * 120), scale, angle=0)
