from random import Random

import pytest

from moontable.rules import Result, new_game, replay
from moontable.rules.events import Matched, Missed, Moved, Turned
from moontable.rules.journey import Rolled
from moontable.rules.moves import Flip, Roll, Shuffle, Throw
from moontable.rules.pieces import Half
from moontable.rules.playroom import Playroom
from moontable.rules.simulation import HouseRules

# Unshuffled, place 0 holds the hollow of moon 1, and so on.
SAME = Shuffle(tuple(range(7)))
START = replay(new_game("journey", 2), [SAME])


def landing(face, moon):
    return [Throw(), Roll(face), Flip(moon - 1), SAME]


def test_a_turn_is_a_throw_a_roll_and_one_half():
    assert (START.scores, START.target, START.legal_moves()) == ((0, 0), None, (Throw(),))
    game, events = replay(START, [Throw()]).apply(Roll(4))
    assert events == (Rolled(0, face=4, target=4),)
    assert game.legal_moves() == tuple(map(Flip, range(7)))


def test_a_fit_moves_the_sandman_and_all_seven_are_shuffled():
    game, events = replay(START, [Throw(), Roll(3)]).apply(Flip(2))
    assert events == (Turned(2, Half(3, nose=False)), Matched(0, (2,), moon=3), Moved(0, 3))
    assert (game.scores, game.player) == ((3, 0), 1)
    game, _ = game.apply(Shuffle((6, 5, 4, 3, 2, 1, 0)))
    assert [half.moon for half in game.halves] == [7, 6, 5, 4, 3, 2, 1]


def test_a_miss_stays_and_nothing_is_shuffled():
    game, events = replay(START, [Throw(), Roll(3)]).apply(Flip(4))
    assert events == (Turned(4, Half(5, nose=False)), Missed(0, (4,)))
    assert (game.scores, game.player, game.halves) == ((0, 0), 1, START.halves)
    assert game.legal_moves() == (Throw(),)


def test_moons_can_be_shared():
    assert replay(START, landing(2, 2) + landing(2, 2)).scores == (2, 2)


@pytest.mark.parametrize(("face", "target"), [(1, 5), (3, 7), (6, 7)])
def test_the_target_counts_from_the_sandman_and_stops_at_moon_seven(face, target):
    assert replay(START, [*landing(4, 4), *landing(1, 1), Throw(), Roll(face)]).target == target


def test_the_first_on_moon_seven_wins_at_once():
    game = replay(START, [*landing(6, 6), *landing(5, 5), Throw(), Roll(4), Flip(6)])
    assert game.result() == Result("journey", turns=3, winners=(0,), scores=(7, 5))


@pytest.mark.parametrize(("options", "faces"), [({}, {1, 2, 3, 4, 5, 6}), ({"die": 3}, {1, 2, 3})])
def test_the_faces_of_the_die(options, faces):
    game, rng = replay(new_game("journey", 2, **options), [SAME, Throw()]), Random(0)
    assert {game.chance(rng).face for _ in range(100)} == faces


def test_clouds_cover_the_halves():
    assert not START.needs_outlines


def test_in_the_gentle_journey_nearly_every_one_of_four_small_children_leaves_the_start():
    start, rng = new_game("journey", 4, die=3), Random(0)
    playrooms = (Playroom(start, rng, HouseRules(outlines=True)) for _ in range(300))
    assert sum(0 in playroom.play(["sleepy"] * 4).scores for playroom in playrooms) < 0.2 * 300
