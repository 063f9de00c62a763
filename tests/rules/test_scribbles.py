"""Any scribble gives a cut that plays. `make cuts` tries thousands more."""

from itertools import combinations
from unittest.mock import patch

import pytest

from moontable.rules import scribbles
from moontable.rules.cuts import SEAM
from moontable.rules.lines import simplified, spaced
from moontable.rules.pieces import Design
from moontable.rules.scribbles import NEAR_ENOUGH, cut_from
from tests.rules.scribbled import KINDS, measure, scribble, strays, strays_as_drawn

SEEDS = range(12)


@pytest.mark.parametrize("kind", KINDS)
def test_each_scribble_has_a_cut_of_its_own_that_plays_and_follows_it(kind):
    cuts, strayed = [], []
    for seed in SEEDS:
        with patch.object(scribbles, "_grown", wraps=scribbles._grown) as grown:  # is given the upright line
            cuts.append(cut_from(scribble(kind, seed)))
        strayed.append(min(strays(*call.args, cuts[-1]) for call in grown.call_args_list))
    measures = [measure(cut) for cut in cuts]
    assert [each for each in measures if not each.plays] == []
    assert all(Design(0, 0, 0, cut).well_formed() for cut in cuts)
    assert len(set(cuts)) == len(cuts)
    assert sum(each.unlike_friends for each in measures) >= 9
    assert sum(strayed) / len(cuts) < 8


@pytest.mark.parametrize(
    "line",
    [
        [],
        [0j],
        [0j, 0j],
        [-12 - 120j, -12 + 120j],
        [-900 + 0j, 900 + 0j],
        [0j, 80j] * 200,
        [500 + 500j],
        [0j, 15 + 0j, 0j],
    ],
)
def test_so_do_the_plainest_and_the_silliest(line):
    assert measure(cut_from(line)).plays


def test_a_line_that_would_do_as_it_is_stays_where_it_was_drawn():
    line = spaced([SEAM - 80j, 55 - 60j, 5 - 10j, 60 + 50j, SEAM + 80j], 50)
    assert strays(line, cut_from(line)) < NEAR_ENOUGH


def test_a_cut_is_nearer_to_its_own_scribble_than_to_others():
    lines = [scribble("across", seed) for seed in SEEDS]
    cuts = [cut_from(line) for line in lines]
    nearer = [
        strays_as_drawn(lines[one], cuts[one]) < strays_as_drawn(lines[one], cuts[other])
        for one, other in combinations(SEEDS, 2)
    ]
    assert sum(nearer) > 0.8 * len(nearer)


@pytest.mark.parametrize(
    "corners",
    [
        ((SEAM, -40, 6), (10, 0, 6), (SEAM, 40, 6)),
        ((SEAM, -60, 6), (60, 40, 6), (60, -40, 6), (SEAM, 60, 6)),
        ((SEAM, -90, 6), (70, -90, 6), (70, 40, 6), (SEAM, 60, 6)),
    ],
)
def test_the_measure_catches_a_snub_nose_a_crossing_and_a_cut_at_the_rim(corners):
    assert not measure(corners).plays


def test_a_line_is_spaced_evenly_and_simplified_to_its_corners():
    line = spaced([0j, 30 + 0j, 30 + 20j], 6)
    assert line == pytest.approx([0, 10, 20, 30, 30 + 10j, 30 + 20j])
    assert simplified(line, 1) == pytest.approx([0, 30, 30 + 20j])
