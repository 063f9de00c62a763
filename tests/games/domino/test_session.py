"""Looking at a hidden hand."""

import math
from random import Random

from moontable.games.domino.session import HOLD_SECONDS, PEEK_SECONDS, DominoSession
from tests.session.helpers import lineup, run


def hidden(**who):
    session = DominoSession(lineup("domino", 2, hidden_hands=True, **who), Random(0), 0)
    session._shown_up.update((0, 1))  # or a chair would be taken for empty
    return session


def test_no_child_can_move_while_anyone_is_looking():
    session = hidden()
    before, move = session.game, session.game.legal_moves()[0]
    assert session.slap(1, 1)
    run(session, 2)
    session.play(move, 2)
    assert (session.game, session.have_peeked) == (before, {1})
    assert not session.release(1), "a hold is no slap"
    session.play(move, 3)
    assert (session.game, session.have_peeked) == (before.apply(move)[0], set())


def test_a_look_ends_by_itself():
    session = hidden()
    session.slap(0, 1)
    run(session, 2)
    assert session.next_deadline() == 1 + HOLD_SECONDS + PEEK_SECONDS
    run(session, 2 + PEEK_SECONDS)
    assert (session.peeking, session.next_deadline()) == ({}, math.inf)


def test_a_look_does_not_hold_up_a_bot():
    session = hidden(bots=[0])
    before = session.game
    session.slap(1, 0.5)
    run(session, 6)
    assert (session.game != before, list(session.peeking)) == (True, [1])


def test_with_open_hands_a_slap_is_no_look():
    session = DominoSession(lineup("domino", 2), Random(0), 0)
    assert (session.slap(0, 1), session.peeking) == (False, {})


def test_a_short_press_shows_nothing_and_is_a_slap_when_it_ends():
    session = hidden()
    session.slap(0, 1)
    run(session, 1.3)
    assert (session.peeking, session.release(0), session.release(0)) == ({}, True, False)
    assert (run(session, 20), session.have_peeked) == ([], set())
