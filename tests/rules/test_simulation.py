from collections import Counter
from random import Random

import pytest

from moontable.rules import new_game, replay
from moontable.rules.bot import Bot
from moontable.rules.bot_memory import SKILLS
from moontable.rules.moves import Claim, Flip, Lots, Shuffle
from moontable.rules.rally import Check
from moontable.rules.registry import RULES
from moontable.rules.simulation import HouseRules, play, playout

pytestmark = pytest.mark.usefixtures("stock_cuts")

SEARCH = replay(new_game("rally", 4), [Lots(5, 6), Shuffle(tuple(range(10))), Flip(0)])


def first_claims(skills, rounds, **rules):
    rng = Random(0)
    return Counter(next(playout(SEARCH, skills, rng, HouseRules(**rules)))[0].player for _ in range(rounds))


@pytest.mark.parametrize("skill", SKILLS)
@pytest.mark.parametrize("name", RULES)
def test_every_skill_finishes_every_game_and_a_seed_repeats_it(name, skill):
    start = new_game(name, RULES[name].player_counts[-1])
    game = play(start, [skill], Random(1))
    assert game.over
    assert replay(start, [move for move, _ in playout(start, [skill], Random(1))]) == game


@pytest.mark.parametrize("skills", [[], ["sharp"] * 2, ["sharp"] * 4])
def test_a_wrong_number_of_skills_says_what_is_allowed(skills):
    with pytest.raises(
        ValueError, match=f"^give one skill, or one for each of the 3 players, not {len(skills)}$"
    ):
        play(new_game("memory", 3), skills, Random(0))


def test_claims_come_quickest_first_and_then_the_hands_are_checked():
    moves = [move for move, _ in playout(SEARCH, ["awake", "sleepy", "sleepy", "sharp"], Random(0))][:4]
    assert [type(move) for move in moves] == [Claim, Claim, Claim, Check]
    assert moves[0].player == 3


@pytest.mark.parametrize("exact_ties", [False, True])
def test_no_seat_is_favoured_in_the_rally(exact_ties, monkeypatch):
    if exact_ties:
        monkeypatch.setattr(Bot, "thinking_time", lambda *_: 5.0)
    firsts = first_claims(["random"], 600)
    assert all(165 < firsts[player] < 235 for player in (1, 2, 3))


def test_a_little_one_has_a_head_start_in_the_rally():
    assert first_claims(["sharp"], 100, little=[2], head_start=3)[2] > 95
    assert first_claims(["sharp"], 100, little=[2], head_start=0)[2] < 50


@pytest.mark.parametrize(
    ("options", "rules", "with_outlines"),
    [
        ({}, {}, {0: False, 1: False}),
        ({}, {"little": [1]}, {0: False, 1: False}),
        ({}, {"outlines": True}, {0: True, 1: True}),
        ({"reshuffle": True}, {}, {0: True, 1: True}),
    ],
)
def test_who_sees_outlines(options, rules, with_outlines, monkeypatch):
    choose, shown = Bot.choose, set()

    def spy(bot, game, outlines):
        shown.add((bot.player, outlines))
        return choose(bot, game, outlines)

    monkeypatch.setattr(Bot, "choose", spy)
    play(new_game("memory", 2, **options), ["sharp"], Random(0), HouseRules(**rules))
    assert shown == set(with_outlines.items())
