"""Stars ends with the whole picture, and the creatures lined up under it to be counted."""

from moontable.games.common.ending import Ending
from moontable.games.stars.drawing import CREATURE_BOX, creature_art
from moontable.games.stars.scene import WAKING_NOTES, StarsScene
from moontable.stage.geometry import CENTRE
from moontable.stage.tween import Motion
from moontable.ui.layout import Layer, Layout
from moontable.ui.seating import FigureSpot

COUNT_SECONDS, LONGEST_SECONDS = 0.3, 2.4
PICTURE_HEIGHT, PICTURE_UP = 360, 128
ROWS_TOP, ROWS_DEPTH, ROW_LENGTH = 62, 270, 660
MARCH = Motion(0.5, leap=0.3)


class ParadeEnding(Ending[StarsScene]):
    """Each sandman's row grows a creature at a time, and the longest is the winner's."""

    art = ("stars/frame",)

    def set_up(self) -> None:
        game = self.scene.session.game
        self._rows = {p: [box for box, owner in game.owners.items() if owner == p] for p in game.present}
        longest = max(1, *map(len, self._rows.values()))
        seconds = min(longest * COUNT_SECONDS, LONGEST_SECONDS)
        self._counted_at = [self.began + seconds * (count + 1) / longest for count in range(longest)]
        self.build_seconds = seconds + MARCH.seconds
        self._depth = ROWS_DEPTH / len(self._rows)
        self._pitch = min(0.85 * self._depth, ROW_LENGTH / longest)
        self._left = -self._pitch * longest / 2 - 40
        for count, moment in enumerate(self._counted_at):
            self.effects.sound(f"stars-wake-{count * WAKING_NOTES // longest + 1}", moment - self.began)

    def arrange(self, layout: Layout) -> None:
        layout.expire_at(*self._counted_at, self.cheers_at)
        chart = self.scene.chart
        size = PICTURE_HEIGHT / chart.size[1]
        self.put(layout, "picture", self.scene.picture, 0, -PICTURE_UP, size, layer=Layer.FLOOR)
        self.put(
            layout, "frame", f"stars/frame-{self.scene.session.game.step}", 0, -PICTURE_UP, layer=Layer.FLOOR
        )
        look = "glad" if layout.now >= self.cheers_at else "awake"
        for player, row in self._rows.items():
            art = creature_art(self.scene.seat_number(player), look)
            for count, box in enumerate(row):
                if layout.now >= self._counted_at[count]:
                    right, down = self._left + self._pitch * (count + 0.5), self._row_down(player)
                    scale = min(self._depth, 1.8 * self._pitch) / 200
                else:
                    at = chart.boxes[box]
                    right, down = size * (at.x - CENTRE.x), size * (at.y - CENTRE.y) - PICTURE_UP
                    scale = size * chart.pitch[1] / CREATURE_BOX
                self.put(layout, ("creature", box), art, right, down, scale, motion=MARCH)

    def stand(self, player: int) -> FigureSpot:
        counted = sum(self.scene.now >= moment for moment in self._counted_at[: len(self._rows[player])])
        wins = player in self.honoured and self.scene.now >= self.cheers_at
        scale = min(self._depth / 240, 0.55) * (1.4 if wins else 1)
        at = self.fitted(self._left + self._pitch * counted + 30 + 90 * scale, self._row_down(player))
        return FigureSpot(at, scale * self.zoom, self.angle)

    def _row_down(self, player: int) -> float:
        return ROWS_TOP + self._depth * (list(self._rows).index(player) + 0.5)
