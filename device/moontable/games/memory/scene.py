"""Memory on the table: each child's halves pile up into a tower by their pad."""

from collections.abc import Sequence

from moontable.games.common.pairs_scene import COLLECT, PairsScene
from moontable.rules.memory import Memory
from moontable.rules.pieces import Half
from moontable.ui.layout import Layer, Layout
from moontable.ui.seating import BESIDE_PAD_DISTANCE

STOREY_SCALE, STOREY_HEIGHT = 0.42, 32
FOOT_AHEAD, TALLEST = 58, 170


def lying(half: Half) -> float:
    """The angle that lays a half on its round back, to be stacked."""
    return -90 if half.nose else 90


class MemoryScene(PairsScene[Memory]):
    """When the tallest tower has no more room they all settle alike, so that the taller is always ahead."""

    def put_winnings(self, layout: Layout, won: Sequence[tuple[int, int]]) -> None:
        game = self.session.game
        towers = [[place for owner, place in won if owner == player] for player in range(game.players)]
        height = min(STOREY_HEIGHT, TALLEST / max(1, *map(len, towers)))
        for player, tower in enumerate(towers):
            seat = self.seat(player)
            foot = seat.spot(BESIDE_PAD_DISTANCE, FOOT_AHEAD)
            layout.put(("perch", player), "fx/perch", foot.moved(0, 18, seat.angle), 0.6, seat.angle)
            for storey, place in enumerate(tower):
                half, at = game.halves[place], foot.moved(0, -height * (storey + 0.5), seat.angle)
                art, angle = self.field.moons.face(half), seat.angle + lying(half)
                layout.put(("half", place), art, at, STOREY_SCALE, angle, layer=Layer.LIFTED, motion=COLLECT)
