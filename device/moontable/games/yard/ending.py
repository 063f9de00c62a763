"""The yard ends at the building site, where the lorry delivers one more storey."""

import math

from moontable.games.common.ending import Ending
from moontable.games.yard.scene import YardScene
from moontable.games.yard.town import NEIGHBOURS
from moontable.stage.animator import Pose
from moontable.stage.frame import Sprite
from moontable.stage.seats import SEATS
from moontable.stage.tween import DANCE, HOP, PULSE, Motion
from moontable.ui.layout import Layer, Layout
from moontable.ui.seating import FigureSpot

ARRIVE_SECONDS, LIFT_SECONDS = 1.1, 0.9
GROUND, LORRY, ROAD_START = (236, 148), (-150, 120), -390
VIEW_DOWN = -32
LOAD_SCALE = 0.42
# The buildings that are too old to be neighbours spread over the hill, in rows, from one spot.
FAR_OFF = sorted(
    (
        (-430 + 46 * across + 23 * (row % 2), -100 - 33 * row + across**2 // 4)
        for row in range(4)
        for across in range(11)
    ),
    key=lambda spot: math.dist(spot, (-230, -190)),
)


class DeliveryEnding(Ending[YardScene]):
    """The town stands behind, and the builders in front."""

    art = ("delivery/",)
    build_seconds = ARRIVE_SECONDS + LIFT_SECONDS + 0.2

    def set_up(self) -> None:
        effects, town, golden = self.effects, self.scene.town, self.scene.session.game.golden
        lands = ARRIVE_SECONDS + LIFT_SECONDS
        self.prompt = "gold-helmet" if golden else "built" if town.tops_out else "delivered"
        self._storey = town.storey(town.storeys, self.fitted(*GROUND), self.zoom, self.angle)
        effects.sound("site-lorry", 0.3)
        effects.sound("site-crane", ARRIVE_SECONDS)
        effects.sound("site-hammer", lands)
        effects.flourish("builder", HOP, ARRIVE_SECONDS)
        effects.flourish("load", PULSE, lands)
        effects.sparkle(self._storey.at, 220, lands)
        effects.flourish("builder", DANCE, self.build_seconds)
        if golden:
            effects.sound("star", self.build_seconds)

    def arrange(self, layout: Layout) -> None:
        layout.expire_at(self.began + ARRIVE_SECONDS, self.cheers_at)
        self._put_town(layout)
        town = self.scene.town
        town.put_site(layout, self.fitted(*GROUND), self.zoom, self.angle)
        if town.tops_out and layout.now >= self.cheers_at:
            for index in range(town.storeys):
                del layout.poses["scaffold", index]
        self._put_lorry(layout)
        if self.scene.session.game.golden and layout.now >= self.cheers_at:
            for player in self.honoured:
                self._put_helmet(layout, player)

    def _put_town(self, layout: Layout) -> None:
        town = self.scene.town
        self.put(layout, "view", "delivery/view", 0, VIEW_DOWN, layer=Layer.FLOOR)
        far_off = sorted(FAR_OFF[: max(town.finished - NEIGHBOURS, 0)], key=lambda spot: spot[1])
        for right, down in far_off:
            colour = SEATS[(right + 2 * down) // 7 % len(SEATS)].colour
            red, green, blue = ((part + 400) * 255 // 655 for part in colour)
            key = ("cottage", right, down)
            self.put(
                layout, key, "delivery/cottage", right, down, 0.72, tint=(red, green, blue), layer=Layer.FLOOR
            )
        for index in range(NEIGHBOURS):
            built, right = town.neighbours[index:], -14 - 128 * index
            art, down, scale = (built[0], -30, 0.72) if built else ("yard/tree", -12, 0.55)
            self.put(layout, ("neighbour", index), art, right, down, scale, layer=Layer.FLOOR)

    def _put_lorry(self, layout: Layout) -> None:
        """The load rides in on it, and then flies to its place."""
        right, down = LORRY
        builder = "site/builder-cheer" if layout.now >= self.cheers_at else "site/builder"
        for key, art, ahead, above, scale in (
            ("load", self._storey.art, -34, 62 + 30 * self.scene.town.tops_out, LOAD_SCALE),
            ("builder", builder, -112, 66, 0.54),
            ("lorry", "delivery/lorry", 0, 0, 1.0),
        ):
            sprite = Sprite(art, self.fitted(right + ahead, down - above), scale * self.zoom, self.angle)
            far = sprite._replace(at=self.fitted(ROAD_START + ahead, down - above), alpha=0.0)
            layout.poses[key] = Pose(sprite, Layer.LIFTED, Motion(ARRIVE_SECONDS, origin=far))
        if layout.now >= self.began + ARRIVE_SECONDS:
            layout.poses["load"] = Pose(self._storey, Layer.PIECES, Motion(LIFT_SECONDS, leap=0.25))

    def _put_helmet(self, layout: Layout, player: int) -> None:
        """A child's own sandman keeps his hat on, and holds it up."""
        seat, (at, scale, _) = self.scene.seat_number(player), self.stand(player)
        right, down, size, turn = (96, -34, 0.7, 18) if self.scene.outfit(seat) else (-4, -53, 1.08, -9)
        at = at.moved(right * scale, down * scale, self.angle)
        key, figure = ("helmet", seat), ("figure", seat)
        layout.put(key, "yard/helmet", at, size * scale, self.angle + turn, layer=Layer.ABOVE, rides=figure)

    def stand(self, player: int) -> FigureSpot:
        scale = 0.7 if len(self.honoured) <= 3 else 0.54
        right = 200 * scale * self.rank(player, self.honoured)
        return FigureSpot(self.fitted(right, 372 - 120 * scale), scale * self.zoom, self.angle)
