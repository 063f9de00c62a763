"""Evens out one round of a race, and learns from it. Times are seconds since the half was shown."""

import math
from collections.abc import Collection, Mapping
from statistics import NormalDist

from moontable.rules.estimates import MATCHING, SPEED, Evidence, Skills, choice_evidence
from moontable.rules.moves import Claim
from moontable.rules.race import RaceGame

LONGEST_WAIT_SECONDS = 14.0
REACTION_SECONDS = 1.5  # a slap so soon after its button woke was only waiting
SPREAD = 0.25  # of the logarithm of one child's times
HARDER_BY = 0.05  # for each degree of likeness
SLOWER_SHARE = 0.85  # of an even share of the rounds, which leaves the quickest the most
# A half glimmers only for a child who is short of a fair score. That is after the quickest child's
# usual time, less this share of it for each moon that they are short.
SOONER_BY = 0.5
SOONEST_GLIMMER_SECONDS, LATEST_GLIMMER_SECONDS = 2.0, 12.0


class FairRace:
    """Who waits for whom, or whose half glimmers. The times that these decide show nothing of a child."""

    def __init__(
        self,
        game: RaceGame,
        children: Mapping[int, Skills],
        slower: Mapping[int, Collection[int]],
        little: Collection[int],
        short: Mapping[int, float],
        timed: bool,
    ) -> None:
        """`slower` has the children whom each outruns. `short` is as for `Game.evened_chance`."""
        self._game, self._children, self._timed = game, children, timed
        self._unread = set(children)
        self._slapped: dict[int, float] = {}
        self._waits: dict[int, dict[int, float]] = {}  # by player: for whom, and until when at the latest
        self.glimmers: dict[int, float] = {}  # by player: when
        if game.evened_by_waiting:
            needs = {p: LONGEST_WAIT_SECONDS if p in little else self._needs(p) for p in children}
            self._waits = {player: {other: needs[other] for other in slower[player]} for player in children}
        else:
            self.glimmers = {p: self._glimmers_after(short[p]) for p in children if short.get(p, 0) > 0}

    def wakes(self, player: int) -> float:
        """When this player's button does: once the slower children have slapped, or have had their time."""
        waits = self._waits.get(player, {}).items()
        return max((min(until, self._slapped.get(other, math.inf)) for other, until in waits), default=0.0)

    def slapped(self, player: int, seconds: float) -> None:
        self._slapped.setdefault(player, seconds)

    def claimed(self, game: RaceGame, claim: Claim, looked: float) -> None:
        """Before it is played. `looked` is the time to its slap, less any for which mist hid the halves."""
        player, right = claim.player, claim.place == game.answer_for(claim.player)
        if player in self._unread and looked <= self.glimmers.get(player, math.inf):
            self._unread.remove(player)
            waited = 0 < self.wakes(player) > self._slapped.get(player, looked) - REACTION_SECONDS
            self._note_time(player, looked, bound=waited)
            evidence = choice_evidence(right, 1 / len(game.free_places), self._difficulty(player))
            self._children[player][MATCHING].note(evidence)
        if right:
            self.ended(looked)

    def ended(self, looked: float) -> None:
        """Whoever is still searching is slower than this."""
        for player in self._unread:
            if self.wakes(player) + REACTION_SECONDS < looked:
                self._note_time(player, min(looked, self.glimmers.get(player, math.inf)), bound=-1)
        self._unread.clear()

    def _note_time(self, player: int, seconds: float, bound: int) -> None:
        speed = -math.log(max(seconds, 1.0) / self._difficulty(player))
        if self._timed:
            self._children[player][SPEED].note(Evidence(speed, SPREAD**2, bound))

    def _difficulty(self, player: int) -> float:
        return 1 + HARDER_BY * self._game.likeness_for(player)

    def _usual_seconds(self, player: int) -> float:
        return math.exp(-self._children[player][SPEED].at_best.mean) * self._difficulty(player)

    def _needs(self, player: int) -> float:
        """The time in which they find their share of the halves."""
        luck = 1 / len(self._game.free_places)
        right = luck + (1 - luck) * max(self._children[player][MATCHING].at_best.mean, 0.0)
        first = min(SLOWER_SHARE / len(self._game.searchers) / right, 0.95)
        seconds = self._usual_seconds(player) * math.exp(SPREAD * NormalDist().inv_cdf(first))
        return min(seconds, LONGEST_WAIT_SECONDS)

    def _glimmers_after(self, short: float) -> float:
        seconds = (1 - SOONER_BY * short) * min(map(self._usual_seconds, self._children))
        return max(SOONEST_GLIMMER_SECONDS, min(seconds, LATEST_GLIMMER_SECONDS))
