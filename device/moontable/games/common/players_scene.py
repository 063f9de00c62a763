"""The players round a game: their pads and figures, whose turn it is, and who has dozed off."""

from collections.abc import Sequence
from typing import Any, ClassVar, Generic, TypeVar

from moontable.session.game_session import GameSession
from moontable.stage.frame import Sprite
from moontable.stage.geometry import Point
from moontable.stage.seats import SEATS, Seat
from moontable.stage.tween import HOP, Motion
from moontable.ui.context import SceneContext
from moontable.ui.layout import Layer, Layout, Prompt
from moontable.ui.scene import Scene
from moontable.ui.seating import FigureSpot, figure_spot, pad_spot, put_figure, put_pad, put_turn_cloud

S = TypeVar("S", bound=GameSession[Any])

CHEER_SECONDS = 1.4
STRIDE = Motion(0.4, leap=0.3)


class PlayersScene(Scene, Generic[S]):
    figure_art: ClassVar[str] = "sandman"
    takes_turns: ClassVar[bool] = True

    def __init__(self, context: SceneContext, session: S) -> None:
        super().__init__(context)
        self.session = session
        self.settles_at = context.now  # when everyone has seen what the last move did
        self._cheers_from: dict[int, float] = {}
        self._in_turn: int | None = None  # it lags behind the rules until the last move has been seen

    # For a game to change.

    def pad_at(self, player: int) -> Point:
        return pad_spot(self.seat_number(player))

    def figure_at(self, layout: Layout, player: int) -> FigureSpot:
        return FigureSpot(figure_spot(self.seat_number(player)))

    def lit(self, layout: Layout, player: int) -> bool:
        return player == self.session.game.player and not self.session.game.over and self.settled(layout)

    def ready(self, layout: Layout, player: int) -> bool:
        """Whether a slap would count, although it isn't this player's turn."""
        return False

    def in_turn(self, layout: Layout, player: int) -> bool:
        if self.settled(layout):
            self._in_turn = self.session.game.player
        return self.takes_turns and player == self._in_turn

    def pose(self, layout: Layout, player: int) -> str:
        starts = self._cheers_from.get(player)
        if starts is not None and not layout.before(starts) and layout.before(starts + CHEER_SECONDS):
            return "cheer"
        if self.dozing(layout, player):
            return "doze"
        return "hop" if self.takes_turns and self.lit(layout, player) else "wait"

    # The rest is shared.

    def seat_number(self, player: int) -> int:
        return self.session.lineup.players[player].seat

    def seat(self, player: int) -> Seat:
        return SEATS[self.seat_number(player)]

    def settled(self, layout: Layout) -> bool:
        return not layout.before(self.settles_at)

    def animate_for(self, seconds: float) -> None:
        self.settles_at = max(self.settles_at, self.context.now + seconds)

    def dozing(self, layout: Layout, player: int) -> bool:
        waited_for = self.takes_turns and player == self.session.game.player
        return waited_for and not layout.before(self.session.dozes_at)

    def cheer(self, player: int, after: float) -> None:
        self._cheers_from[player] = self.context.now + after
        self.context.flourish(("figure", self.seat_number(player)), HOP, after)

    def show_hand(self, player: int, at: Point) -> None:
        """A computer has no hand of its own for the children to follow."""
        if self.session.is_bot(player):
            angle = self.seat(player).angle
            mitten = Sprite(f"mitten/{self.seat_number(player) + 1}", at.moved(0, 70, angle), 0.8, angle)
            back = mitten._replace(at=at.towards(self.pad_at(player), 0.5), alpha=0.0)
            self.context.show_briefly(mitten, back, Motion(0.8, leap=0.1))

    def ask(self, layout: Layout, what: str, spots: Sequence[Point], opens_turn: bool = True) -> None:
        """Tell the child whose turn it is. After their first go, their name is enough."""
        game = self.session.game
        if not self.session.childs_turn or not self.settled(layout):
            return
        angle = self.seat(game.player).angle
        if self.dozing(layout, game.player):
            sleeper = self.figure_at(layout, game.player).at
            layout.prompt = Prompt("dozing", "dozing", game.turns, [sleeper], angle)
            return
        name = f"turn-{self.seat_number(game.player) + 1}" if opens_turn else None
        first = what if game.turns < game.players else name
        layout.prompt = Prompt(first, what, (game.turns, what), spots, angle)

    def put_player(self, layout: Layout, player: int) -> None:
        seat, bot = self.seat_number(player), self.session.is_bot(player)
        lit, stand = self.lit(layout, player), self.figure_at(layout, player)
        if self.in_turn(layout, player):
            put_turn_cloud(layout, seat)
        put_pad(layout, seat, lit, self.pad_at(player), ready=self.ready(layout, player))
        if lit and not bot:
            layout.lamps.add(seat)
        put_figure(layout, self.figure_art, seat, self.pose(layout, player), stand, bot=bot, motion=STRIDE)
        if self.dozing(layout, player):
            self.put_snores(layout, player, stand.at)
            layout.target(("figure", seat), stand.at, 150, lambda: self.session.stand_in(self.context.now))

    def put_snores(self, layout: Layout, player: int, at: Point) -> None:
        angle = self.seat(player).angle
        layout.put(("zzz", player), "fx/zzz", at.moved(56, -74, angle), 0.7, angle, layer=Layer.ABOVE)
