"""What the table learns, and the help that follows. `python -m tools.fair_shares` measures it at length."""

import math
from dataclasses import replace
from random import Random

import pytest

from moontable.rules import new_game, replay
from moontable.rules.bot_memory import SKILLS, skill_at
from moontable.rules.estimates import MATCHING, REMEMBERING, SPEED, Evidence, Skills, choice_evidence
from moontable.rules.fair_play import FairPlay
from moontable.rules.hints import NO_HINT, seen_after
from moontable.rules.moves import ChanceMove, Claim, Flip, Lots, Shuffle
from moontable.rules.playroom import Playroom
from moontable.rules.simulation import HouseRules, playout
from tests.games.facts import with_halves_swapped
from tests.session.helpers import skilled
from tools.fair_shares import Family

pytestmark = pytest.mark.usefixtures("stock_cuts")
SIBLINGS = ("sleepy", "awake", "sharp")
SEARCH = replay(new_game("rally", 4), [Lots(5, 6), Shuffle(tuple(range(10))), Flip(0)])


@pytest.mark.parametrize(("game", "runs"), [("memory", 15), ("journey", 30), ("rally", 10), ("comet", 8)])
def test_each_sibling_wins_sometimes_and_the_best_most(game, runs):
    shares = Family(SIBLINGS).shares(game, runs)
    assert min(shares) >= 0.15
    assert max(shares) == shares[2]


@pytest.mark.parametrize("game", ["memory", "rally", "comet"])
def test_without_fair_play_the_youngest_hardly_ever_does(game):
    assert Family(SIBLINGS, fair=False).shares(game, 2)[0] <= 0.025


@pytest.mark.parametrize("skill", SIBLINGS)
@pytest.mark.parametrize("game", ["memory", "comet"])
def test_a_child_alone_beats_the_computer_about_half_of_the_time(game, skill):
    assert 0.4 <= Family((skill, "computer")).shares(game, 4)[0] <= 0.7


def test_the_computers_levels_pass_through_the_named_skills():
    assert [skill_at(level).notices for level in (1, 2, 3)] == pytest.approx(
        [SKILLS[s].notices for s in SIBLINGS]
    )


@pytest.mark.parametrize("skill", SIBLINGS)
def test_equal_players_get_next_to_no_help(skill):
    reminded, waiting = [], []
    for seed in range(5):
        pairs, race = (Playroom(new_game(game, 3), Random(seed)) for game in ("memory", "rally"))
        for number in range(15):
            pairs.play([skill] * 3), race.play([skill] * 3)
            if number >= 5:
                fair = FairPlay(dict(enumerate(pairs.children)), (), False)
                reminded += (fair.share_reminded(player, REMEMBERING) for player in range(3))
                search = FairPlay(dict(enumerate(race.children, 1)), (), True).race(SEARCH)
                waiting += [search.wakes(player) > 0 for player in (1, 2, 3)]
    assert max(sum(reminded) / len(reminded), sum(waiting) / len(waiting)) < 0.1


@pytest.mark.parametrize("game", ["memory", "rally", "comet"])
def test_losing_on_purpose_does_not_pay(game):
    assert (
        Family(["sharp"] * 3, pretends=range(3)).shares(game, 8, first=0)[0] <= 1 / 3 + 0.03
    )  # a standard error


def test_help_stops_within_three_rounds_when_a_pretender_begins_to_try():
    pretender = skilled(seconds=12)
    for _ in range(3):
        pretender[SPEED].note(Evidence(-math.log(4), 0.06))
    assert FairPlay({1: pretender, 2: skilled(seconds=4)}, (), True).race(SEARCH).wakes(2) == 0


def test_a_child_who_has_only_been_beaten_is_taken_for_slower_after_several_rounds_and_not_one():
    fair, waits = FairPlay({1: Skills(), 2: skilled(seconds=1.5)}, (), True), []
    for _ in range(5):
        waits.append((race := fair.race(SEARCH)).wakes(2) > 0)
        race.claimed(SEARCH, Claim(2, SEARCH.answer), 1.6)
    assert waits == [False] * 4 + [True]


def test_a_toddler_who_slaps_at_once_and_blindly_is_no_champion():
    race = FairPlay({1: skilled(seconds=1.5, matches=0.0), 2: skilled(seconds=4)}, (), True).race(SEARCH)
    assert race.wakes(1) == 0


def test_a_quick_childs_button_wakes_when_the_slower_have_slapped_and_after_14_seconds_at_most():
    race = FairPlay({1: skilled(seconds=40), 2: skilled(seconds=9), 3: skilled(seconds=3)}, (), True).race(
        SEARCH
    )
    assert [race.wakes(player) for player in (1, 2, 3)] == [0, 14, 14]
    race.slapped(1, 5)
    assert (race.wakes(2), 5 < race.wakes(3) < 14) == (5, True)
    race.slapped(2, 6)
    assert race.wakes(3) == 6


