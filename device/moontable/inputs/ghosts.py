"""Finds a ghost in a run of touches: one that keeps to a few spots for longer than a child does."""

import math
import statistics
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

MOST_SPOTS, SPOT_MILLIMETRES = 5, 10
FEWEST_AT_A_SPOT = 3
# Touches that follow one another this quickly are one burst.
BURST_SECONDS = 1.5
LONGEST_SHORT_BURST = 4
DRUMMING_SECONDS = 7.0  # a child who drums slowly mostly comes back sooner than this
FEWEST_BURSTS, FEWEST_UNBROKEN = 8, 300  # a ghost makes that many bursts, or that many touches
# How long the run must last. A child may drum on one spot, or play a game from it, for a good while.
USELESS_SECONDS, CHILDLIKE_SECONDS = 120.0, 600.0
# A finger that aims at one spot scatters further than this. A run that does must last longer.
TIGHT_MILLIMETRES, LOOSE_TIMES = 2.0, 3
CLOCKWORK_SHARE = 0.02  # by which the pauses differ
LONGEST_RUN = 3000  # touches, which is more than any child drums without a break
# What a ghost's spot covers, and so is taken from the children.
LEAST_MILLIMETRES, SCATTERS = 1.5, 3


@dataclass
class Landing:
    """A touch, at a place in millimetres."""

    at: tuple[float, float]
    time: float
    in_burst: int  # 1 if it is the first of one
    used: bool = False  # it did something that a child might want


@dataclass
class Cluster:
    """The landings at one spot, the newest first."""

    middle: tuple[float, float]
    landings: list[Landing] = field(default_factory=list)

    def add(self, landing: Landing) -> None:
        self.landings.append(landing)
        (x, y), (to_x, to_y), count = self.middle, landing.at, len(self.landings)
        self.middle = x + (to_x - x) / count, y + (to_y - y) / count

    @property
    def scatter(self) -> float:
        squares = sum(math.dist(self.middle, landing.at) ** 2 for landing in self.landings)
        return math.sqrt(squares / (len(self.landings) - 1))


class Ghost(NamedTuple):
    """Where a ghost touches, and how."""

    spots: list[tuple[tuple[float, float], float]]  # each one's middle and radius
    beats: range  # the places in a burst at which it may be expected
    began: float

    def may_have_made(self, landing: Landing) -> bool:
        on_a_spot = any(math.dist(landing.at, middle) <= radius for middle, radius in self.spots)
        return on_a_spot and landing.in_burst in self.beats


def find_ghost(run: Sequence[Landing]) -> Ghost | None:
    """The ghost that made the last of these touches, if it is sure. Nothing else happened among them."""
    spots = _lasting(_spots(reversed(run)))
    own = sorted((landing for spot in spots for landing in spot.landings), key=lambda landing: landing.time)
    if not own:
        return None
    patience = 1 if all(spot.scatter <= TIGHT_MILLIMETRES for spot in spots) else LOOSE_TIMES
    longest, clockwork = max(landing.in_burst for landing in own), _is_clockwork(own)
    used_at = max((landing.time for landing in own if landing.used and not clockwork), default=-math.inf)
    useless = [landing for landing in own if landing.time > used_at]
    may_be_drumming = longest > LONGEST_SHORT_BURST or (
        not clockwork and _usual_pause(own) < DRUMMING_SECONDS
    )
    if not (
        (not may_be_drumming and _goes_on(useless, patience * USELESS_SECONDS))
        or _goes_on(own, patience * CHILDLIKE_SECONDS)
        or len(own) == LONGEST_RUN
    ):
        return None
    if _bursts(own) == 1:  # it never pauses, so whoever begins afresh is a child
        beats = range(longest, sys.maxsize)
    else:  # whoever gets no answer tries again, and so outdoes it
        beats = range(1 + (longest if clockwork else max(LONGEST_SHORT_BURST, 2 * longest)))
    places = [(spot.middle, max(LEAST_MILLIMETRES, SCATTERS * spot.scatter)) for spot in spots]
    return Ghost(places, beats, own[0].time)


def _spots(newest_first: Iterable[Landing]) -> list[Cluster]:
    """Those of the latest landings, back to one that needs a spot too many."""
    spots: list[Cluster] = []
    for landing in newest_first:
        spot = min(spots, key=lambda spot: math.dist(spot.middle, landing.at), default=None)
        if spot is None or math.dist(spot.middle, landing.at) > SPOT_MILLIMETRES:
            if len(spots) == MOST_SPOTS:
                break
            spots.append(spot := Cluster(landing.at))
        spot.add(landing)
    return spots


def _lasting(spots: list[Cluster]) -> list[Cluster]:
    """What has come since the last touch on a spot that was rare, or has been given up: a child's."""
    while spots:
        halfway = (spots[0].landings[0].time + min(spot.landings[-1].time for spot in spots)) / 2
        passing = [s for s in spots if len(s.landings) < FEWEST_AT_A_SPOT or s.landings[0].time < halfway]
        if not passing:
            break
        ended = max(spot.landings[0].time for spot in passing)
        later = [landing for spot in spots for landing in spot.landings if landing.time > ended]
        spots = _spots(sorted(later, key=lambda landing: -landing.time))
    return spots


def _goes_on(run: Sequence[Landing], seconds: float) -> bool:
    is_many = _bursts(run) >= FEWEST_BURSTS or len(run) >= FEWEST_UNBROKEN
    return is_many and run[-1].time - run[0].time >= seconds


def _bursts(run: Sequence[Landing]) -> int:
    return 1 + sum(after.time - before.time >= BURST_SECONDS for before, after in pairwise(run))


def _usual_pause(run: Sequence[Landing]) -> float:
    return statistics.fmean(after.time - before.time for before, after in pairwise(run))


def _is_clockwork(run: Sequence[Landing]) -> bool:
    starts = [landing.time for landing in run if landing.in_burst == 1]
    if len(starts) < FEWEST_BURSTS:
        return False
    pauses = [after - before for before, after in pairwise(starts)]
    return max(pauses) - min(pauses) <= 2 * CLOCKWORK_SHARE * statistics.fmean(pauses)
