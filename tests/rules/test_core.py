"""Starting a game, chance, and what all games share."""

import json
from collections import Counter
from random import Random

import pytest

from moontable.rules import IllegalMoveError, Result, new_game, replay
from moontable.rules.chance import DrawingLots, Rolling, Shuffling, shuffled
from moontable.rules.moves import Flip, Lots, Roll, Shuffle, Throw
from moontable.rules.registry import RULES


def test_player_counts():
    promised = {
        "warmup": [1, 2, 3, 4, 5, 6],
        "memory": [2, 3, 4],
        "journey": [2, 3, 4],
        "rally": [3, 4],
        "domino": [2, 3, 4, 5, 6],
    }
    assert {name: list(RULES[name].player_counts) for name in promised} == promised


@pytest.mark.parametrize(
    ("name", "players", "options", "complaint"),
    [
        (
            "chess",
            2,
            {},
            f"there is no game called 'chess'; choose from {', '.join(RULES)}",
        ),
        ("rally", 5, {}, "rally is for 3 to 4 players, not 5"),
        ("memory", 2.0, {}, "memory is for 2 to 4 players, not 2.0"),
        ("warmup", True, {}, "warmup is for 1 to 6 players, not True"),
        (
            "memory",
            2,
            {"turns": 3},
            "memory has no option 'turns'; it has keep_one, reshuffle, moons, shapes",
        ),
        ("domino", 3, {"die": 3}, "domino has no option 'die'; it has none"),
        ("rally", 3, {"moons": 5}, "rally has no option 'moons'; it has shapes"),
        ("sunrise", 1, {"moons": 13}, "moons is 3 to 12, not 13"),
        ("warmup", 1, {"shapes": "odd"}, "shapes is classic or new or alike, not 'odd'"),
        ("journey", 2, {"die": 4}, "die is 6 or 3, not 4"),
        ("journey", 2, {"die": 6.0}, "die is 6 or 3, not 6.0"),
    ],
)
def test_a_wrong_start_says_what_is_allowed(name, players, options, complaint):
    with pytest.raises(ValueError, match=f"^{complaint}$"):
        new_game(name, players, **options)


SEVEN = Shuffle(tuple(range(7)))


@pytest.mark.parametrize(
    ("before", "move"),
    [
        ([], Shuffle(list(range(7)))),
        ([], Shuffle((0, 1, 2, 3, 4, 5, 6.0))),
        ([], Shuffle((0, 1, 2, 3, 4, 5, "6"))),
        ([SEVEN], None),
        ([SEVEN], "throw"),
        ([SEVEN, Throw()], Roll(2.0)),
        ([SEVEN, Throw(), Roll(2)], Flip(1.0)),
        ([SEVEN, Throw(), Roll(2)], Flip(True)),
    ],
)
def test_only_whole_numbers_make_a_move(before, move):
    game = replay(new_game("journey", 2), before)
    with pytest.raises(IllegalMoveError):
        game.apply(move)


@pytest.mark.parametrize(
    ("chance", "impossible"),
    [
        (Shuffling(3), [Shuffle((0, 1)), Shuffle((0, 1, 1)), Shuffle((1, 2, 3)), Roll(1)]),
        (DrawingLots(3), [Lots(1, 1), Lots(0, 3), Lots(-1, 2), Roll(1)]),
        (Rolling(6), [Roll(0), Roll(7), Lots(1, 2)]),
    ],
)
def test_chance_is_even_and_allows_only_what_it_can_draw(chance, impossible):
    rng = Random(0)
    drawn = Counter(chance.draw(rng) for _ in range(1200))
    assert len(drawn) == 6
    assert all(160 < times < 240 for times in drawn.values())
    assert all(map(chance.allows, drawn))
    assert not any(map(chance.allows, impossible))


def test_a_shuffle_lists_where_each_piece_came_from():
    assert shuffled("abc", Shuffle((1, 2, 0))) == ("b", "c", "a")


def test_the_result_line():
    line = Result("rally", 8, (2,), (1, 3, 4)).line()
    assert line == '{"game": "rally", "turns": 8, "winners": [2], "scores": [1, 3, 4]}'
    assert json.loads(new_game("domino", 2).result().line())["scores"] == [0, 0]


def test_an_illegal_move_is_named():
    with pytest.raises(IllegalMoveError, match=r"^Flip\(place=3\) is not allowed now in domino$"):
        new_game("domino", 2).apply(Flip(3))
