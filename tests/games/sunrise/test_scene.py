"""The sunrise at the table: its sun, and the ladder that it climbs."""

import pytest

from moontable.games.registry import SCHEMA
from moontable.games.sunrise.scene import LIT_COLOUR
from moontable.settings import default_text


def take_a_turn(table, match):
    game = table.scene.session.game
    first, *others = game.places
    second = next(place for place in others if (game.halves[place] == game.halves[first].partner) == match)
    for place in (first, second):
        table.use(("half", place))
    table.wait(3.5)


def finish(table, win):
    """Returns how many moons the next game has."""
    while table.scene.name == "sunrise":
        take_a_turn(table, win)
    table.wait(5)
    assert table.speaker.said[-1] == ("team-won" if win else "sun-up")
    table.use("again")
    table.wait(2)
    return table.scene.session.game.moons


def test_each_miss_lights_a_ray_and_lifts_the_sun_and_a_match_does_neither(make_table):
    def sun():
        lit = sum(
            pose.sprite.tint == LIT_COLOUR
            for pose in table.layout.poses.values()
            if pose.sprite.art == "sun/ray"
        )
        return lit, table.layout.poses["sun"].sprite.at.y

    table = make_table()
    table.start_at("sunrise", 0)
    _, low = sun()
    take_a_turn(table, match=True)
    assert sun() == (0, low)
    take_a_turn(table, match=False)
    assert (sun()[0], sun()[1] < low) == (1, True)


@pytest.mark.parametrize("settings", ["", default_text(SCHEMA)], ids=["no file", "as shipped"])
def test_it_starts_at_the_first_step_goes_up_and_down_and_is_remembered_for_the_sitting(make_table, settings):
    table = make_table(settings)
    assert table.start_at("sunrise", 0).session.game.moons == 3
    assert [finish(table, win) for win in (False, True, True, False)] == [3, 5, 7, 5]
    assert [finish(table, True) for _ in range(3)] == [5, 5, 7], "after a fall, it takes three wins"
    table.use(("leave", 0))
    assert table.kiosk.lobby.options("sunrise").moons == 7
    table.wait(400)
    assert table.kiosk.lobby.options("sunrise").moons == 3


def test_a_file_that_sets_moons_keeps_them_so(make_table):
    table = make_table("moons = 7")
    assert (table.start_at("sunrise", 0).session.game.moons, finish(table, win=True)) == (7, 7)


def test_it_climbs_with_the_files_own_shapes_and_level(make_table):
    table = make_table("shapes = new\nlevel = hard")
    table.start_at("sunrise", 0)
    assert finish(table, win=True) == 5
    assert (table.scene.session.game.shapes, table.scene.session.options.level) == ("new", "hard")


def test_a_guests_turn_of_its_dial_lasts_only_for_the_sitting(make_table):
    table = make_table()
    for key in (("tile", "sunrise"), "dial", "play", "skip"):
        table.use(key)
    assert table.scene.session.game.moons == 5
    table.use(("leave", 0))
    assert table.kiosk.lobby.options("sunrise").moons == 5
    table.restart()
    assert table.kiosk.lobby.options("sunrise").moons == 3
