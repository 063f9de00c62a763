"""Which music the table asks its speaker for, and when it asks for none."""

from datetime import datetime

import pytest

from moontable.app.music import LIVELY_SECONDS
from moontable.games.registry import GAMES
from tests.parents.grown_up import enter_corner, press
from tools.sounds.pieces import PIECES


@pytest.mark.parametrize(
    ("game", "pieces"),
    [("memory", ["evening", "moonlight", "evening"]), ("domino", ["evening", "daytime", "evening"])],
)
def test_the_music_changes_only_on_the_way_into_a_game_and_out(make_table, game, pieces):
    table = make_table()
    table.children.play(game, 2)
    table.use("home")
    assert table.speaker.pieces == [None, *pieces]


@pytest.mark.parametrize("game", GAMES)
def test_every_game_asks_for_a_piece_that_there_is(make_table, game):
    assert make_table().start(game, 2).music in {*PIECES, None}


def test_a_table_that_is_switched_on_and_left_plays_none(make_table):
    table = make_table(story=True)
    table.wait(60)
    assert (table.scene.name, table.speaker.pieces) == ("home", [None])


def test_it_comes_to_rest_when_nobody_plays_and_a_slap_brings_it_back(make_table):
    table = make_table()
    table.slap(0)
    table.wait(LIVELY_SECONDS - 1)
    assert table.speaker.pieces == [None, "evening"]
    table.wait(2)
    assert table.speaker.pieces == [None, "evening", None]
    table.slap(0)
    assert table.speaker.pieces[-1] == "evening"


def test_a_story_has_none(make_table):
    table = make_table()
    table.pick_story()
    table.slap(0)
    assert (table.scene.name, table.speaker.pieces) == ("picture-story", [None, "evening", None])


def test_the_parents_pages_and_the_self_test_have_none(make_table):
    table = make_table()
    enter_corner(table)
    press(table, "help", "selftest")
    assert (table.scene.name, table.speaker.pieces) == ("selftest", [None, "evening", None])


def test_bedtime_has_none_however_the_children_slap(make_table):
    table = make_table("bedtime = 19:00")
    table.clock.set(datetime(2026, 5, 1, 23, 0).astimezone())
    table.wait(120)
    table.slap(0)
    table.wait(1)
    table.slap(0)
    assert (table.scene.name, table.speaker.pieces[-1]) == ("bedtime", None)


def test_the_setting_reaches_the_speaker_as_soon_as_it_changes(make_table):
    table = make_table()
    assert table.speaker.configuration["music"]
    table.edit("music = no")
    assert not table.speaker.configuration["music"]
