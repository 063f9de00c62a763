"""Memory ends with the towers side by side, to see whose is tallest."""

from moontable.games.common.ending import Ending
from moontable.games.common.garland import stagger
from moontable.games.memory.scene import MemoryScene
from moontable.stage.frame import Sprite
from moontable.stage.geometry import Point
from moontable.stage.tween import Motion
from moontable.ui.layout import Layer, Layout
from moontable.ui.seating import FigureSpot

STOREY_SECONDS, LONGEST_SECONDS = 0.3, 2.4
TOWER_HEIGHT = 380


class TowersEnding(Ending[MemoryScene]):
    """They grow a storey at a time, each with its sandman on top."""

    def set_up(self) -> None:
        game = self.scene.session.game
        self._towers = [self.scene.storeys(game.tower(player)) for player in range(game.players)]
        tallest, seconds = (
            max(map(len, self._towers)),
            min(max(game.scores) * STOREY_SECONDS, LONGEST_SECONDS),
        )
        self.build_seconds = seconds + 2 * STOREY_SECONDS
        self._storey_height = min(58 if game.keep_one else 140, TOWER_HEIGHT / tallest)
        self._storey_depth = 110 if game.keep_one else 220  # how much of one should show, at scale 1
        self._lands_at = [self.began + seconds * (level + 1) / tallest for level in range(tallest)]
        for lands in self._lands_at:
            self.effects.sound("hop", lands - self.began)

    def arrange(self, layout: Layout) -> None:
        layout.expire_at(*self._lands_at)
        # The more there are the smaller they get, and then they zigzag, or each would hide the face below.
        height, depth = self._storey_height, self._storey_depth
        scale = max(height / depth, min(0.42, 2 * height / depth), 0.26)
        for player in self.scene.session.game.present:
            tower = self._towers[player]
            layout.put(
                ("perch", player), "fx/perch", self._top(player, 0, 22), 0.9, self.angle, layer=Layer.FLOOR
            )
            for level, (_, art, turn) in enumerate(tower[: self._built(player)]):
                aside, angle = stagger(level, height, scale * depth), self.angle + turn
                at = self._top(player, level + 0.5, 0).moved(aside, 0, self.angle)
                above = Sprite(art, at.moved(0, -90, self.angle), scale, angle, alpha=0.0)
                layout.put(
                    ("storey", player, level), art, at, scale, angle, motion=Motion(0.25, origin=above)
                )

    def stand(self, player: int) -> FigureSpot:
        scale = 0.72 if player in self.honoured and self.scene.now >= self.cheers_at else 0.55
        return FigureSpot(self._top(player, self._built(player), -112 * scale), scale, self.angle)

    def _built(self, player: int) -> int:
        landed = sum(self.scene.now >= lands for lands in self._lands_at)
        return min(landed, len(self._towers[player]))

    def _top(self, player: int, storeys: float, down: float) -> Point:
        right = 230 * self.rank(player, self.scene.session.game.present)
        return self.spot(right, 250 - storeys * self._storey_height + down)