def test_a_wait_is_not_taken_for_slowness():
    quick = skilled(seconds=3)
    for _ in range(30):
        race = FairPlay({1: skilled(seconds=40), 2: quick}, (), True).race(SEARCH)
        race.slapped(2, 14.4)
        race.claimed(SEARCH, Claim(2, SEARCH.answer), 14.4)
    assert math.exp(-quick[SPEED].belief.mean) == pytest.approx(3, abs=0.3)


def uneven(game):
    return HouseRules(children={0: skilled(0.1, 12, 0.4), **{p: skilled() for p in range(1, game.players)}})


@pytest.mark.parametrize("name", ["memory", "sunrise", "journey"])
def test_a_reminder_is_the_same_however_the_unseen_halves_lie(name):
    game, rng, hints = new_game(name, 2), Random(0), 0
    for seed in range(5):
        fair, before, seen = FairPlay(uneven(game).children, (), False), game, {}
        for move, after in playout(game, ["sleepy"], Random(seed)):
            seen, before = seen_after(seen, before.apply(move)[1]), after
            if after.legal_moves():
                unseen = [place for place in range(len(after.halves)) if place not in seen]
                assert fair.hint(with_halves_swapped(after, unseen, rng), seen) == fair.hint(after, seen)
                hints += fair.hint(after, seen) != NO_HINT
                assert after.player == 0 or fair.hint(after, seen) == NO_HINT
    assert hints >= 5


def test_waits_are_the_same_however_the_halves_lie():
    other = with_halves_swapped(SEARCH, range(1, 10), Random(0))
    fair = FairPlay({1: skilled(seconds=9), 2: skilled(seconds=3)}, (), True)
    assert (other.answer != SEARCH.answer, fair.race(other).wakes(2)) == (True, fair.race(SEARCH).wakes(2))


@pytest.mark.parametrize("name", ["memory", "journey", "rally"])
def test_help_draws_nothing_from_the_games_chance(name):
    game, rng = new_game(name, 3), Random(0)
    fair, state = FairPlay(uneven(game).children, (), False), rng.getstate()
    for _, after in playout(game, ["awake"], Random(1)):
        assert fair.chance(after, rng) is None
    assert rng.getstate() == state


@pytest.mark.parametrize("players", [2, 4, 6])
def test_in_the_comet_uneven_children_have_own_noses_so_a_glimmer_is_nobody_elses_answer(players):
    game = new_game("comet", players)
    played = list(playout(game, ["sleepy", *["sharp"] * (players - 1)], Random(0), uneven(game)))
    rounds = [after for move, after in played if isinstance(move, ChanceMove) and after.searchers]
    assert len(rounds) == 10
    assert all(len({each.answer_for(player) for player in range(players)}) == players for each in rounds)
    assert {each.likeness_for(0) for each in rounds} == {0}
    assert rounds[0].likeness_for(1) == 5
    assert len({each.answer_for(0) for each in rounds}) > 4, "and its place is not to be learnt"
    assert replay(game, [move for move, _ in played]) == played[-1][1]


def test_evenly_matched_children_play_the_comet_with_one_nose():
    house = HouseRules(children={0: skilled(), 1: skilled()})
    assert not any(after.own_noses for _, after in playout(new_game("comet", 2), ["sharp"], Random(0), house))


def test_with_own_noses_a_wrong_hand_leaves_the_half_for_its_owner():
    game = new_game("comet", 2, own_noses=True)
    while move := game.chance(Random(0)):
        game, _ = game.apply(move)
    place = game.answer_for(1)
    assert replay(game, [Claim(0, place), Claim(1, place)]).scores == (0, 1)
    assert replace(game, own_noses=False).cutting.odd == 0


def sitting(stored, recall, day):
    """What is in force at its end, and what is stored."""
    skills = Skills(stored)
    for chance in range(30):
        skills[REMEMBERING].note(choice_evidence(chance % 10 < 10 * recall, luck=0))
    return skills[REMEMBERING].belief.mean, skills.to_store(day)


def test_somebody_elses_play_gets_the_right_help_and_is_stored_only_on_the_third_day():
    _, stored = sitting(None, 0.1, day=1)
    means = []
    for day in (2, 2, 3, 4):
        in_force, stored = sitting(stored, 1.0, day)
        assert in_force > 0.8
        means.append(round(stored["remembering"]["mean"], 1))
    assert means == [0.1, 0.1, 0.1, 1.0]


def test_odd_days_are_forgotten_when_the_usual_child_is_back():
    _, stored = sitting(None, 0.1, day=1)
    for day, recall in enumerate((1.0, 1.0, 0.1, 1.0, 1.0), 2):
        _, stored = sitting(stored, recall, day)
    assert stored["remembering"]["mean"] < 0.2


@pytest.mark.parametrize(
    "stored", [7, {}, {"mean": "x"}, {"mean": math.nan, "variance": 0.1, "odd days": []}]
)
def test_nonsense_in_the_store_is_a_child_not_yet_known(stored):
    assert Skills({"matching": stored})[MATCHING].belief == MATCHING.prior
