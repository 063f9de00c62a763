"""How well one child plays, as a watching parent could tell from their moves and times."""

import math
from collections.abc import Mapping
from statistics import NormalDist
from typing import Any, NamedTuple

ODD_DAYS = 3  # of play that is far from an estimate, after which the child has changed
LEAP = 2.0  # standard deviations
_BELL = NormalDist()
_GOLDEN = (math.sqrt(5) - 1) / 2  # its multiples spread evenly, in no pattern that a child would notice


class Evidence(NamedTuple):
    """What one move shows. More is better."""

    value: float
    noise: float  # its variance
    bound: int = 0  # 1 if it shows only that the child did at least so well, and -1 at most


class Belief(NamedTuple):
    mean: float
    variance: float

    def after(self, evidence: Evidence, drift: float = 0.0) -> "Belief":
        """A step of a Kalman filter. The more `drift`, the sooner old evidence is forgotten."""
        variance = self.variance + drift
        spread = math.sqrt(variance + evidence.noise)
        # One daydream must not outweigh many good looks.
        surprise, share = max(-3.0, min((evidence.value - self.mean) / spread, 3.0)), 1.0
        if evidence.bound:
            edge = evidence.bound * surprise
            beyond = _BELL.pdf(edge) / _BELL.cdf(-edge)
            surprise, share = evidence.bound * beyond, beyond * (beyond - edge)
        gain = variance / spread
        return Belief(self.mean + gain * surprise, variance - gain**2 * share)

    def lead_over(self, other: "Belief", doubts: float) -> float:
        """How much better it is, less so many standard deviations."""
        return self.mean - other.mean - doubts * math.sqrt(self.variance + other.variance)


class Measure(NamedTuple):
    """One kind of skill."""

    name: str  # as it is stored
    prior: Belief
    drift: float  # for each move, as a child grows
    swing: float  # for each move, as one child takes over from another
    far: float  # play that differs by this much is somebody else's

    def knows(self, belief: Belief) -> bool:
        """Whether it rests on more than the prior."""
        return belief.variance < self.prior.variance / 4


# These three are shares of the chances that a child takes, beyond luck.
REMEMBERING = Measure("remembering", Belief(0.6, 0.1), drift=0.00004, swing=0.004, far=0.35)
MATCHING = Measure("matching", Belief(0.7, 0.05), drift=0.00004, swing=0.003, far=0.35)
THINKING = Measure("thinking", Belief(0.6, 0.1), drift=0.00004, swing=0.004, far=0.35)
# Minus the logarithm of the seconds that a child takes to find a half.
SPEED = Measure("speed", Belief(-2.0, 0.25), drift=0.0001, swing=0.01, far=0.4)
# The level of the party's tasks, from about 0 to 1, at which a child does three in four.
TIMING = Measure("timing", Belief(0.4, 0.12), drift=0.004, swing=0.03, far=0.45)
MEASURES = (REMEMBERING, MATCHING, THINKING, SPEED, TIMING)


class Estimate:
    """One skill of one child, during one sitting."""

    def __init__(self, measure: Measure, stored: object = None) -> None:
        self._measure = measure
        self._before, self._odd_days = _read(stored) or (measure.prior, [])
        self._usual, self._sitting = self._before, measure.prior
        self._lately = Belief(self._before.mean, measure.prior.variance)
        self._lot = self._before.mean % 1
        self.moves_seen = 0

    @property
    def belief(self) -> Belief:
        """Of whoever is playing now."""
        return self._lately if abs(self._lately.mean - self._usual.mean) > self._measure.far else self._usual

    @property
    def at_best(self) -> Belief:
        """Help goes by this, so it stops soon after a child who only pretended begins to try."""
        return self.belief._replace(mean=max(self.belief.mean, self._lately.mean))

    @property
    def is_known(self) -> bool:
        return self._measure.knows(self._usual)

    def next_lot(self) -> float:
        """From 0 to 1, for deciding which of this child's turns get help."""
        self._lot = (self._lot + _GOLDEN) % 1
        return self._lot

    def note(self, evidence: Evidence) -> None:
        self.moves_seen += 1
        # An estimate rises sooner than it falls, so that poor play buys little.
        rising = self._lately.mean - self._usual.mean > self._measure.far / 2
        self._usual = self._usual.after(evidence, self._measure.swing / 4 if rising else self._measure.drift)
        # Far better than of late: it may be another child, or one who has stopped pretending.
        leap = (
            evidence.bound >= 0 and Belief(evidence.value, evidence.noise).lead_over(self._lately, LEAP) > 0
        )
        self._lately = self._lately.after(
            evidence, self._measure.prior.variance if leap else self._measure.swing
        )
        self._sitting = self._sitting.after(evidence)

    def to_store(self, day: int) -> dict[str, Any]:
        """Somebody else's play is left out, unless it goes on for days."""
        before, sitting = self._before, self._sitting
        gap = max(before.lead_over(sitting, 1.0), sitting.lead_over(before, 1.0))
        if self._measure.knows(before) and gap > self._measure.far / 2:
            days = sorted({*self._odd_days, day})
            kept, days = (before, days) if len(days) < ODD_DAYS else (sitting, [])
        else:
            # A few moves are no sign that the usual child is back.
            kept, days = self._usual, [] if self._measure.knows(sitting) else self._odd_days
        return {"mean": round(kept.mean, 3), "variance": round(kept.variance, 5), "odd days": days}


class Skills:
    """All the estimates of one child. Make them afresh for each sitting."""

    def __init__(self, stored: Mapping[str, object] | None = None) -> None:
        self._estimates = {
            measure: Estimate(measure, (stored or {}).get(measure.name)) for measure in MEASURES
        }

    def __getitem__(self, measure: Measure) -> Estimate:
        return self._estimates[measure]

    def to_store(self, day: int) -> dict[str, Any]:
        return {measure.name: estimate.to_store(day) for measure, estimate in self._estimates.items()}


def choice_evidence(right: bool, luck: float, difficulty: float = 1.0) -> Evidence:
    """Of a choice that a blind guess gets right with the chance `luck`."""
    return Evidence((right - luck) / (1 - luck) * difficulty, 0.2 * (difficulty / (1 - luck)) ** 2)


def _read(stored: Any) -> tuple[Belief, list[int]] | None:
    match stored:
        case {"mean": int(mean) | float(mean), "variance": float(variance), "odd days": list(days)} if (
            abs(mean) < 10 and 0 < variance < 10
        ):
            return Belief(mean, variance), [day for day in days if type(day) is int]
    return None
