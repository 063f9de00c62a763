"""What a slap paints and draws, for a child who has only a button."""

import cmath
import math
from random import Random

from moontable.rules.cuts import SEAM

Doodle = list[list[complex]]  # its lines


def _spots(rng: Random) -> Doodle:
    return [[cmath.rect(rng.uniform(25, 100), turn + rng.random())] for turn in range(6)]


def _stripes(rng: Random) -> Doodle:
    downs = rng.sample(range(-80, 81, 40), 2)
    return [[complex(side * math.sqrt(103**2 - down**2), down) for side in (-1, 1)] for down in downs]


def _wave(rng: Random) -> Doodle:
    down, height = rng.uniform(-55, 55), rng.uniform(10, 22)
    return [[complex(x, down + height * math.sin(x / 14)) for x in range(-96, 97, 8)]]


def _ring(rng: Random) -> Doodle:
    radius = rng.uniform(28, 100)
    middle = complex(rng.uniform(0, 100 - radius))
    return [[middle + cmath.rect(radius, step * math.tau / 24) for step in range(25)]]


def _splodge(rng: Random) -> Doodle:
    middle = complex(rng.uniform(20, 70))
    return [[middle, middle + cmath.rect(rng.uniform(24, 42), arm * math.tau / 6)] for arm in range(6)]


def splash(rng: Random) -> Doodle:
    doodle, turn = (
        rng.choice((_spots, _stripes, _wave, _ring, _splodge))(rng),
        cmath.rect(1, rng.uniform(0, 7)),
    )
    return [[point * turn for point in line] for line in doodle]


def wiggle(rng: Random) -> list[complex]:
    """A line for a cut, out and back a few times."""
    turns = rng.randint(3, 7)
    corners = (
        complex(
            rng.uniform(-40, 10) if turn % 2 else rng.uniform(25, 75),
            150 * (turn + rng.random()) / turns - 75,
        )
        for turn in range(turns)
    )
    return [SEAM - 90j, *corners, SEAM + 90j]
