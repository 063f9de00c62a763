"""What the table remembers of the thinking games: each child's step, and the puzzles that they have met."""

from dataclasses import replace
from random import Random

import pytest

from moontable.rules.moves import Roll
from moontable.session.children import Child, least_met
from tests.session.test_sandmen import offered, with_sandmen

STOCK, OTHER_STEP = tuple(map(Roll, range(5))), tuple(map(Roll, range(5, 9)))


def dealt(stock, children, rng):
    puzzle = rng.choice(least_met(stock, "yard", children))
    for child in children:
        child.meet("yard", puzzle)
    return puzzle


@pytest.mark.parametrize("seed", range(5))
def test_a_child_meets_none_twice_until_they_have_met_all_of_that_step(seed):
    rng, child = Random(seed), Child()
    elsewhere = {dealt(OTHER_STEP, [child], rng) for _ in range(3)}
    for _ in range(3):
        assert {dealt(STOCK, [child], rng) for _ in STOCK} == set(STOCK)
    assert set(least_met(OTHER_STEP, "yard", [child])) == set(OTHER_STEP) - elsewhere


def test_children_together_get_one_that_is_new_to_all_or_else_to_most():
    children = [Child(), Child(), Child()]
    for child, met in zip(children, ((0, 1), (1, 2), (1, 2, 3)), strict=True):
        for number in met:
            child.meet("yard", STOCK[number])
    assert least_met(STOCK, "yard", children) == [STOCK[4]]
    assert least_met(STOCK[:4], "yard", children) == [STOCK[0], STOCK[3]]


@pytest.mark.parametrize("stored", [7, [], {"yard": None}, {"yard": ["x"]}])
def test_a_damaged_record_of_them_is_passed_over(stored):
    assert least_met(STOCK, "yard", [Child({"met": stored})]) == list(STOCK)


@pytest.mark.parametrize("settings", ["", "fair_play = no"])
def test_a_sandman_remembers_a_puzzle_that_was_only_begun_through_a_power_cut(make_table, settings):
    table = with_sandmen(make_table, settings)
    game = table.start_at("yard", 0).session.game
    table.pull_plug()
    table.switch_on()
    stock = type(game)(players=1).chance_due().among
    [met] = set(stock) - set(least_met(stock, "yard", [table.kiosk.lobby.who(0)]))
    assert type(game)(players=1).apply(met)[0] == game
    assert least_met(stock, "yard", [table.kiosk.lobby.who(3)]) == list(stock)


def test_each_child_keeps_a_step_for_each_game_whatever_the_moons(make_table):
    table = with_sandmen(make_table, "moons = 12\nshapes = alike")
    for seat, game, step in ((0, "stars", 5), (0, "yard", 1), (3, "yard", 4)):
        offered(table, game, seat)
        table.kiosk.lobby.turn_dial(game, step)
    table.restart()
    steps = [
        [offered(table, game, *seats).step for game in ("stars", "yard")] for seats in ([0], [3], [0, 3], [1])
    ]
    assert steps == [[5, 1], [3, 4], [3, 1], [3, 2]]


@pytest.mark.parametrize(("settings", "wanders", "step"), [("", 0, 3), ("", 10, 2), ("fair_play = no", 0, 2)])
def test_the_yards_offer_climbs_with_the_last_move_of_a_puzzle_that_was_easy(
    make_table, settings, wanders, step
):
    table = with_sandmen(make_table, settings)
    scene = table.start_at("yard", 0)
    there = scene.session.game.next_slide
    for move in (there, replace(there, place=scene.session.game.places[there.machine])) * wanders:
        scene.play(move)
    while not scene.session.game.over:
        scene.play(scene.session.game.next_slide)
    table.pull_plug()
    table.switch_on()
    assert [offered(table, "yard", seat).step for seat in (0, 3)] == [step, 2]


def test_a_late_comer_to_a_resumed_game_has_met_its_puzzle(make_table):
    table = with_sandmen(make_table)
    table.start_at("yard", 0)
    table.restart()
    table.use("resume")
    for seat in (0, 3):
        table.slap(seat)
    assert table.kiosk.lobby.who(3).met("yard") == table.kiosk.lobby.who(0).met("yard") != set()


def test_a_step_in_the_file_needs_its_games_heading(make_table):
    table = make_table("step = 5\n[yard]\nstep = 4")
    [problem] = table.kiosk.live.problems
    assert "[stars] or [yard]" in str(problem)
    assert [offered(table, game, 0).step for game in ("stars", "yard")] == [3, 4]
