"""The rally's search, and the shrinking ring that stands for "they agree to stop"."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from moontable.games.common.buzzing.search import Search
from moontable.rules.race import RaceGame
from moontable.session.events import SessionEvent
from moontable.session.step import Step
from moontable.ui.beam import DWELL_SECONDS

RING_SECONDS = 8.0
CLEAR_VIEW_SECONDS = 15.0  # without mist, before the ring may end a search
AFTER_WAKING_SECONDS = 5.0  # for a child whose button has waited
AFTER_LAST_CALL_SECONDS = 4.0  # the children's, between a bot's hand and the ring


@dataclass(frozen=True)
class LastCall(SessionEvent):
    """The ring is about to start for a child who is racing bots."""


class RallySearch(Search):
    """The ring starts only once a hand is down, and the others have had a good look."""

    _last_call = -math.inf

    def ring(self, game: RaceGame) -> tuple[float, float] | None:
        """When the ring starts and ends, unless somebody slaps."""
        if not self._winding_down(game) or self._owes_last_call(game):
            return None
        starts = max(self._ring_due, self._last_call + AFTER_LAST_CALL_SECONDS)
        lap = DWELL_SECONDS * len(game.free_places)
        return starts, starts + (max(RING_SECONDS, lap) if self.beam else RING_SECONDS)

    def steps(self, game: RaceGame) -> Iterator[Step]:
        yield from super().steps(game)
        if self._winding_down(game) and self._owes_last_call(game):
            yield Step(self._ring_due, self._give_last_call, live=True)

    @property
    def _ring_due(self) -> float:
        woken = (wakes + AFTER_WAKING_SECONDS - RING_SECONDS for wakes in self.queue.wakes_at.values())
        return max(self._clock.quiet_since, self._clock.reaches(CLEAR_VIEW_SECONDS - RING_SECONDS), *woken)

    def _ring_ends_at(self, game: RaceGame) -> float:
        ring = self.ring(game)
        return ring[1] if ring else math.inf

    def _winding_down(self, game: RaceGame) -> bool:
        return bool(game.hands and self.queue.searching) and self.queue.empty

    def _owes_last_call(self, game: RaceGame) -> bool:
        """A bot's hand is no sign that a child has had enough."""
        outpaced = any(hand.player in self._bots for hand in game.hands)
        child_searching = any(player not in self._bots for player in self.queue.searching)
        return self._last_call == -math.inf and outpaced and child_searching

    def _give_last_call(self, now: float) -> LastCall:
        self._last_call = now
        return LastCall()
