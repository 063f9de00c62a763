"""The comet ends with its winners riding on it, over a string of their moons."""

from moontable.games.comet.scene import CometScene
from moontable.games.common.ending import Ending
from moontable.games.common.garland import MOON_PITCH, stagger
from moontable.stage.frame import Sprite
from moontable.stage.geometry import board_angle
from moontable.stage.tween import HOP, Motion
from moontable.ui.layout import Layer, Layout
from moontable.ui.seating import FigureSpot, figure_spot

ARRIVAL_SECONDS = 1.2


class RideEnding(Ending[CometScene]):
    """With no moon found there is no winner, and the comet only waves goodbye."""

    build_seconds = ARRIVAL_SECONDS

    def set_up(self) -> None:
        game = self.scene.session.game
        self._won = [turn for turn, winner in enumerate(game.round_winners) if winner in game.winners]
        self._best = self.scene.session.alone and game.scores[0] > self.scene.best
        self.cheers = bool(game.winners)
        self.prompt = "best-run" if self._best else "won" if self.cheers else "too-quick"
        self.effects.sound("go")
        for index, turn in enumerate(self._won):
            self.effects.sound("hop", ARRIVAL_SECONDS + 0.25 * index)
            self.effects.flourish(("prize", turn), HOP, ARRIVAL_SECONDS + 0.25 * index)

    def arrange(self, layout: Layout) -> None:
        turn = board_angle(self.angle)
        at = self.spot(0, -10 * self.cheers)
        arrival = Motion(ARRIVAL_SECONDS, origin=Sprite("comet/great", at.moved(-1200, 120, turn), 0.5, turn))
        layout.put(
            "great comet",
            "comet/great",
            at,
            1.0 if self.angle == turn else 0.8,
            self.angle,
            layer=Layer.FLOOR,
            motion=arrival,
        )
        pitch = min(140, 920 * self.zoom / max(len(self._won), 1))
        width = max(pitch, 104)
        for index, prize in enumerate(self._won):
            across = index - (len(self._won) - 1) / 2
            at = self.spot(pitch * across, (270 if self.angle % 180 else 226) + stagger(index, pitch, width))
            layout.put(
                ("prize", prize),
                self.scene.prize(prize),
                at,
                width / MOON_PITCH,
                self.angle,
                motion=Motion(0.8, 0.05 * index),
            )
        if self._best and layout.now >= self.cheers_at:
            rider = self.stand(0)
            layout.put(
                "best",
                "comet/crown",
                rider.at.moved(-6, -132, self.angle),
                1.0,
                self.angle,
                layer=Layer.ABOVE,
            )

    def pose(self, player: int) -> str:
        return super().pose(player) if self.cheers else "wait"

    def stand(self, player: int) -> FigureSpot:
        if not self.cheers or player not in self.honoured or self.scene.now < self.cheers_at:
            return FigureSpot(figure_spot(self.scene.seat_number(player)))
        scale = min(0.9, 2.8 / len(self.honoured))
        right = 190 * scale * self.rank(player, self.honoured) - 30
        return FigureSpot(self.spot(right, -80 - 110 * scale), scale, self.angle)
