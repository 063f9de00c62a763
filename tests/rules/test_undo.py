"""The undo that the games share, on the one game that allows it."""

from random import Random

import pytest

from moontable.rules import IllegalMoveError, new_game, replay
from moontable.rules.game import UNDO_DEPTH
from moontable.rules.moves import Undo
from moontable.rules.yard import TakeHint


def wander(moves, seed=0):
    """Each state on the way, in a puzzle that is too hard to be solved by accident."""
    rng, game = Random(seed), new_game("yard", 2, step=5)
    games = [game.apply(game.chance(rng))[0]]
    for _ in range(moves):
        games.append(games[-1].apply(rng.choice(games[-1].legal_moves()))[0])
    return games


def test_it_goes_back_to_the_very_same_game_a_move_at_a_time_or_all_at_once():
    games = wander(12)
    for back in range(1, 13):
        assert replay(games[-1], [Undo()] * back) == replay(games[-1], [Undo(back)]) == games[-1 - back]


@pytest.mark.parametrize("moves", [0, -1, 4, 1.0, True])
def test_it_never_goes_back_past_the_puzzle_or_nowhere(moves):
    with pytest.raises(IllegalMoveError):
        wander(3)[-1].apply(Undo(moves))


def test_a_hint_is_no_move_to_take_back_and_stays_counted():
    start, moved = wander(1)
    game = replay(moved, [TakeHint(), Undo()])
    assert (game.places, game.turns, game.hints, game.past) == (start.places, 0, 1, ())


def test_a_long_game_keeps_its_last_moves_and_its_start():
    games = wander(UNDO_DEPTH + 50)
    oldest = replay(games[-1], [Undo()] * UNDO_DEPTH)
    assert (oldest.places, oldest.turns) == (games[50].places, 50)
    assert replay(oldest, [Undo()]) == games[0]
