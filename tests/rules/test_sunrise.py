from random import Random

import pytest

from moontable.rules import new_game, replay
from moontable.rules.moves import Flip, Shuffle
from moontable.rules.simulation import play

MISS = [Flip(4), Flip(2)]


def unshuffled(players, moons):
    return replay(new_game("sunrise", players, moons=moons), [Shuffle(tuple(range(2 * moons)))])


@pytest.mark.parametrize("moons", [3, 7])
def test_the_sun_is_up_at_twice_as_many_misses_as_moons_and_then_nobody_wins(moons):
    game = replay(unshuffled(2, moons), [Flip(0), Flip(1), *MISS * (2 * moons - 1)])
    assert not game.over
    assert replay(game, MISS).result() == ("sunrise", 2 * moons + 1, (), (1, 1))
    assert replay(game, MISS).over


def test_everybody_wins_if_the_last_moon_is_whole_with_one_miss_to_spare():
    game = replay(unshuffled(6, 3), [*MISS * 5, *map(Flip, range(6))])
    assert game.result() == ("sunrise", 8, (0, 1, 2, 3, 4, 5), (3,) * 6)


@pytest.mark.parametrize(("skill", "moons", "share"), [("awake", 7, 0.9), ("sleepy", 3, 0.71)])
def test_a_team_of_two_wins_about_as_often_as_it_was_meant_to(skill, moons, share):
    rng, start = Random(0), new_game("sunrise", 2, moons=moons)
    assert sum(bool(play(start, [skill], rng).winners) for _ in range(100)) / 100 == pytest.approx(
        share, abs=0.1
    )
