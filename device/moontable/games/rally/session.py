"""The rally's timing."""

import math
from collections.abc import Sequence

from moontable.games.common.buzzing.session import BuzzSession
from moontable.games.rally.search import RallySearch
from moontable.rules.moves import Flip, Move
from moontable.rules.rally import Check, Rally, Restart

# Everyone gets to see how a round ended. A quick starter's pick is kept for the next.
BETWEEN_ROUNDS_SECONDS = 5.5


class RallySession(BuzzSession[Rally, RallySearch]):
    """The countdown waits for the round's starter to pick a half."""

    search_type = RallySearch
    picked: int | None = None

    def _resume(self, now: float) -> None:
        if self.game.hands:
            super()._show(now)
        elif self.game.shown is not None:
            # Everyone has seen the half, and the queue is gone, so the race is run afresh.
            self.play(Restart(), now)

    @property
    def counting(self) -> bool:
        return self.picked is not None

    @property
    def choosing(self) -> bool:
        return self.picked is None and self.search is None and not self.game.over

    @property
    def awaited(self) -> Sequence[int]:
        return (self.game.player,) if self.choosing else super().awaited

    @property
    def ring(self) -> tuple[float, float] | None:
        return self.search.ring(self.game) if self.search else None

    @property
    def dozes_at(self) -> float:
        return super().dozes_at if self.choosing else math.inf

    def touch(self, place: int, time: float) -> bool:
        if self.choosing and self.childs_turn and time >= self.handover.opens_at:
            self._pick(place, time)
            return True
        return super().touch(place, time)

    def _buzz(self, player: int, time: float) -> bool:
        if self.search is None and self.beam_style and player == self.game.player:
            return self.touch(self._rng.choice(self.game.free_places), time)
        return super()._buzz(player, time)

    def _schedule_bot(self, now: float) -> None:
        if self.choosing and self.game.shown is None:
            super()._schedule_bot(now)
        else:
            self._bot_moves_at = math.inf

    def _play_bot_move(self, due: float) -> None:
        move = self.bot_move(self.game.player)
        assert isinstance(move, Flip)
        self._pick(move.place, due)

    def _pick(self, place: int, now: float) -> None:
        self.picked, self._counts_at = place, max(now, self._counts_at)

    def _show(self, now: float) -> None:
        assert self.picked is not None
        self.play(Flip(self.picked), now)
        self.picked = None
        super()._show(now)

    def _end_round(self, now: float) -> Move:
        return Check() if self.game.hands else Restart()

    def _round_over(self, now: float) -> None:
        self._counts_at = now + BETWEEN_ROUNDS_SECONDS
