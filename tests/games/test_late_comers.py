"""A child who slaps when the game has begun."""

import pytest

from moontable.app.history import history
from moontable.games.registry import GAMES
from moontable.session.lineup import Player

pytestmark = pytest.mark.usefixtures("stock_cuts", "unedited_settings")

WITH_BOTS = [name for name, spec in GAMES.items() if spec.rules.player_counts[0] > 1]


@pytest.mark.parametrize("game", WITH_BOTS)
def test_they_take_a_bots_place_and_keep_it_over_a_power_cut(make_table, game):
    table = make_table("[seat2]\nlittle = yes", saving=True)
    scene = table.start(game, 1)
    while scene.session.game.turns < 1:
        table.children.step(scene)
    table.slap(1)
    lineup = scene.session.lineup
    assert "hello-2" in table.speaker.said
    assert [lineup.players[child] for child in lineup.children] == [Player(0), Player(1, little=True)]
    before = scene.session.game
    table.wait(9.5)
    assert scene.session.game == before, "the bot has given up the turn that it was thinking about"
    table.restart()
    table.use("resume")
    assert (table.scene.session.lineup, table.scene.session.game) == (lineup, before)
    while table.scene.session.game.turns < before.turns + len(lineup.players):
        table.children.step(table.scene)


def test_they_join_the_warm_up_at_once(make_table):
    table = make_table(saving=True)
    session = table.start("warmup", 1).session
    for seat in (1, 2, 3, 4, 5):
        table.slap(seat)
    assert table.pins.lamps() == {0, 1, 2, 3, 4, 5}
    for place in (0, session.game.partner_place(0)):
        table.beam_to(4, ("half", place))
    assert len(session.game.whole) == 1
    table.play_out()
    table.kiosk.store.flush()
    assert [result.scores for result in history(table.state)] == [(0,) * 6]


@pytest.mark.parametrize("game", WITH_BOTS)
def test_otherwise_they_wait_in_view_and_play_the_next_game(make_table, game):
    table = make_table()
    scene = table.start(game, 4 if game == "rally" else 2)
    table.children.step(scene)
    table.slap(4)
    assert (table.speaker.said[-1], ("figure", 4) in table.layout.poses) == ("later", True)
    table.play_out()
    table.slap(2)
    assert (table.speaker.said[-1], ("figure", 2) in table.layout.poses) == ("hello-3", True)
    table.wait(9)
    table.use("again")
    assert {Player(2), Player(4)} <= set(table.scene.session.lineup.players)


def test_one_who_comes_during_the_lesson_plays_and_does_not_cut_it_short(make_table):
    table = make_table()
    table.children.gather("memory", 1)
    table.use("play")
    table.slap(2)
    assert table.scene.name == "lesson"
    table.wait(30)
    assert {player.seat for player in table.scene.session.lineup.players} == {0, 2}


@pytest.mark.parametrize("resumed", [False, True])
@pytest.mark.parametrize("game", GAMES)
def test_a_child_who_began_by_touch_and_then_slaps_takes_the_game_to_their_own_seat(
    make_table, game, resumed
):
    table = make_table()
    before = table.start_at(game).session.game
    if resumed:
        table.use(("leave", 0))
        table.use("resume")
    table.slap(3)
    scene, lineup = table.scene, table.scene.session.lineup
    assert ([lineup.players[child] for child in lineup.children], scene.session.game) == ([Player(3)], before)
    assert (scene.facing, table.kiosk.lobby.children, table.kiosk.store.unfinished.lineup) == (
        180,
        [3],
        lineup,
    )
    while scene.session.game.turns < before.turns + 3:
        table.children.step(scene)


def test_a_game_that_is_left_after_the_table_slept_seats_none_of_its_players(make_table):
    table = make_table()
    table.start_at("memory", 0, 1)
    table.wait(400)
    table.slap(3)
    table.wait(1)
    table.use(("leave", 0))
    assert (table.scene.name, table.pins.lamps()) == ("home", set())


def test_one_who_comes_as_a_full_game_begins_takes_nobodys_place(make_table):
    table = make_table()
    table.start_at("memory", 0, 1, 2, 3)
    for key in (("leave", 0), ("tile", "memory"), "play", "skip"):
        table.use(key)
    table.wait(1)
    table.slap(3)
    table.slap(4)
    table.wait(2)
    assert [player.seat for player in table.scene.session.lineup.players] == [3, 0, 1, 2]


def test_a_little_one_who_comes_in_mid_search_has_a_head_start_at_once(make_table):
    table = make_table("[seat2]\nlittle = yes")
    session = table.start_at("rally", 0, 3).session
    table.use(("half", 0))
    table.wait(3)
    table.slap(1)
    table.slap(3)
    assert (session.search.queue.window, len(session.search.queue.waiting)) == (None, 1)
