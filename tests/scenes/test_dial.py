"""The dial on the join screen, and the moons that it brings."""

import math
from itertools import combinations

import pytest

from moontable.stage.geometry import CENTRE
from moontable.stage.spreads import PLANS, most_moons, spread
from tests.ui.layouts import check_layout


def turn(table, times):
    for _ in range(times):
        table.use("dial")
        table.wait(0.6)


def in_force(table, game):
    options = table.kiosk.lobby.choices.options(game)
    return options.moons, options.shapes, options.level


def test_it_goes_round_its_five_steps_and_says_each(make_table):
    table, steps = make_table(), []
    table.use(("tile", "memory"))
    for _ in range(5):
        turn(table, 1)
        steps.append((table.speaker.said[-1], *in_force(table, "memory")))
    assert steps == [
        ("dial-4", 9, "new", "normal"),
        ("dial-5", 12, "alike", "hard"),
        ("dial-1", 3, "classic", "easy"),
        ("dial-2", 5, "classic", "easy"),
        ("dial-3", 7, "classic", "easy"),
    ]


def test_the_files_values_hold_until_it_is_turned_and_again_when_the_file_changes(make_table):
    table = make_table("moons = 4\nshapes = new\nlevel = hard", saving=True)
    table.use(("tile", "warmup"))
    assert (in_force(table, "warmup"), table.art("dial")) == ((4, "new", "hard"), "icon/dial-4")
    turn(table, 2)
    table.restart()
    assert (in_force(table, "warmup"), in_force(table, "memory")) == (
        (3, "classic", "easy"),
        (4, "new", "hard"),
    )
    table.edit("moons = 6\nshapes = new\nlevel = hard")
    assert in_force(table, "warmup") == (6, "classic", "easy")


def test_the_journey_keeps_seven_moons_and_the_domino_has_no_dial(make_table):
    table = make_table("moons = 3")
    table.use(("tile", "domino"))
    assert "dial" not in table.layout.targets
    table.use("home")
    table.use(("tile", "journey"))
    turn(table, 2)
    table.use("play")
    table.use("skip")
    game = table.scene.session.game
    assert (game.shapes, len(game.halves), len(game.designs)) == ("alike", 7, 7)


def test_a_small_screen_offers_only_as_many_moons_as_stay_easy_to_touch(make_table):
    assert [most_moons(inches) for inches in (3, 7, 10.1, 11.6, 15.6)] == [7, 7, 9, 12, 12]
    table = make_table("inches = 7")
    table.use(("tile", "memory"))
    turn(table, 2)
    assert (in_force(table, "memory"), table.art("dial")) == ((7, "alike", "hard"), "icon/dial-5")


@pytest.mark.parametrize("moons", PLANS)
def test_any_number_of_halves_lie_apart_at_any_angle_and_are_25_millimetres_long(moons):
    spots, scale = spread(moons)
    assert len(spots) == 2 * moons
    assert min(math.dist(*pair) for pair in combinations(spots, 2)) >= 258 * scale
    assert 240 * scale >= 25 * 5.56


@pytest.mark.parametrize("game", ["warmup", "memory", "journey", "rally", "comet", "sunrise"])
def test_a_resumed_game_has_the_same_cuts(make_table, game):
    def pictures():
        return table.scene.field.moons.art()

    table = make_table("moons = 12\nshapes = alike", saving=True)
    table.start_at(game, 0)
    check_layout(table)
    before = pictures()
    assert all(name.startswith("new/") for name in before)
    table.restart()
    table.use("resume")
    assert pictures() == before


def test_moons_are_cut_in_spare_moments_and_not_when_they_are_wanted(make_table, monkeypatch):
    table = make_table("shapes = new")
    table.slap(0)
    table.use(("tile", "comet"))
    for key in ("play", "skip", None, None, None, None):  # the lesson, the game, and rounds that run out
        while table.kiosk.use_spare_moment():
            pass
        with monkeypatch.context() as patch:
            patch.setattr("moontable.rules.cutting._unlike", lambda *_: pytest.fail("it cut in a frame"))
            table.use(key) if key else (table.wait(25), table.touch(CENTRE))
    assert table.scene.session.game.turns >= 3
