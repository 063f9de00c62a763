"""The race of one round, from the half being shown to the end of the search."""

import math
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Sequence
from functools import partial

from moontable.games.common.buzzing.bots import RaceBots
from moontable.games.common.buzzing.clock import SearchClock
from moontable.games.common.buzzing.events import WindowMissed, WindowOpened
from moontable.games.common.buzzing.options import BuzzOptions
from moontable.games.common.buzzing.queue import BuzzQueue, Slap
from moontable.rules.fair_race import FairRace
from moontable.rules.moves import Claim, Move
from moontable.rules.race import RaceGame
from moontable.session.step import Outcome, Step
from moontable.ui.beam import Beam

LAST_LOOK_SECONDS = 1.0  # once nobody is left searching
HURRY_SECONDS = 1.2  # between the bots' hands, once no child is searching


class Search(ABC):
    """Turns slaps and touches into claims, and runs the mist and the moonbeam. Each game has its own ring.

    It plays no move itself: it is handed the game, and hands back each claim for the session to play.
    """

    def __init__(
        self,
        game: RaceGame,
        options: BuzzOptions,
        little: Collection[int],
        bots: RaceBots,
        fair: FairRace,
        now: float,
    ) -> None:
        self.queue = BuzzQueue(game.searchers, little, now, options.claim_seconds, options.head_start)
        self.beam = Beam(game.free_places[0], now) if options.style == "beam" else None
        self._bots = bots
        self._mist = options.mist
        self._clock = SearchClock(now)
        self.opened, self._fair = now, fair
        self._looked: dict[int, float] = {}  # by player: the seconds of clear view before their latest slap
        self._follow_waits()

    @property
    def misty(self) -> bool:
        window = self.queue.window
        return self._mist and window is not None and window.player not in self.queue.little

    def glimmers_at(self, player: int) -> float:
        """When this child's half does. It stays through any mist."""
        after = self._fair.glimmers.get(player, math.inf)
        paused_at = self._clock.paused_at
        return (
            self._clock.reaches(after)
            if paused_at is None or after <= self._clock.elapsed(paused_at)
            else math.inf
        )

    def learn(self, game: RaceGame, move: Move, now: float) -> None:
        """From a move that is about to be played."""
        looked = self._clock.elapsed(now)
        if isinstance(move, Claim):
            self._fair.claimed(game, move, self._looked.get(move.player, looked))
        else:
            self._fair.ended(looked)

    def ends_at(self, game: RaceGame) -> float:
        """When the search is over, unless somebody slaps."""
        if not self.queue.searching:
            return self._clock.quiet_since + LAST_LOOK_SECONDS
        return self._ring_ends_at(game)

    @abstractmethod
    def _ring_ends_at(self, game: RaceGame) -> float: ...

    def slap(self, player: int, time: float) -> bool:
        if counts := self.queue.slap(Slap(player, time, self.beam.place_at(time) if self.beam else None)):
            self._looked[player] = self._clock.elapsed(time)
            self._fair.slapped(player, time - self.opened)
            self._follow_waits()
        return counts

    def touch(self, game: RaceGame, place: int, time: float) -> Claim | None:
        player = self.queue.toucher(time)
        return None if player is None else self._lay_hand(game, player, place, time)

    def take_back(self, player: int) -> None:
        """A child has returned, and isn't bound by what the bot had in mind."""
        self._bots.remove(player)
        self.queue.withdraw(player)

    def steps(self, game: RaceGame) -> Iterator[Step]:
        queue = self.queue
        if not queue.searching:
            return
        if queue.window is None:
            yield Step(queue.next_turn(), partial(self._serve, game))
        elif queue.window.shown:
            yield Step(queue.window.closes, self._run_out, live=True)
        else:
            yield Step(queue.window.opens, queue.show_window, live=True)
        needs = {player: seconds for player, seconds in self._bots.needs.items() if player in queue.searching}
        for player in () if self.misty else needs:
            yield Step(self._clock.reaches(needs[player]), partial(self._bot_slaps, game, player, self.beam))
        if needs and queue.empty and all(player in self._bots for player in queue.searching):
            quickest = min(needs, key=needs.__getitem__)
            yield Step(
                self._clock.quiet_since + HURRY_SECONDS, partial(self._bot_slaps, game, quickest, None)
            )
        if self.beam:
            yield Step(self.beam.moves_on_at, partial(_move_on, self.beam, game.free_places), live=True)

    def _follow_waits(self) -> None:
        waits = {player: self._fair.wakes(player) for player in self.queue.searching}
        self.queue.wakes_at |= {player: self.opened + seconds for player, seconds in waits.items() if seconds}

    def _serve(self, game: RaceGame, due: float) -> Outcome:
        now = max(due, self._clock.quiet_since)  # it may have waited behind a window
        player, _, place = self.queue.pop()
        if place is not None:
            # Being second to a half costs nothing, not even time on the ring.
            self._resume(now)
            return self._lay_hand(game, player, place, now)
        if player in self._bots:
            return self._lay_hand(game, player, self._bots.choose_target(game, player), now)
        self._open_window(player, now)
        return WindowOpened(player)

    def _open_window(self, player: int, now: float) -> None:
        self.queue.open_window(player, now)
        if self.misty:
            self._clock.pause(now)

    def _resume(self, now: float) -> None:
        """A window has closed, or a hand gone down."""
        self._clock.resume(now)

    def _lay_hand(self, game: RaceGame, player: int, place: int, now: float) -> Claim | None:
        if place not in game.free_places:
            return None
        self.queue.hand_down(player, now)
        self._resume(now)
        return Claim(player, place)

    def _run_out(self, now: float) -> WindowMissed:
        self._resume(now)
        return WindowMissed(self.queue.run_out(now))

    def _bot_slaps(self, game: RaceGame, player: int, beam: Beam[int] | None, now: float) -> None:
        if slap := self._bots.slap(game, player, beam, now):
            self.queue.slap(slap)


def _move_on(beam: Beam[int], free: Sequence[int], now: float) -> None:
    beam.move_to(next((place for place in free if place > beam.place), free[0]), now)
