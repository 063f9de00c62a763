"""Debounces one switch without moving the time of its first edge."""

import math

from moontable.inputs.events import Edge

# A slap keeps the contact closed this long in all, early on. A spike on a long wire doesn't.
CONFIRM_SECONDS = 0.003
CONFIRM_WITHIN_SECONDS = 0.020
# A contact that stays open this long has stopped bouncing: briefly after a spike, longer after a slap.
SPIKE_OVER_SECONDS = 0.006
RELEASED_SECONDS = 0.030
# After this many spikes with no calm between them, a first edge proves nothing: only an unbroken
# closure counts, or a noisy wire would lend its seat an earlier time and keep the others waiting.
NOISY_AFTER_SPIKES = 3
QUIET_SECONDS = 1.0


class Contact:
    """One switch's state. Feed it edges, and call `decide` when its `deadline` has passed."""

    def __init__(self) -> None:
        self.first: Edge | None = None  # the edge that began the press in hand
        self.confirmed = False
        self._closed = False
        self._changed = -math.inf
        self._closed_for = 0.0
        self._spikes = 0

    @property
    def unconfirmed(self) -> Edge | None:
        """The first edge of what may yet be a slap or a spike."""
        return None if self.confirmed else self.first

    @property
    def noisy(self) -> bool:
        return self._spikes >= NOISY_AFTER_SPIKES

    def feed(self, edge: Edge) -> None:
        if edge.closed == self._closed:
            return
        if edge.time - self._changed >= QUIET_SECONDS:
            self._spikes = 0
        if self.first is None:
            self.first, self._closed_for = edge, 0.0
        elif self._closed:
            self._closed_for += edge.time - self._changed
        self._closed, self._changed = edge.closed, edge.time

    def deadline(self) -> float:
        """When the next verdict falls, if no edge comes first."""
        if self.first is None or (self.confirmed and self._closed):
            return math.inf
        if self.confirmed:
            return self._changed + RELEASED_SECONDS
        if self._closed:
            return self._changed + CONFIRM_SECONDS - self._closed_for
        if self.noisy:
            return self._changed
        return min(self._changed + SPIKE_OVER_SECONDS, self.first.time + CONFIRM_WITHIN_SECONDS)

    def decide(self) -> Edge | None:
        """Give the verdict that is due: the first edge of a real press, its release, or None for a spike."""
        assert self.first is not None
        if self._closed:
            self.confirmed = True
            return self.first
        first, self.first = self.first, None
        if not self.confirmed:
            self._spikes += 1
            return None
        self.confirmed = False
        return first._replace(closed=False, time=self._changed)
