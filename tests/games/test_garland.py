"""The spacing of an ending's moons."""

import math
from itertools import pairwise

import pytest

from moontable.games.common.garland import on_ring, stagger


@pytest.mark.parametrize("side", [0, 90, 180, 270])
def test_an_arch_is_evenly_spaced_from_every_side(side):
    gaps = [math.dist(*pair) for pair in pairwise(on_ring(side, 12, 128))]
    assert gaps == pytest.approx([128] * 11, abs=5)


def test_a_crowded_row_steps_aside_just_enough():
    assert math.hypot(60, stagger(0, 60, 100) - stagger(1, 60, 100)) == pytest.approx(100)
    assert stagger(0, 120, 100) == 0
