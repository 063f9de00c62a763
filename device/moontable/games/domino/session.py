"""The domino's timing."""

from collections.abc import Iterator
from functools import partial

from moontable.games.domino.options import DominoOptions
from moontable.rules.domino import Domino
from moontable.rules.moves import Move
from moontable.session.game_session import GameSession
from moontable.session.step import Step

HOLD_SECONDS = 0.45  # a shorter press is a slap, and shows nothing
# A button that is held for ever must block nobody, so a look at one's cards ends by itself.
PEEK_SECONDS = 8.0


class DominoSession(GameSession[Domino]):
    """With hidden hands, a child sees their cards while they hold their button, and no child can move."""

    options: DominoOptions

    def _set_up(self, now: float) -> None:
        self.peeking: dict[int, float] = {}  # by player: until when at the latest
        self.have_peeked: set[int] = set()  # since the last move
        self._pressing: dict[int, float] = {}  # by player: when the press will have become a hold
        self._unspent: set[int] = set()  # those whose press has done nothing yet

    def slap(self, player: int, time: float) -> bool:
        used = super().slap(player, time)
        if not self.options.hidden_hands or self.game.over:
            return used
        self._pressing[player] = time + HOLD_SECONDS
        if not used:
            self._unspent.add(player)
        return True

    def release(self, player: int) -> bool:
        self.peeking.pop(player, None)
        self._pressing.pop(player, None)
        was_a_slap = player in self._unspent
        self._unspent.discard(player)
        return was_a_slap

    def play(self, move: Move, now: float) -> None:
        # The cupped hand that hides the cards rests on the screen.
        if not (self.peeking and self.childs_turn):
            self.have_peeked.clear()
            super().play(move, now)

    def _steps(self) -> Iterator[Step]:
        yield from super()._steps()
        for player, held in self._pressing.items():
            yield Step(held, partial(self._begin_peek, player), live=True)
        for player, ends in self.peeking.items():
            yield Step(ends, partial(self._end_peek, player), live=True)

    def _begin_peek(self, player: int, now: float) -> None:
        self.release(player)
        self.peeking[player] = now + PEEK_SECONDS
        self.have_peeked.add(player)

    def _end_peek(self, player: int, now: float) -> None:
        self.release(player)
