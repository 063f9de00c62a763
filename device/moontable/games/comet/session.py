"""The comet's timing."""

import math
from collections.abc import Collection, Iterator, Sequence

from moontable.games.common.buzzing.bots import RaceBots
from moontable.games.common.buzzing.clock import SearchClock
from moontable.games.common.buzzing.options import BuzzOptions
from moontable.games.common.buzzing.search import Search
from moontable.games.common.buzzing.session import BuzzSession
from moontable.rules.comet import Comet, TimeUp
from moontable.rules.fair_race import FairRace
from moontable.rules.moves import Claim, Move
from moontable.rules.race import RaceGame
from moontable.session.step import Step

RING_SECONDS = 20.0
FIRST_LOOK_SECONDS = 1.0
BETWEEN_ROUNDS_SECONDS = 3.6
DESERTED_SECONDS = 30.0  # with no touch or slap for so long, the next round waits for one


class CometSearch(Search):
    """The ring runs from the showing, and pauses while a window is open."""

    def __init__(
        self,
        game: RaceGame,
        options: BuzzOptions,
        little: Collection[int],
        bots: RaceBots,
        fair: FairRace,
        now: float,
    ) -> None:
        super().__init__(game, options, little, bots, fair, now)
        self._ring = SearchClock(now)
        self._flies_on_at: float | None = None  # once it has waited for the moonbeam

    @property
    def ring_ends(self) -> float:
        """Unless it is paused."""
        return self._ring.reaches(RING_SECONDS)

    @property
    def ring_paused_at(self) -> float | None:
        return self._ring.paused_at

    def wait_for_beam(self, now: float, lap_seconds: float) -> None:
        """A child alone has no window to stretch, so the ring waits a lap, once."""
        if self._flies_on_at is None:
            self._flies_on_at = now + lap_seconds
            self._ring.pause(now)

    def steps(self, game: RaceGame) -> Iterator[Step]:
        yield from super().steps(game)
        if self._flies_on_at is not None and self.ring_paused_at is not None:
            yield Step(self._flies_on_at, self._ring.resume, live=True)

    def _ring_ends_at(self, game: RaceGame) -> float:
        # A slap that was made in time is served, however long it has to wait.
        running = self.queue.empty and self.ring_paused_at is None
        return max(self.ring_ends, self._ring.quiet_since) if running else math.inf

    def _open_window(self, player: int, now: float) -> None:
        super()._open_window(player, now)
        self._ring.pause(now)

    def _resume(self, now: float) -> None:
        super()._resume(now)
        self._ring.resume(now)


class CometSession(BuzzSession[Comet, CometSearch]):
    """One round follows another, while anyone is there. A round that was left counts down again."""

    search_type = CometSearch
    deserted = False

    def _resume(self, now: float) -> None:
        self._counts_at, self._heard_at = now + FIRST_LOOK_SECONDS, now
        self._order_next_round()

    @property
    def alone(self) -> bool:
        """With nobody to race, there is no need to buzz in."""
        return len(self.game.present) == 1

    @property
    def counting(self) -> bool:
        return not self.game.over and not self.deserted

    @property
    def awaited(self) -> Sequence[int]:
        return self.children if self.deserted else super().awaited

    @property
    def dozes_at(self) -> float:
        return math.inf

    def touched(self, now: float) -> None:
        if self.deserted:
            self._counts_at = max(self._counts_at, now + FIRST_LOOK_SECONDS)
        self.deserted, self._heard_at = False, now

    def slap(self, player: int, time: float) -> bool:
        was_deserted = self.deserted
        self.touched(time)
        return was_deserted or super().slap(player, time)

    def beam_called(self, lap_seconds: float, laps_end: float) -> None:
        super().beam_called(lap_seconds, laps_end)
        if self.alone and self.search:
            self.search.wait_for_beam(self._heard_at, lap_seconds)

    def touch(self, place: int, time: float) -> bool:
        if self.alone and self.search:
            self.play(Claim(self.game.present[0], place), time)
            return True
        return super().touch(place, time)

    def _round_over(self, now: float) -> None:
        self._counts_at = now + BETWEEN_ROUNDS_SECONDS
        silent = bool(self.lineup.children) and now >= self._heard_at + DESERTED_SECONDS
        self.deserted = silent and not self.game.over
        self._order_next_round()

    def _buzz(self, player: int, time: float) -> bool:
        return (self.beam_style or not self.alone) and super()._buzz(player, time)

    def _end_round(self, now: float) -> Move:
        return TimeUp()

    def _schedule_bot(self, now: float) -> None:
        """Nobody has a turn, and the search runs the bots."""

    def _order_next_round(self) -> None:
        if self._cutter and not self.game.over:
            self._cutter.order(self.game.cutting_in(self.game.turns + 1))
