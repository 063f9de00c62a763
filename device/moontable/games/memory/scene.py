"""Memory on the table: each child's moons pile up into a tower by their pad."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from moontable.games.common.pairs_scene import COLLECT, PairsScene
from moontable.rules.memory import Memory
from moontable.ui.layout import Layer, Layout
from moontable.ui.seating import BESIDE_PAD_DISTANCE

STOREY_SCALE, STOREY_HEIGHT = 0.34, 70
FOOT_AHEAD, CLIMB = 86, 124  # to the middle of the lowest storey, and from there to the highest's


class Storey(NamedTuple):
    """One level of a tower."""

    key: Hashable
    art: str
    turn: float = 0


class MemoryScene(PairsScene[Memory]):
    """When the tallest tower has no more room they all settle alike, so that the taller is always ahead."""

    def storeys(self, places: Sequence[int]) -> list[Storey]:
        """Whole moons, or halves on their round backs if only one of each pair is kept."""
        game, moons = self.session.game, self.field.moons
        halves = {place: game.halves[place] for place in places}
        if game.keep_one:
            return [
                Storey(("half", place), moons.face(half), -90 if half.nose else 90)
                for place, half in halves.items()
            ]
        return [Storey(("whole", half.moon), moons.whole(half.moon)) for half in halves.values() if half.nose]

    def put_winnings(self, layout: Layout, won: Sequence[tuple[int, int]]) -> None:
        players = range(self.session.game.players)
        towers = [self.storeys([place for owner, place in won if owner == player]) for player in players]
        height = min(STOREY_HEIGHT, CLIMB / (max(2, *map(len, towers)) - 1))
        # A squeezed tower zigzags, so that each face still shows.
        sway = (STOREY_HEIGHT - height) / 2
        for player, tower in enumerate(towers):
            seat = self.seat(player)
            foot = seat.spot(BESIDE_PAD_DISTANCE, FOOT_AHEAD)
            if tower:
                layout.put(("perch", player), "fx/perch", foot.moved(0, 42, seat.angle), 0.6, seat.angle)
            for level, (key, art, turn) in enumerate(tower):
                at = foot.moved(sway * (-1) ** level, -height * level, seat.angle)
                layout.put(key, art, at, STOREY_SCALE, seat.angle + turn, layer=Layer.LIFTED, motion=COLLECT)
