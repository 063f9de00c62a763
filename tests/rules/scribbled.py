"""Scribbles of every kind, and measures of their cuts that use none of the cutter's own arithmetic.

`make cuts` tries thousands. The test suite tries the first few of the same.
"""

import cmath
import math
from collections import Counter
from random import Random
from typing import NamedTuple

import numpy as np

from moontable.rules.cuts import CLASSIC_CUTS, RADIUS, SEAM, rounded_cut
from moontable.rules.cutting import MARGINS
from moontable.rules.scribbles import cut_from
from tests.rules.fit import edge, misfit

EACH = 400
TIMES = np.linspace(0, 1, 70)
FRIENDS = [edge(cut, "nose") for cut in CLASSIC_CUTS]


def _wander(rng, steps, swerve):
    points, heading, turning = [0j], math.pi / 2, 0.0
    for _ in range(steps):
        turning = 0.8 * turning + rng.gauss(0, swerve)
        heading += turning + 0.4 * (abs(points[-1]) > 100)
        points.append(points[-1] + cmath.rect(6, heading))
    return np.array(points) - np.mean(points)


def _down(rng):
    return 1j * (TIMES - 0.5) * rng.uniform(130, 240)


def _wave(rng):
    return _down(rng) + rng.uniform(15, 60) * np.sin(TIMES * rng.uniform(3, 16) + rng.uniform(0, 6))


def _zigzag(rng):
    return _down(rng) + rng.uniform(40, 150) * (abs(TIMES * rng.uniform(1.5, 6) % 1 - 0.5) * 2 - 0.5)


KINDS = {
    "dot": lambda rng: np.zeros(rng.randint(1, 4)) + complex(rng.uniform(-80, 80), rng.uniform(-80, 80)),
    "tick": lambda rng: _wander(rng, rng.randint(3, 10), 0.2),
    "straight": lambda rng: _down(rng) * cmath.rect(1, rng.uniform(0, 7)),
    "wave": _wave,
    "across": lambda rng: 1j * _wave(rng),
    "zigzag": _zigzag,
    "wander": lambda rng: _wander(rng, rng.randint(25, 60), 0.12),
    "ring": lambda rng: rng.uniform(25, 100) * np.exp(1j * (TIMES * rng.uniform(5, 8) + rng.uniform(0, 7))),
    "loops": lambda rng: 0.8 * _down(rng) + rng.uniform(20, 50) * np.exp(1j * TIMES * rng.uniform(7, 22)),
    "spiral": lambda rng: (
        rng.uniform(60, 110) * TIMES * np.exp(1j * (TIMES * rng.uniform(8, 20) + rng.random() * 7))
    ),
    "tangle": lambda rng: _wander(rng, rng.randint(100, 300), 0.25),
    "outside": lambda rng: 2.2 * _wander(rng, rng.randint(25, 60), 0.12),
}


def scribble(kind, seed):
    """Off centre, and with a shaky hand."""
    rng = Random(f"{kind} {seed}")
    points, shift = KINDS[kind](rng), complex(rng.gauss(0, 14), rng.gauss(0, 10))
    return [complex(point) + shift + complex(rng.gauss(0, 0.7), rng.gauss(0, 0.7)) for point in points]


class Measures(NamedTuple):
    """Lengths are in a moon's units, of which it is 240 across."""

    nose: float
    neck: float  # the least gap between parts of the cut that are far apart along it. A crossing has none
    rim: float  # how near it comes to the rim, away from the seam
    smaller_half: float  # its share of the disc
    unlike_friends: bool

    @property
    def plays(self):
        return self.nose > 30 and self.neck >= 10 and self.rim >= 14 and self.smaller_half >= 0.2


def measure(corners):
    points = edge(rounded_cut(corners), "nose")
    along = np.concatenate([[0], np.cumsum(abs(np.diff(points)))])
    neck = abs(points[:, None] - points)[abs(along[:, None] - along) > 40].min()
    left_of_seam = RADIUS**2 * math.acos(-SEAM / RADIUS) + SEAM * math.sqrt(RADIUS**2 - SEAM**2)
    gained = np.sum(((points[1:] + points[:-1]).real / 2 - SEAM) * np.diff(points.imag))
    share = (left_of_seam + gained) / (math.pi * RADIUS**2)
    rim = RADIUS - abs(points[abs(points.real - SEAM) > 6]).max()
    unlike = min(misfit(way, friend) for friend in FRIENDS for way in (points, points.conj())) >= MARGINS[0]
    return Measures(points.real.max() - SEAM, neck, rim, min(share, 1 - share), unlike)


def strays(line, corners):
    """How far a line's points are from a cut, on average."""
    return float(abs(np.array(line)[:, None] - edge(rounded_cut(corners), "nose")).min(axis=1).mean())


def strays_as_drawn(line, corners):
    """The same for a scribble that is only turned, by quarters."""
    return min(strays(np.array(line) * 1j**quarters, corners) for quarters in range(4))


def main():
    print("| Scribble | Plays | Different | Unlike the friends | Strays, as drawn | From the next |")
    failed = Counter()
    for kind in KINDS:
        lines = [scribble(kind, seed) for seed in range(EACH)]
        cuts = [cut_from(line) for line in lines]
        measures = [measure(cut) for cut in cuts]
        failed[kind] = sum(not each.plays for each in measures)
        shares = (
            1 - failed[kind] / EACH,
            len(set(cuts)) / EACH,
            np.mean([each.unlike_friends for each in measures]),
        )
        gaps = (
            [strays_as_drawn(line, cut) for line, cut in zip(lines, cuts, strict=True)],
            [strays_as_drawn(line, cut) for line, cut in zip(lines[1:], cuts, strict=False)],
        )
        cells = [kind, *(f"{share:.1%}" for share in shares), *(f"{np.median(each):.1f}" for each in gaps)]
        print(f"| {' | '.join(cells)} |", flush=True)
    return f"Cuts that don't play: {dict(+failed)}" if +failed else 0


if __name__ == "__main__":
    raise SystemExit(main())
