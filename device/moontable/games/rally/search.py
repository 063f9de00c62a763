"""The race of one rally round, from the half turning over to the hands being checked."""

import math
from collections.abc import Collection, Iterator, Sequence
from functools import partial

from moontable.games.rally.bots import RallyBots
from moontable.games.rally.buzz import BuzzQueue, Slap
from moontable.games.rally.events import LastCall, WindowMissed, WindowOpened
from moontable.games.rally.options import RallyOptions
from moontable.games.rally.ring import AFTER_LAST_CALL_SECONDS, RING_SECONDS, SearchClock
from moontable.rules.rally import Claim, Rally
from moontable.session.step import Outcome, Step
from moontable.ui.beam import DWELL_SECONDS, Beam

BEFORE_CHECK_SECONDS = 1.0


class Search:
    """Turns slaps and touches into claims, and runs the mist, the ring and the moonbeam.

    It plays no move itself: it is handed the game, and hands back each claim for the session to play.
    """

    def __init__(
        self, game: Rally, options: RallyOptions, little: Collection[int], bots: RallyBots, now: float
    ) -> None:
        self.queue = BuzzQueue(game.searchers, little, now, options.claim_seconds, options.head_start)
        self.beam = Beam(game.free_places[0], now) if options.style == "beam" else None
        self._bots = bots
        self._mist = options.mist
        self._clock = SearchClock(now)
        self._last_call = -math.inf

    @property
    def misty(self) -> bool:
        return self._mist and self.queue.window is not None

    def ring(self, game: Rally) -> tuple[float, float] | None:
        """When the ring starts and ends, unless somebody slaps."""
        if not self._winding_down(game) or self._owes_last_call(game):
            return None
        starts = max(self._clock.ring_starts, self._last_call + AFTER_LAST_CALL_SECONDS)
        lap = DWELL_SECONDS * len(game.free_places)
        return starts, starts + (max(RING_SECONDS, lap) if self.beam else RING_SECONDS)

    def ends_at(self, game: Rally) -> float:
        """When the hands are to be checked, unless somebody slaps."""
        if not self.queue.searching:
            return self._clock.quiet_since + BEFORE_CHECK_SECONDS
        ring = self.ring(game)
        return ring[1] if ring else math.inf

    def slap(self, player: int, time: float) -> bool:
        return self.queue.slap(Slap(player, time, self.beam.place_at(time) if self.beam else None))

    def touch(self, game: Rally, place: int, time: float) -> Claim | None:
        player = self.queue.toucher(time)
        return None if player is None else self._lay_hand(game, player, place, time)

    def take_back(self, player: int) -> None:
        """A child has returned, and isn't bound by what the bot had in mind."""
        self._bots.remove(player)
        self.queue.withdraw(player)

    def steps(self, game: Rally) -> Iterator[Step]:
        queue = self.queue
        if not queue.searching:
            return
        if queue.window is None:
            yield Step(queue.next_turn(), partial(self._serve, game))
        elif queue.window.shown:
            yield Step(queue.window.closes, self._run_out, live=True)
        else:
            yield Step(queue.window.opens, queue.show_window, live=True)
        for player, needs in self._bots.needs.items():
            if player in queue.searching and not self.misty:
                yield Step(self._clock.seen_for(needs), partial(self._bot_slaps, game, player))
        if self.beam:
            yield Step(self.beam.moves_on_at, partial(_move_on, self.beam, game.free_places), live=True)
        if self._winding_down(game) and self._owes_last_call(game):
            yield Step(self._clock.ring_starts, self._give_last_call, live=True)

    def _winding_down(self, game: Rally) -> bool:
        return bool(game.hands and self.queue.searching) and self.queue.empty

    def _owes_last_call(self, game: Rally) -> bool:
        """A bot's hand is no sign that a child has had enough."""
        outpaced = any(hand.player in self._bots for hand in game.hands)
        child_searching = any(player not in self._bots for player in self.queue.searching)
        return self._last_call == -math.inf and outpaced and child_searching

    def _serve(self, game: Rally, due: float) -> Outcome:
        now = max(due, self._clock.quiet_since)  # it may have waited behind a window
        player, _, place = self.queue.pop()
        if place is not None:
            # Being second to a half costs nothing, not even time on the ring.
            self._clock.clear(now)
            return self._lay_hand(game, player, place, now)
        if player in self._bots:
            return self._lay_hand(game, player, self._bots.choose_target(game, player), now)
        self.queue.open_window(player, now)
        if self._mist:
            self._clock.mist(now)
        return WindowOpened(player)

    def _lay_hand(self, game: Rally, player: int, place: int, now: float) -> Claim | None:
        if place not in game.free_places:
            return None
        self.queue.hand_down(player, now)
        self._clock.clear(now)
        return Claim(player, place)

    def _run_out(self, now: float) -> WindowMissed:
        self._clock.clear(now)
        return WindowMissed(self.queue.run_out(now))

    def _bot_slaps(self, game: Rally, player: int, now: float) -> None:
        if slap := self._bots.slap(game, player, self.beam, now):
            self.queue.slap(slap)

    def _give_last_call(self, now: float) -> LastCall:
        self._last_call = now
        return LastCall()


def _move_on(beam: Beam[int], free: Sequence[int], now: float) -> None:
    beam.move_to(next((place for place in free if place > beam.place), free[0]), now)
