"""The rally with buttons alone."""

from random import Random

import pytest

from moontable.games.common.buzzing.events import WindowOpened
from moontable.games.rally.session import RallySession
from moontable.rules.events import Claimed, Matched
from moontable.rules.moves import Claim
from moontable.ui.beam import DWELL_SECONDS, GRACE_SECONDS, Beam
from tests.games.rally.rounds import Round
from tests.session.helpers import lineup


def test_the_starter_picks_with_a_slap_and_nobody_else_can():
    session = RallySession(lineup(style="beam"), Random(0), 0)
    assert not session.slap(1, 1)
    assert session.slap(0, 2)
    assert session.picked in session.game.free_places
    assert not session.slap(0, 2)


def test_the_beam_visits_the_free_halves_in_turn():
    r = Round(style="beam", players=4)
    assert r.search.beam.place == 1
    r.slap(1, 2)
    r.session.game = r.session.game.apply(Claim(2, 5))[0]
    visits = [r.until(DWELL_SECONDS * (visit + 0.5)).search.beam.place for visit in range(2, 10)]
    assert visits == [3, 4, 6, 7, 8, 9, 1, 3]


@pytest.mark.parametrize(
    ("time", "place"),
    [
        (0, 1),
        (DWELL_SECONDS + GRACE_SECONDS - 0.01, 1),
        (DWELL_SECONDS + GRACE_SECONDS, 2),
        (3 * DWELL_SECONDS + 0.1, 3),
    ],
)
def test_a_slap_claims_the_half_that_was_lit_with_a_grace_for_slow_hands(time, place):
    r = Round(style="beam")
    assert r.slap(1, time)
    assert r.moves[-1] == Claim(1, place)
    assert r.times(WindowOpened) == []
    assert not r.search.misty


def test_the_beam_remembers_where_it_was_for_a_slap_that_is_delivered_late():
    beam = Beam(0, 0)
    for visit in range(1, 50):
        beam.move_to(visit, visit * DWELL_SECONDS)
    assert [beam.place_at(visit * DWELL_SECONDS + 1) for visit in (0, 46, 47, 49)] == [46, 46, 47, 49]


def test_the_earliest_slap_gets_the_half_and_a_later_one_costs_nothing():
    r = Round(style="beam")
    r.slap(2, 14.5)
    for time in (14.6, 14.8, 15):
        assert r.slap(1, time)
    assert r.hands == [2]
    assert r.session.ring[0] == 15
    r.slap(1, 16)
    assert r.hands == [2, 1]


def test_touches_lay_nothing():
    r = Round(style="beam")
    assert not r.touch(1, 1)


def test_the_ring_lasts_a_whole_lap_of_the_beam():
    r = Round(style="beam")
    r.slap(1, 20)
    assert r.until(60).times(Matched) == pytest.approx([20 + 8 * DWELL_SECONDS])


def test_a_little_one_can_take_the_half_that_a_big_slap_is_waiting_for():
    r = Round(style="beam", little=[2])
    r.slap(1, 0.5)
    r.slap(2, 1)
    assert r.session.game.hands == (Claim(2, 1),)
    assert r.slap(1, 2)


def test_a_slap_that_waits_out_a_head_start_keeps_its_half():
    r = Round(style="beam", little=[2])
    r.slap(1, 0.5)
    assert r.until(4).session.game.hands == (Claim(1, 1),)
    assert r.times(Claimed) == [3.5]


@pytest.mark.parametrize("seed", range(8))
def test_a_bot_waits_for_the_beam_as_a_child_must(seed):
    r = Round(style="beam", bots=[1], seed=seed).until(18)
    (time,), (hand,) = r.times(Claimed), r.session.game.hands
    assert time >= 5
    assert hand.place == 1 + (time - GRACE_SECONDS) // DWELL_SECONDS % 9


@pytest.mark.parametrize("little", [(), (3,)])
def test_a_bot_that_is_beaten_to_its_half_tries_another(little):
    r = Round(style="beam", players=4, bots=[1, 2], little=little, thinks={1: 5, 2: 5.1})
    r.make_bots_choose(lambda game: 5 if 5 in game.free_places else 9)
    assert r.until(17).session.game.hands == (Claim(1, 5), Claim(2, 9))


def test_a_bot_that_is_beaten_to_its_half_waits_for_the_beam_again():
    r = Round(style="beam", players=4, bots=[1], little=[2])
    places = iter([5, 9])
    r.make_bots_choose(lambda game: next(places))
    r.slap(2, 6.5)  # the computer slapped at 6.4, and was waiting out the head start
    assert r.until(13).session.game.hands == (Claim(2, 5), Claim(1, 9))
    assert r.times(Claimed) == pytest.approx([6.5, 12])
