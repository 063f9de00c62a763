"""What all the games' scenes do alike: making moves, following events, leaving and ending."""

import math
from abc import abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from typing import ClassVar, NamedTuple

from moontable.games.common.players_scene import PlayersScene, S
from moontable.inputs.events import Press
from moontable.rules.events import Event
from moontable.rules.moves import Move
from moontable.rules.pieces import MOONS
from moontable.stage.geometry import Point
from moontable.stage.tween import HOP
from moontable.ui.context import SceneContext
from moontable.ui.layout import Action, Layout
from moontable.ui.seating import CORNERS, SEAT_ART

LEAVE_HOLD_SECONDS = 2.0
DOUBLE_TAP_SECONDS = 0.6


class Storey(NamedTuple):
    """One piece of a tower at the celebration."""

    art: str
    angle: float


class GameScene(PlayersScene[S]):
    """A game on the screen: events become sounds and motion, and touches become the session's moves."""

    playing = True
    art: ClassVar[tuple[str, ...]] = ("moon/",)  # the beginnings of the names of all that it draws itself
    corners: ClassVar[Sequence[tuple[Point, int]]] = CORNERS  # where the ways out are
    # How the celebration looks and sounds.
    garland: ClassVar[tuple[str, ...]] = tuple(f"moon/{moon}-whole" for moon in MOONS)  # round the winner
    garland_mount: ClassVar[str | None] = None  # what each of those lies on
    trimming: ClassVar[str] = "fx/spark"  # round the garland, in the players' colours
    ending_prompt: ClassVar[str] = "won"

    def __init__(self, context: SceneContext, session: S, leave: Action, finish: Action) -> None:
        super().__init__(context, session)
        self.name = session.game.name
        self._leave, self._finish = leave, finish
        self._last_tap: tuple[Hashable, float] = (None, -math.inf)
        self._player_before: int | None = None  # whose turn it was before the events in hand
        self.set_up()
        self.handle_events()

    # For each game to fill in.

    def set_up(self) -> None:
        """Start from the state alone, since the game may be one that is being resumed."""

    @abstractmethod
    def on_event(self, event: Event) -> None:
        """Note what has happened and when, and cue its sounds."""

    @abstractmethod
    def arrange_game(self, layout: Layout) -> None:
        """Lay out the pieces, their targets and the prompt. The players are laid out for it."""

    @abstractmethod
    def lesson_move(self) -> Move | None:
        """A move worth showing in the lesson, if one is due. It may peek."""

    @abstractmethod
    def next_target(self, move: Move) -> Hashable | None:
        """The key of the target to touch next, on the way to a move. None means wait."""

    def on_slap(self, player: int) -> None:
        """A child pressed their own button, and the session had no use for it."""

    def towers(self) -> Sequence[Sequence[Storey]]:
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

    def accept_tap(self, key: Hashable) -> bool:
        """Take a tap, unless it only repeats the last: that must not undo it, or take the next turn."""
        last, time = self._last_tap
        if key == last and self.now < time + DOUBLE_TAP_SECONDS:
            return False
        self._last_tap = (key, self.now)
        return True

    def play(self, move: Move) -> None:
        self.session.play(move, self.now)
        self.handle_events()

    def handle_events(self) -> None:
        """Call this after anything that may have changed the session."""
        if self.settled:
            self._last_in_turn = self._player_before
        self._player_before = self.session.game.player
        for event in self.session.take_events():
            self.on_event(event)

    def arrange(self, layout: Layout) -> None:
        self.arrange_game(layout)
        self.put_players(layout)
        for at, angle in self.corners:
            layout.put(("leave", angle), "icon/home", at, 0.62, angle, alpha=0.85)
            layout.target(("leave", angle), at, 0, self._leave, LEAVE_HOLD_SECONDS, says="hold")

    def press(self, press: Press) -> None:
        player = self.session.lineup.player_at(press.seat)
        if player is None or self.session.lineup.players[player].bot:
            return
        self.effects.flourish(("figure", press.seat), HOP)
        if not self.session.slap(player, press.time) and not self.session.game.over:
            self.on_slap(player)
        self.handle_events()

    def release(self, seat: int) -> None:
        if (player := self.session.lineup.player_at(seat)) is not None:
            self.session.release(player)

    def next_deadline(self) -> float:
        return self.settles_at if self.session.game.over else self.session.next_deadline()

    def advance(self) -> None:
        if self.session.game.over:
            self._finish()
        else:
            self.session.advance(self.now, self.context.heard_until)
            self.handle_events()
