"""The rules of buzzing in, in the order that a round meets them."""

import math
from random import Random

import pytest
from pytest import approx  # noqa: PT013

from moontable.games.common.buzzing.events import Counted, WindowMissed, WindowOpened
from moontable.games.rally.search import LastCall
from moontable.games.rally.session import RallySession
from moontable.rules.events import Claimed, Matched, Turned
from moontable.rules.moves import Claim
from moontable.rules.rally import Check, Restart, Restarted
from tests.games.rally.rounds import Round
from tests.session.helpers import lineup, run


def test_the_starter_touches_a_half_and_it_turns_over_after_three_two_one():
    session = RallySession(lineup(), Random(0), 0)
    session.take_events()
    assert session.awaited == (0,)
    assert not session.slap(0, 0.5)
    assert session.touch(4, 1)
    assert not session.touch(5, 1.1)
    assert session.awaited == ()
    times, events = zip(*run(session, 10), strict=True)
    assert events == (Counted(3), Counted(2), Counted(1), Turned(4, session.game.halves[4]), Counted(0))
    assert times == approx((1, 1.8, 2.6, 3.4, 3.4))
    assert session.awaited == [1, 2]


def test_a_false_start_counts_for_nothing_and_costs_nothing():
    session = RallySession(lineup(), Random(0), 0)
    session.touch(0, 0)
    run(session, 2)
    assert not session.slap(1, 2)
    run(session, 3)
    assert not session.slap(1, 2.399), "even if it is delivered afterwards"
    assert session.search.queue.empty
    assert session.slap(1, 3)


def test_the_starters_own_button_counts_for_nothing():
    r = Round()
    assert not r.slap(0, 1)
    assert r.queue.empty


def test_slaps_queue_by_their_own_times():
    r = Round(players=4)
    r.slap(1, 1)
    r.session.slap(2, 1.502)
    r.session.slap(3, 1.501)
    r.touch(r.wrong, 2)
    assert r.owner == 3


@pytest.mark.parametrize("lots", [(1, 2, 3), (3, 1, 2), (2, 3, 1)])
def test_tied_slaps_keep_the_order_of_their_lots(lots):
    r = Round(players=4)
    for player in lots:
        r.session.slap(player, 1)
    opened = [events.player for _, events in r.until(20).events if isinstance(events, WindowOpened)]
    assert tuple(opened) == lots


def test_a_seat_that_is_queued_or_has_its_hand_down_cannot_slap_again():
    r = Round()
    assert r.slap(1, 1)
    assert r.slap(2, 1.1)
    assert not r.slap(1, 1.2)
    assert not r.slap(2, 1.3)
    r.touch(r.wrong, 2)
    assert not r.slap(1, 2.1)
    assert r.queue.waiting == []


@pytest.mark.parametrize(("options", "seconds"), [({}, 3), ({"claim_seconds": 1.5}, 1.5)])
def test_the_head_of_the_queue_has_claim_seconds_to_lay_a_hand(options, seconds):
    r = Round(**options)
    assert not r.touch(3, 0.5)
    r.slap(2, 1)
    assert r.queue.window[:3] == (2, 1, 1 + seconds)
    assert r.touch(3, 0.999 + seconds)
    assert r.moves[-1] == Claim(2, 3)


def test_a_touch_on_a_taken_half_does_nothing_and_leaves_the_window_open():
    r = Round()
    r.claim(1, 1, place=3)
    r.slap(2, 3)
    assert not r.touch(3, 3.5)
    assert not r.touch(r.session.game.shown, 3.6)
    assert r.touch(4, 3.7)


def test_a_double_tap_cannot_spend_the_next_childs_claim():
    r = Round()
    r.slap(1, 1)
    r.slap(2, 1.1)
    r.touch(3, 2)
    assert not r.touch(4, 2.29)
    assert r.queue.window[:3] == (2, 2.3, 5.3)
    assert r.touch(4, 2.3)


def test_nor_can_a_touch_that_comes_just_too_late():
    r = Round()
    r.slap(1, 1)
    r.slap(2, 1.1)
    assert not r.touch(3, 4.29)
    assert r.hands == []
    assert r.until(5).queue.window[:3] == (2, 4.3, 7.3)


def test_the_mist_lies_from_the_first_window_until_the_queue_is_empty():
    r = Round()
    assert not r.search.misty
    r.slap(1, 1)
    assert r.search.misty
    assert r.slap(2, 1.5)
    r.touch(3, 2)
    assert r.search.misty
    r.touch(4, 3)
    assert not r.search.misty


