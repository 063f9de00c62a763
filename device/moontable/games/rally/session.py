"""The rally's timing."""

import math
from collections.abc import Iterator, Sequence

from moontable.games.rally.bots import RallyBots
from moontable.games.rally.events import Counted
from moontable.games.rally.options import RallyOptions
from moontable.games.rally.search import Search
from moontable.rules.moves import Flip, Move
from moontable.rules.rally import Check, Rally, Restart
from moontable.session.game_session import GameSession
from moontable.session.step import Step

COUNT_FROM = 3
COUNT_SECONDS = 0.8
# Everyone gets to see how a round ended. A quick starter's pick is kept for the next.
BETWEEN_ROUNDS_SECONDS = 5.5


class RallySession(GameSession[Rally]):
    """Each round is the starter's pick, the countdown, and then a `Search`."""

    options: RallyOptions

    def _set_up(self, now: float) -> None:
        self.picked: int | None = None
        self.count = 0
        self.search: Search | None = None
        self._counts_at = now

    def _resume(self, now: float) -> None:
        if self.game.hands:
            self._begin_search(now)
        elif self.game.shown is not None:
            # Everyone has seen the half, and the queue is gone, so the race is run afresh.
            self.play(Restart(), now)

    @property
    def beam_style(self) -> bool:
        return self.options.style == "beam"

    @property
    def awaited(self) -> Sequence[int]:
        if self.search:
            return sorted(self.search.queue.searching)
        return super().awaited if self.choosing else ()

    @property
    def choosing(self) -> bool:
        return self.picked is None and self.search is None and not self.game.over

    @property
    def ring(self) -> tuple[float, float] | None:
        return self.search.ring(self.game) if self.search else None

    @property
    def dozes_at(self) -> float:
        return super().dozes_at if self.choosing else math.inf

    def touch(self, place: int, time: float) -> bool:
        """A fresh touch on a half, judged by what the table was showing. True if it counted."""
        if self.search:
            if claim := self.search.touch(self.game, place, time):
                self.play(claim, time)
            return claim is not None
        if self.choosing and self.childs_turn and time >= self.handover.opens_at:
            self._pick(place, time)
            return True
        return False

    def slap(self, player: int, time: float) -> bool:
        """True if the slap counted for anything. One that wakes a sandman does nothing else."""
        self._catch_up(time)
        if super().slap(player, time):
            return True
        if self.search:
            return self.search.slap(player, time)
        if self.beam_style and player == self.game.player:
            return self.touch(self._rng.choice(self.game.free_places), time)
        return False

    def beam_called(self, lap_seconds: float, laps_end: float) -> None:
        super().beam_called(lap_seconds, laps_end)
        if self.search:
            self.search.queue.stretch_window(lap_seconds)

    def _take_over(self, player: int, now: float) -> None:
        super()._take_over(player, now)
        if self.search:
            self.search.take_back(player)
            self.search.queue.little = set(self.lineup.little_ones)

    def _steps(self) -> Iterator[Step]:
        if self.search:
            yield from self.search.steps(self.game)
            yield Step(self.search.ends_at(self.game), self._end_round)
        elif self.picked is not None:
            yield Step(self._counts_at, self._count_down, live=True)
        else:
            yield from super()._steps()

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

    def _count_down(self, now: float) -> Counted | None:
        assert self.picked is not None
        self.count = self.count - 1 if self.count else COUNT_FROM
        self._counts_at = now + COUNT_SECONDS
        if self.count:
            return Counted(self.count)
        self.play(Flip(self.picked), now)
        self._begin_search(now)
        return None

    def _begin_search(self, now: float) -> None:
        bots = RallyBots(
            (self.bots[player] for player in self.game.searchers if self.is_bot(player)), self.game
        )
        self.picked, self.search = None, Search(self.game, self.options, self.lineup.little_ones, bots, now)

    def _end_round(self, now: float) -> Move:
        self.search, self._counts_at = None, now + BETWEEN_ROUNDS_SECONDS
        return Check() if self.game.hands else Restart()
