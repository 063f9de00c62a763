"""The buzz queue: who slapped first, and whose window is open."""

import math
from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

WINDOW_GAP_SECONDS = 0.3  # between windows, so that a double tap can't spend the next child's claim
# So that nobody can stall the table, a missed window rests that button, and two end the child's round.
REST_SECONDS, MOST_MISSES = 2.0, 2


class Slap(NamedTuple):
    """A press that is waiting in the queue."""

    player: int
    time: float
    place: int | None = None  # where the moonbeam was, in that style


class Window(NamedTuple):
    """The stretch of time in which a touch is this child's."""

    player: int
    opens: float
    closes: float
    shown: bool = False
    stretched: bool = False


class BuzzQueue:
    """One round's queue. It orders slaps by their own times; equal times keep the order of their lots."""

    def __init__(
        self,
        searchers: Collection[int],
        little: Collection[int],
        opened: float,
        claim_seconds: float,
        head_start: float,
    ) -> None:
        self.searching = set(searchers)  # neither out, nor with a hand down
        self.waiting: list[Slap] = []
        self.window: Window | None = None
        self.little = set(little)
        self.wakes_at: dict[int, float] = {}  # by player: the buttons that wait for slower children
        self._claim_seconds = claim_seconds
        self._head_start = head_start
        self._may_slap_from = dict.fromkeys(searchers, opened)
        self._misses: Counter[int] = Counter()
        self._last_closed = -math.inf

    @property
    def empty(self) -> bool:
        return not self.waiting and self.window is None

    def queued(self, player: int) -> bool:
        in_window = self.window is not None and self.window.player == player
        return in_window or any(slap.player == player for slap in self.waiting)

    def may_slap_from(self, player: int) -> float:
        return (
            self._may_slap_from[player] if player in self.searching and not self.queued(player) else math.inf
        )

    def slap(self, slap: Slap) -> bool:
        """Queue a slap, if it counts."""
        counts = slap.time >= max(self.may_slap_from(slap.player), self.wakes_at.get(slap.player, -math.inf))
        if counts:
            self.waiting.append(slap)
        return counts

    def takes_effect(self, slap: Slap) -> float:
        has_waited = slap.player in self.wakes_at
        held_back = not has_waited and slap.player not in self.little and self.little & self.searching
        return slap.time + self._head_start if held_back else slap.time

    def let_in(self, player: int, now: float) -> None:
        """A child whose chair was empty when the round began."""
        if player not in self._may_slap_from:
            self._may_slap_from[player] = now
            self.searching.add(player)

    def withdraw(self, player: int) -> None:
        self.waiting = [slap for slap in self.waiting if slap.player != player]

    def next_turn(self) -> float:
        """When the head of the queue may be served, if no window is in the way."""
        return min(map(self.takes_effect, self.waiting), default=math.inf)

    def pop(self) -> Slap:
        """Take the head of the queue."""
        head = min(self.waiting, key=self.takes_effect)
        self.waiting.remove(head)
        return head

    def open_window(self, player: int, now: float) -> None:
        opens = max(now, self._last_closed + WINDOW_GAP_SECONDS)
        self.window = Window(player, opens, opens + self._claim_seconds)

    def show_window(self, now: float) -> None:
        """The child's time runs from when they can see that it does, however late that is."""
        assert self.window is not None
        self.window = Window(self.window.player, now, now + self._claim_seconds, shown=True)

    def stretch_window(self, seconds: float) -> None:
        """Once only, so that slapping on and on can't hold up the others."""
        if (window := self.window) and not window.stretched:
            self.window = window._replace(closes=window.closes + seconds, stretched=True)

    def toucher(self, time: float) -> int | None:
        """Whose hand a touch is. It bears the time when it was found, so it counts until `run_out`."""
        window = self.window
        return window.player if window and window.shown and window.opens <= time else None

    def hand_down(self, player: int, now: float) -> None:
        self.searching.remove(player)
        if self.window:
            self.window, self._last_closed = None, now

    def run_out(self, now: float) -> int:
        """Close the window unused, and say whose it was."""
        assert self.window is not None
        player = self.window.player
        self._may_slap_from[player] = self.window.closes + REST_SECONDS
        self.window, self._last_closed = None, now
        self._misses[player] += 1
        if self._misses[player] == MOST_MISSES:
            self.searching.remove(player)
        return player
