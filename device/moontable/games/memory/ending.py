"""Memory ends with the towers side by side, to see whose is tallest."""

from moontable.games.common.ending import Ending
from moontable.games.memory.scene import MemoryScene, lying
from moontable.stage.frame import Sprite
from moontable.stage.geometry import Point
from moontable.stage.tween import Motion
from moontable.ui.layout import Layer, Layout
from moontable.ui.seating import FigureSpot

STOREY_SECONDS = 0.3
TOWER_HEIGHT = 380


class TowersEnding(Ending[MemoryScene]):
    """They grow a storey at a time, each with its sandman on top."""

    def set_up(self) -> None:
        tallest = max(self.scene.session.game.scores)
        self.build_seconds = (tallest + 2) * STOREY_SECONDS
        self._storey_height = min(52, TOWER_HEIGHT / tallest)
        self._lands_at = [self.began + (storey + 1) * STOREY_SECONDS for storey in range(tallest)]
        for lands in self._lands_at:
            self.effects.sound("hop", lands - self.began)

    def arrange(self, layout: Layout) -> None:
        game = self.scene.session.game
        layout.expire_at(*self._lands_at)
        for player in range(game.players):
            layout.put(
                ("perch", player), "fx/perch", self._top(player, 0, 22), 0.9, self.angle, layer=Layer.FLOOR
            )
            for storey, place in enumerate(game.tower(player)[: self._built(player)]):
                half = game.halves[place]
                art, angle = self.scene.field.moons.face(half), self.angle + lying(half)
                drop = Motion(
                    0.25, origin=Sprite(art, self._top(player, storey + 1, -76), 0.55, angle, alpha=0.0)
                )
                layout.put(
                    ("storey", player, storey),
                    art,
                    self._top(player, storey + 1, 14),
                    0.55,
                    angle,
                    motion=drop,
                )

    def stand(self, player: int) -> FigureSpot:
        scale = 0.72 if player in self.honoured and self.scene.now >= self.cheers_at else 0.55
        return FigureSpot(self._top(player, self._built(player), -112 * scale), scale, self.angle)

    def _built(self, player: int) -> int:
        landed = sum(self.scene.now >= lands for lands in self._lands_at)
        return min(landed, self.scene.session.game.scores[player])

    def _top(self, player: int, storeys: int, down: float) -> Point:
        right = 230 * self.rank(player, range(self.scene.session.game.players))
        return self.spot(right, 250 - storeys * self._storey_height + down)
