"""Looking at a hidden hand."""

import math
from random import Random

from moontable.games.domino.session import PEEK_SECONDS, DominoSession
from tests.session.helpers import lineup, run


def hidden(**who):
    return DominoSession(lineup("domino", 2, hidden_hands=True, **who), Random(0), 0)


def test_no_child_can_move_while_anyone_is_looking():
    session = hidden()
    before, move = session.game, session.game.legal_moves()[0]
    assert session.slap(1, 1)
    session.play(move, 2)
    assert (session.game, session.have_peeked) == (before, {1})
    session.release(1)
    session.play(move, 3)
    assert (session.game, session.have_peeked) == (before.apply(move)[0], set())


def test_a_look_ends_by_itself():
    session = hidden()
    session.slap(0, 1)
    assert session.next_deadline() == 1 + PEEK_SECONDS
    run(session, 1 + PEEK_SECONDS)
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