def test_mist_can_be_turned_off():
    r = Round(mist=False)
    r.slap(1, 1)
    assert r.owner == 1
    assert not r.search.misty


def test_a_window_that_runs_out_claims_nothing_and_rests_that_button():
    r = Round()
    r.slap(1, 1)
    assert r.until(4).events == [(1, WindowOpened(1)), (4, WindowMissed(1))]
    assert not r.slap(1, 5.999)
    assert r.slap(1, 6)


def test_after_a_second_miss_the_child_is_out_for_that_round_only():
    r = Round()
    r.slap(2, 1)
    r.slap(2, 7)
    assert not r.slap(2, 20)
    assert r.session.awaited == [1]
    r.claim(1, 21)
    r.touch(0, 30)
    assert r.slap(2, 40)


def test_a_round_in_which_every_window_runs_out_is_replayed_unscored():
    r = Round()
    for player, time in ((1, 1), (2, 1.1), (1, 10), (2, 10.1)):
        assert r.slap(player, time)
    assert r.until(60).times(WindowMissed) == approx([4, 7.3, 13, 16.3])
    assert r.times(Restarted) == approx([17.3])
    game = r.session.game
    assert (game.scores, game.turns, game.player, game.shown) == ((0, 0, 0), 0, 0, None)


@pytest.mark.parametrize(("right", "scores"), [(True, (0, 0, 1)), (False, (1, 0, 0))])
def test_the_hands_are_checked_once_all_are_down(right, scores):
    r = Round()
    r.claim(1, 1)
    r.claim(2, 3, r.answer if right else None)
    assert r.session.ring is None
    assert r.until(10).times(Matched) == [5]
    assert r.session.game.scores == scores
    assert r.times(Claimed) == [2, 4]


def test_a_quick_starter_does_not_cut_short_the_end_of_the_last_round():
    r = Round()
    r.claim(1, 1)
    r.claim(2, 3)
    assert r.touch(0, 5.1)
    assert r.until(20).times(Counted)[0] == 10.5


def test_the_ring_takes_eight_seconds():
    r = Round()
    r.claim(1, 20)
    assert r.session.ring == (21, 29)
    assert r.until(60).times(Matched) == [29]
    assert Check() in r.moves
    assert r.times(LastCall) == []


@pytest.mark.parametrize(("mist", "ends"), [(True, 19), (False, 15)])
def test_the_ring_never_ends_before_fifteen_seconds_of_clear_view(mist, ends):
    r = Round(players=4, mist=mist)
    r.slap(1, 1)
    r.slap(2, 1.5)
    r.touch(r.wrong, 1.7)  # and the second window runs out at 5
    assert r.until(60).times(Matched) == approx([ends])


def test_a_slap_stops_the_ring_and_it_starts_afresh():
    r = Round()
    r.claim(1, 20)
    r.slap(2, 28.9)
    assert r.session.ring is None
    assert r.until(60).times(Matched) == approx([39.9])


def test_with_no_hand_down_the_table_waits():
    r = Round()
    r.slap(1, 1)
    assert r.until(3600).session.ring is None
    assert r.session.next_deadline() == math.inf
    assert r.session.dozes_at == math.inf
    assert r.session.game.scores == (0, 0, 0)


def test_a_round_that_was_cut_short_with_no_hand_down_starts_afresh_and_keeps_the_score():
    r = Round()
    r.claim(1, 1, r.answer)
    r.touch(0, 30)
    r.slap(2, 40)
    saved = []
    resumed = RallySession(r.session.lineup, Random(1), 0, r.moves, saved.extend)
    assert saved[0] == Restart()
    assert (resumed.game.scores, resumed.game.player, resumed.game.hands) == ((0, 1, 0), 1, ())
    assert resumed.choosing
    again = RallySession(r.session.lineup, Random(2), 0, r.moves + saved, pytest.fail)
    assert again.game == resumed.game


@pytest.mark.parametrize("all_down", [False, True])
def test_hands_that_were_down_stand_when_a_round_is_resumed(all_down):
    r = Round()
    r.claim(1, 1, r.answer)
    if all_down:
        r.claim(2, 3)
    resumed = RallySession(r.session.lineup, Random(1), 0, r.moves)
    assert (resumed.game, list(resumed.awaited)) == (r.session.game, [] if all_down else [2])
    run(resumed, 30)
    assert resumed.game.scores == (0, 1, 0)
