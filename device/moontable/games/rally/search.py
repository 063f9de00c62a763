"""The race of one rally round, from the half turning over to the hands being checked."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from moontable.games.rally.beam import DWELL_SECONDS, Beam
from moontable.games.rally.bots import RallyBots
from moontable.games.rally.buzz import BuzzQueue, Slap
from moontable.games.rally.ring import AFTER_LAST_CALL_SECONDS, RING_SECONDS, SearchClock
from moontable.rules.moves import Claim
from moontable.rules.rally import Rally
from moontable.session.events import LastCall, WindowMissed, WindowOpened
from moontable.session.game_session import GameSession
from moontable.session.step import Step

BEFORE_CHECK_SECONDS = 1.0


class Search:
    def __init__(self, session: GameSession[Rally], finish: Callable[[float], None], now: float) -> None:
        options, game = session.lineup.options, session.game
        little = [index for index, player in enumerate(session.lineup.players) if player.little]
        claim_seconds = float(options.get("claim_seconds", 3))
        head_start = float(options.get("head_start", 3))
        self.queue = BuzzQueue(game.searchers, little, now, claim_seconds, head_start)
        self.beam = Beam(game.free_places[0], now) if options.get("style") == "beam" else None
        self._session = session
        self._finish = finish
        self._bots = RallyBots(session, self.beam)
        self._mist = bool(options.get("mist", True))
        self._clock = SearchClock(now)
        self._last_call = -math.inf

    @property
    def misty(self) -> bool:
        return self._mist and self.queue.window is not None

    @property
    def ring(self) -> tuple[float, float] | None:
        """When the ring starts and ends, unless somebody slaps."""
        if not self._winding_down or self._owes_last_call:
            return None
        starts = max(self._clock.ring_starts, self._last_call + AFTER_LAST_CALL_SECONDS)
        lap = DWELL_SECONDS * len(self._session.game.free_places)
        return starts, starts + (max(RING_SECONDS, lap) if self.beam else RING_SECONDS)

    def slap(self, player: int, time: float) -> bool:
        return self.queue.slap(Slap(player, time, self.beam.place_at(time) if self.beam else None))

    def touch(self, place: int, time: float) -> bool:
        player = self.queue.toucher(time)
        return player is not None and self._lay_hand(player, place, time)

    def take_back(self, player: int) -> None:
        """A child has returned, and isn't bound by what the computer had in mind."""
        self._bots.needs.pop(player, None)
        self.queue.withdraw(player)

    def steps(self) -> Iterator[Step]:
        queue = self.queue
        if not queue.searching:
            yield Step(self._clock.quiet_since + BEFORE_CHECK_SECONDS, self._finish)
            return
        if queue.window is None:
            yield Step(queue.next_turn(), self._serve)
        elif queue.window.shown:
            yield Step(queue.window.closes, self._run_out, live=True)
        else:
            yield Step(queue.window.opens, queue.show_window, live=True)
        for player, needs in self._bots.needs.items():
            if player in queue.searching and not self.misty:
                yield Step(self._clock.seen_for(needs), partial(self._bot_slaps, player))
        if self.beam:
            yield Step(self.beam.moves_on_at, self._move_beam, live=True)
        if ring := self.ring:
            yield Step(ring[1], self._finish)
        elif self._winding_down:
            yield Step(self._clock.ring_starts, self._call, live=True)

    @property
    def _winding_down(self) -> bool:
        return bool(self._session.game.hands and self.queue.searching) and self.queue.empty

    @property
    def _owes_last_call(self) -> bool:
        """A computer's hand is no sign that a child has had enough."""
        bot = self._session.is_bot
        outpaced = any(bot(hand.player) for hand in self._session.game.hands)
        return self._last_call == -math.inf and outpaced and not all(map(bot, self.queue.searching))

    def _serve(self, due: float) -> None:
        now = max(due, self._clock.quiet_since)  # it may have waited behind a window
        player, _, place = self.queue.pop()
        if place is not None:
            # Being second to a half costs nothing, not even time on the ring.
            self._clock.clear(now)
            self._lay_hand(player, place, now)
        elif self._session.is_bot(player):
            self._lay_hand(player, self._bots.aim(player), now)
        else:
            self.queue.open_window(player, now)
            self._session.announce(WindowOpened(player))
            if self._mist:
                self._clock.mist(now)

    def _lay_hand(self, player: int, place: int, now: float) -> bool:
        if place not in self._session.game.free_places:
            return False
        self.queue.hand_down(player, now)
        self._clock.clear(now)
        self._session.play(Claim(player, place), now)
        return True

    def _run_out(self, now: float) -> None:
        self._session.announce(WindowMissed(self.queue.run_out(now)))
        self._clock.clear(now)

    def _bot_slaps(self, player: int, now: float) -> None:
        if slap := self._bots.slap(player, now):
            self.queue.slap(slap)

    def _move_beam(self, now: float) -> None:
        assert self.beam is not None
        self.beam.move_on(self._session.game.free_places, now)

    def _call(self, now: float) -> None:
        self._last_call = now
        self._session.announce(LastCall())
