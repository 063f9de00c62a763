"""The domino's timing."""

from collections.abc import Iterator
from functools import partial

from moontable.games.domino.options import DominoOptions
from moontable.rules.domino import Domino
from moontable.rules.moves import Move
from moontable.session.game_session import GameSession
from moontable.session.step import Step

# A button that is held for ever must block nobody, so a look at one's cards ends by itself.
PEEK_SECONDS = 8.0


class DominoSession(GameSession[Domino]):
    """With hidden hands, a child sees their cards while they hold their button, and no child can move."""

    options: DominoOptions

    def _set_up(self, now: float) -> None:
        self.peeking: dict[int, float] = {}  # by player: until when at the latest
        self.have_peeked: set[int] = set()  # since the last move

    def slap(self, player: int, time: float) -> bool:
        if super().slap(player, time):
            return True
        if self.options.hidden_hands and not self.game.over:
            self.peeking[player] = time + PEEK_SECONDS
            self.have_peeked.add(player)
        return player in self.peeking

    def release(self, player: int) -> None:
        self.peeking.pop(player, None)

    def play(self, move: Move, now: float) -> None:
        # The cupped hand that hides the cards rests on the screen.
        if not (self.peeking and self.childs_turn):
            self.have_peeked.clear()
            super().play(move, now)

    def _steps(self) -> Iterator[Step]:
        yield from super()._steps()
        for player, ends in self.peeking.items():
            yield Step(ends, partial(self._end_peek, player), live=True)

    def _end_peek(self, player: int, now: float) -> None:
        self.release(player)
