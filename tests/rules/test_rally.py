from random import Random

import pytest

from moontable.rules import Result, new_game, replay
from moontable.rules.events import Claimed, Matched, Missed, Moved, Turned
from moontable.rules.moves import Claim, Flip, Lots, Shuffle
from moontable.rules.pieces import Half
from moontable.rules.rally import Check, Restart, Restarted

# Moons 6 and 7 are the track. Unshuffled, places 0 and 1 hold moon 1, and so on.
SAME = Shuffle(tuple(range(10)))
START = replay(new_game("rally", 3), [Lots(5, 6), SAME])
SHOWN = replay(START, [Flip(0)])


def test_two_whole_moons_make_the_track_and_five_lie_face_down():
    assert [half.moon for half in START.track] == [6, 6, 7, 7]
    assert [half.moon for half in START.halves] == [1, 1, 2, 2, 3, 3, 4, 4, 5, 5]
    assert START.needs_outlines


def test_the_starter_shows_a_half_and_does_not_search():
    assert (START.legal_moves(), START.searchers) == (tuple(map(Flip, range(10))), ())
    game, events = START.apply(Flip(0))
    assert events == (Turned(0, Half(1, nose=True)),)
    assert game.searchers == (1, 2)


def test_one_hand_a_child_and_one_hand_a_half():
    game, _ = SHOWN.apply(Claim(2, 4))
    claims = {move for move in game.legal_moves() if isinstance(move, Claim)}
    assert claims == {Claim(1, place) for place in (1, 2, 3, 5, 6, 7, 8, 9)}


@pytest.mark.parametrize("place", [1, 5])
def test_nobody_learns_yet_whether_a_hand_is_right(place):
    game, events = SHOWN.apply(Claim(2, place))
    assert (events, game.scores, game.searchers) == ((Claimed(2, place),), (0, 0, 0), (1,))


def test_the_right_hand_moves_a_step_and_a_wrong_one_costs_nothing():
    game, events = replay(SHOWN, [Claim(1, 5), Claim(2, 1)]).apply(Check())
    assert events == (Missed(1, (5,)), Matched(2, (0, 1), moon=1), Moved(2, 1))
    assert game.scores == (0, 0, 1)


def test_a_claim_is_its_searchers_move_and_any_other_is_the_starters():
    assert (SHOWN.mover(Claim(2, 4)), START.mover(Flip(0))) == (2, 0)


def test_the_starter_moves_if_no_hand_is_right():
    game, events = replay(SHOWN, [Claim(1, 5)]).apply(Check())
    assert (game.scores, events[1]) == ((1, 0, 0), Matched(0, (0, 1), moon=1, found=False))


def test_the_starter_never_scores_with_no_hand_down():
    assert Check() not in SHOWN.legal_moves()


def test_the_same_ten_are_shuffled_for_the_next_starter():
    game = replay(SHOWN, [Claim(1, 1), Check(), Shuffle(tuple(reversed(range(10))))])
    assert (game.player, game.shown, game.hands, game.halves) == (1, None, (), START.halves[::-1])


@pytest.mark.parametrize("hands", [[], [Claim(1, 1)]])
def test_a_restarted_round_is_unscored_and_keeps_its_starter(hands):
    game, events = replay(SHOWN, hands).apply(Restart())
    assert events == (Restarted(),)
    assert isinstance(game.chance(Random(0)), Shuffle)
    assert replay(game, [SAME]) == START


def test_the_first_on_step_four_wins():
    found, missed = ([Flip(0), Claim(player, place), Check()] for player, place in ((2, 1), (0, 9)))
    game = replay(START, [*found, SAME, *found, SAME, *missed, SAME, *found])
    assert game.result() == Result("rally", turns=4, winners=(2,), scores=(0, 0, 4))
