"""How a game's celebration looks. Each game has an ending of its own, and the screen round it is shared."""

from collections.abc import Hashable, Iterable
from typing import Any, ClassVar, Generic, TypeVar

from moontable.games.common.game_scene import GameScene
from moontable.stage.geometry import CENTRE, Point, board_angle
from moontable.stage.seats import shared_side
from moontable.ui.layout import Layout
from moontable.ui.seating import FigureSpot, figure_spot

Shown = TypeVar("Shown", bound=GameScene[Any])


class Ending(Generic[Shown]):
    """Fills the middle of the celebration, which is 1000 wide and 660 deep. This plain one has no scenery."""

    art: ClassVar[tuple[str, ...]] = ()  # the beginnings of the names of any that the game doesn't use
    prompt = "won"  # said after the winners' names
    cheers = True  # or it ends quietly
    build_seconds = 0.0  # before the cheer

    def __init__(self, scene: Shown) -> None:
        self.scene, self.effects, self.began = scene, scene.effects, scene.now
        game, self.backdrop = scene.session.game, scene.backdrop
        # Where nobody loses, everyone takes the middle.
        self.honoured: tuple[int, ...] = game.winners or game.present
        side = shared_side(scene.lobby.children)
        self.angle: float = board_angle(scene.seat(self.honoured[0]).angle) if side is None else side
        self.set_up()

    @property
    def cheers_at(self) -> float:
        return self.began + self.build_seconds

    def set_up(self) -> None:
        """Settle `build_seconds`, and cue the sounds and flourishes."""

    def arrange(self, layout: Layout) -> None:
        """Lay out the scenery. The pads, the figures and the buttons are laid out for it."""

    def pose(self, player: int) -> str:
        return "cheer" if self.scene.now >= self.cheers_at else "wait"

    def stand(self, player: int) -> FigureSpot:
        """Where this player's figure is now."""
        honoured = self.honoured
        if player not in honoured:
            return FigureSpot(figure_spot(self.scene.seat_number(player)))
        if len(honoured) == 1:
            return FigureSpot(CENTRE, 1.15, self.angle)
        scale = min(0.9, 2.6 / len(honoured))
        return FigureSpot(self.spot(205 * scale * self.rank(player, honoured), 0), scale, self.angle)

    def spot(self, right: float, down: float) -> Point:
        """From the middle, as the winner sees it."""
        return CENTRE.moved(right, down, self.angle)

    @property
    def zoom(self) -> float:
        """Seen from an end of the table, wide scenery must shrink to pass between the long sides' seats."""
        return 0.72 if self.angle % 180 else 1.0

    def fitted(self, right: float, down: float) -> Point:
        return self.spot(right * self.zoom, down * self.zoom)

    def put(
        self,
        layout: Layout,
        key: Hashable,
        art: str,
        right: float,
        down: float,
        scale: float = 1,
        **more: Any,
    ) -> None:
        """Upright scenery at a `fitted` spot."""
        layout.put(key, art, self.fitted(right, down), scale * self.zoom, self.angle, **more)

    def rank(self, player: int, among: Iterable[int]) -> float:
        """A player's place in a row, counted from its middle, so that each stands on their own side."""
        row = sorted(among, key=lambda other: Point(0, 0).moved(*self.scene.seat(other).edge, -self.angle).x)
        return row.index(player) - (len(row) - 1) / 2
