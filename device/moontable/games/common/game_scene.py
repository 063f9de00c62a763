"""What all the games' scenes do alike: making moves, following the news, leaving and ending."""

import math
from abc import abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from typing import Any, ClassVar

from moontable.games.common.players_scene import PlayersScene, S
from moontable.games.common.variants import Variant
from moontable.inputs.events import Press
from moontable.rules.moves import Move
from moontable.rules.pieces import MOONS, Half
from moontable.session.events import SessionEvent
from moontable.session.game_session import GameSession
from moontable.stage.geometry import Point
from moontable.stage.tween import HOP
from moontable.ui.context import SceneContext
from moontable.ui.layout import Action, Layout
from moontable.ui.seating import CORNERS, SEAT_ART

LEAVE_HOLD_SECONDS = 2.0
DOUBLE_TAP_SECONDS = 0.6


class GameScene(PlayersScene[S]):
    playing = True
    session_type: ClassVar[type[GameSession[Any]]] = GameSession
    art: ClassVar[tuple[str, ...]] = ("moon/",)
    variants: ClassVar[tuple[Variant, ...]] = ()
    lesson_turns: ClassVar[int] = 1
    garland: ClassVar[tuple[str, ...]] = tuple(f"moon/{moon}-whole" for moon in MOONS)  # round the winner
    garland_mount: ClassVar[str | None] = None  # what each of those lies on
    trimming: ClassVar[str] = "fx/spark"  # round the garland, in the players' colours
    helps_little_ones: ClassVar[bool] = True
    corners: ClassVar[Sequence[tuple[Point, int]]] = CORNERS

    def __init__(self, context: SceneContext, session: S, leave: Action, finish: Action) -> None:
        super().__init__(context, session)
        self._leave, self._finish = leave, finish
        self._last_tap: tuple[Hashable, float] = (None, -math.inf)
        self.set_up()
        self.handle_events()

    # For each game to fill in.

    def set_up(self) -> None:
        """Start from the state alone, since the game may be one that is being resumed."""

    @abstractmethod
    def on_event(self, event: SessionEvent) -> None:
        """Note what has happened and when, and cue its sounds."""

    @abstractmethod
    def arrange_game(self, layout: Layout) -> None: ...

    @abstractmethod
    def lesson_move(self) -> Move | None:
        """A move worth showing in the lesson, if one is due. It may peek."""

    @abstractmethod
    def next_target(self, move: Move) -> Hashable | None:
        """The key of the target to touch next, on the way to a move. None means wait."""

    def on_slap(self, player: int) -> None:
        """A child pressed their own button."""

    def towers(self) -> Sequence[Sequence[Half]]:
        """What each player stacks up at the celebration, in a game that has towers."""
        return ()

    # The rest is shared.

    @classmethod
    def art_for(cls, seats: Iterable[int]) -> list[str]:
        own = [
            f"{kind}/{seat + 1}" for seat in seats for kind in (cls.figure_art, "bank", "mitten", "symbol")
        ]
        return [cls.backdrop, *SEAT_ART, *own, *cls.art]

    def art_to_preload(self) -> Iterable[str]:
        return self.art_for(player.seat for player in self.session.lineup.players)

    def doubled(self, key: Hashable) -> bool:
        """Notes a tap, and says if it only repeats the last. That must not undo it, or take the next turn."""
        last, time = self._last_tap
        if key == last and self.context.now < time + DOUBLE_TAP_SECONDS:
            return True
        self._last_tap = (key, self.context.now)
        return False

    def play(self, move: Move) -> None:
        self.session.play(move, self.context.now)
        self.handle_events()

    def handle_events(self) -> None:
        for event in self.session.take_events():
            self.on_event(event)

    def arrange(self, layout: Layout) -> None:
        self.arrange_game(layout)
        for player in range(self.session.game.players):
            self.put_player(layout, player)
        for at, angle in self.corners:
            layout.put(("leave", angle), "icon/home", at, 0.62, angle, alpha=0.85)
            layout.target(("leave", angle), at, 0, self._leave, LEAVE_HOLD_SECONDS, says="hold")

    def press(self, press: Press) -> None:
        player = self.session.lineup.player_at(press.seat)
        if player is None or self.session.lineup.players[player].bot:
            return
        self.context.flourish(("figure", press.seat), HOP)
        if not self.session.slap(player, press.time) and not self.session.game.over:
            self.on_slap(player)
        self.handle_events()

    def next_deadline(self) -> float:
        return self.settles_at if self.session.game.over else self.session.next_deadline()

    def advance(self) -> None:
        if self.session.game.over:
            self._finish()
        else:
            self.session.advance(self.context.now, self.context.heard_until)
            self.handle_events()
