from contextlib import suppress
from itertools import product, starmap

from moontable.rules import IllegalMoveError, Result, new_game, replay
from moontable.rules.events import Matched, Missed, Shuffled
from moontable.rules.moves import Shuffle
from moontable.rules.warmup import Pair

# Unshuffled, places 0 and 1 hold moon 1, places 2 and 3 moon 2, and so on.
START = replay(new_game("warmup", 2), [Shuffle(tuple(range(14)))])


def test_halves_that_fit_leave_the_table():
    game, events = START.apply(Pair(3, 2))
    assert events == (Matched(0, (3, 2), moon=2),)
    assert game.places == (0, 1, *range(4, 14))
    assert Pair(2, 3) not in game.legal_moves()


def test_halves_that_do_not_fit_stay():
    game, events = START.apply(Pair(0, 3))
    assert events == (Missed(0, (0, 3)),)
    assert game.places == START.places


def test_a_half_does_not_pair_with_itself():
    assert Pair(4, 4) not in START.legal_moves()


def test_the_pairs_that_it_takes_are_exactly_those_that_it_lists():
    game, taken = replay(START, [Pair(3, 2)]), set()
    for pair in starmap(Pair, product(range(-1, 15), repeat=2)):
        with suppress(IllegalMoveError):
            game.apply(pair)
            taken.add(pair)
    assert taken == set(game.legal_moves())


def test_any_order_ends_it_and_nobody_wins():
    game = replay(START, [Pair(0, 2), *(Pair(place, place + 1) for place in (6, 0, 12, 2, 10, 4, 8))])
    assert game.over
    assert game.result() == Result("warmup", turns=8, winners=(), scores=(0, 0))


def test_the_halves_are_shuffled_first():
    game, events = new_game("warmup", 1).apply(Shuffle(tuple(reversed(range(14)))))
    assert (game.halves, events) == (START.halves[::-1], (Shuffled(),))
