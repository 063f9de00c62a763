"""Who starts: the first child to answer the table's question, or else one drawn by lot."""

from random import Random

from moontable.session.lineup import Lineup

# The mashing that skipped the lesson is no answer to a question that hasn't been asked yet.
ASKING_SECONDS = 1.0
LOTS_AFTER_SECONDS = 12.0


class StarterChoice:
    """Open for slaps from `opens_at`. If nobody has slapped by `lots_at`, it is time to draw lots."""

    def __init__(self, lineup: Lineup, rng: Random, now: float) -> None:
        self.starter: int | None = None
        self.opens_at, self.lots_at = now + ASKING_SECONDS, now + LOTS_AFTER_SECONDS
        self._children, self._rng = lineup.children, rng

    def may_slap(self, player: int | None, time: float) -> bool:
        return self.starter is None and player in self._children and time >= self.opens_at

    def slap(self, player: int | None, time: float) -> bool:
        """True if that decided it."""
        if counts := self.may_slap(player, time):
            self.starter = player
        return counts

    def draw_lots(self) -> None:
        self.starter = self._rng.choice(self._children)
