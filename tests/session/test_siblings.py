"""Little ones, and a child who wanders off."""

import math
from random import Random

import pytest

from moontable.games.common.buzzing.events import WindowOpened
from moontable.games.rally.session import RallySession
from moontable.rules.events import Claimed, Turned
from moontable.rules.moves import Flip
from moontable.session.game_session import GameSession
from tests.games.rally.rounds import Round
from tests.session.helpers import lineup, run


@pytest.mark.parametrize(("options", "opens"), [({}, 4), ({"head_start": 1}, 2), ({"head_start": 0}, 1)])
def test_a_big_slap_takes_effect_late_while_a_little_one_searches(options, opens):
    r = Round(little=[2], **options)
    r.slap(1, 1)
    assert r.until(5).times(WindowOpened) == [opens]


def test_it_is_seen_waiting_and_raises_no_mist_meanwhile():
    r = Round(little=[2])
    r.slap(1, 1)
    assert [(slap.player, r.queue.takes_effect(slap)) for slap in r.until(3).queue.waiting] == [(1, 4)]
    assert not r.search.misty


@pytest.mark.parametrize(("time", "first"), [(3.99, 2), (4.01, 1)])
def test_a_little_one_overtakes_within_the_head_start(time, first):
    r = Round(little=[2])
    r.slap(1, 1)
    r.slap(2, time)
    assert r.owner == first


def test_the_wait_ends_when_no_little_one_is_searching_and_the_others_keep_their_order():
    r = Round(players=4, little=[2])
    r.slap(3, 1)
    r.slap(1, 1.1)
    r.claim(2, 1.2)
    assert r.queue.window[:2] == (3, 2.5)


def test_a_little_starter_and_another_little_one_hold_nobody_back():
    for little in ([0], [1, 2]):
        r = Round(little=little)
        r.slap(1, 1)
        assert r.owner == 1


def test_no_ring_runs_while_a_slap_is_waiting():
    r = Round(players=4, little=[2])
    r.slap(1, 17)
    r.touch(r.wrong, 21)
    r.slap(3, 28)
    assert r.until(31).owner == 3


def test_bots_give_a_head_start_too():
    assert Round(little=[2], bots=[1]).until(10).times(Claimed) == [8]


def test_a_little_one_parts_no_clouds():
    for little, options, parted in (([0], {}, False), ([], {"outlines": True}, True)):
        assert GameSession(lineup("memory", 2, little, **options), Random(0), 0).outlines == parted


def handing_over(*touches, **who):
    """The first player's turn ends with a touch at 10 s. These follow."""
    session = GameSession(lineup("memory", **{"players": 2} | who), Random(0), 0)
    for place, time in enumerate((9, 10)):
        session.handover.touched(time)
        session.play(Flip(place), time)
    for time in touches:
        session.handover.touched(time)
    return session


@pytest.mark.parametrize(
    ("touches", "opens"), [((), 11), ((10.7,), 11.7), ((10.7, 11.4, 12.1, 12.8), 13), ((11.5,), 11)]
)
def test_a_turn_opens_after_a_still_second_or_three_at_most_and_dozing_counts_from_then(touches, opens):
    session = handing_over(*touches)
    assert (session.handover.opens_at, session.dozes_at) == pytest.approx((opens, opens + 30))


def test_only_its_own_childs_slap_opens_a_turn_at_once():
    session = handing_over()
    assert (session.slap(0, 10.2), session.slap(1, 10.3), session.slap(1, 10.4)) == (False, True, False)
    assert session.handover.opens_at == 10.3


def test_a_bot_does_not_wait_for_the_handover():
    pestered = handing_over(*(10 + 0.5 * n for n in range(12)), players=3, bots=[1])
    assert pestered.next_deadline() == handing_over(players=3, bots=[1]).next_deadline() < 16


def dozing(kind=GameSession, game="memory", **options):
    session = kind(lineup(game, **options), Random(0), 0)
    session.take_events()
    session._shown_up.update(range(session.game.players))  # or the chair would be taken for empty
    return session


def test_a_sandman_dozes_after_thirty_idle_seconds_and_no_sooner():
    session = dozing()
    assert session.dozes_at == 30
    session.stand_in(29.9)
    assert session.childs_turn
    assert run(session, 3600) == [], "and nobody plays for it unasked"


def test_a_move_or_a_slap_of_its_own_child_keeps_it_awake():
    session = dozing()
    session.play(Flip(0), 10)
    assert not session.slap(1, 15)
    assert not session.slap(0, 9.995)
    assert session.dozes_at == 40
    assert not session.slap(0, 20)
    assert session.slap(0, 50)
    assert session.dozes_at == 80


@pytest.mark.parametrize(("kind", "game"), [(GameSession, "memory"), (RallySession, "rally")])
def test_the_bot_plays_a_dozing_sandman_once_it_is_tapped(kind, game):
    session = dozing(kind, game)
    session.stand_in(30)
    assert session.dozes_at == math.inf
    assert min(time for time, events in run(session, 40) if isinstance(events, Turned)) >= 31.5


@pytest.mark.parametrize("style", ["buzz", "beam"])
def test_the_childs_slap_takes_it_back_and_does_nothing_else(style):
    session = dozing(RallySession, "rally", style=style)
    session.stand_in(30)
    assert not session.touch(0, 30.5)
    assert session.slap(0, 31)
    assert run(session, 60) == []
    assert session.childs_turn


def test_a_sandman_can_be_taken_back_on_anybodys_turn():
    session = dozing()
    session.stand_in(30)
    run(session, 45)
    assert session.game.player == 1
    assert session.slap(0, 45)
    assert not session.is_bot(0)


@pytest.mark.parametrize("style", ["buzz", "beam"])
def test_taking_a_sandman_back_in_mid_search_is_no_claim(style):
    r = Round(stood_in=[1], style=style)
    assert r.slap(1, 1)
    assert r.until(60).events == []
    assert r.slap(1, 61)


def test_a_child_who_returns_is_not_bound_by_the_bots_waiting_slap():
    r = Round(players=4, stood_in=[1], little=[2])
    r.slap(3, 5.5)
    r.slap(1, 6)
    assert [slap.player for slap in r.queue.waiting] == [3]
    assert r.until(60).hands == []
