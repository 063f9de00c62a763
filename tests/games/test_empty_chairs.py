"""A seat that nobody plays stands up, and a slap brings its child back."""

import pytest

from moontable.rules import IllegalMoveError, new_game, replay
from moontable.rules.moves import Leave, Rejoin, Shuffle

pytestmark = pytest.mark.usefixtures("stock_cuts", "unedited_settings")


def play_only(table, seats):
    """To the end, with nobody at any other seat."""
    scene = table.scene
    while table.scene is scene:
        session = scene.session
        real = [p for p in session.awaited if scene.seat_number(p) in seats and not session.is_bot(p)]
        if not real:
            table.wait(0.5)
            continue
        move, game = session.bot_move(real[0]), session.game
        while table.scene is scene and session.game is game:
            table.children._gesture(scene, move)


@pytest.mark.parametrize(
    ("game", "computers"),
    [("memory", 1), ("journey", 1), ("domino", 1), ("rally", 2), ("sunrise", 0), ("comet", 0)],
)
def test_a_toddler_slaps_all_six_buttons_and_plays_alone(make_table, game, computers):
    table = make_table(saving=True)
    session = table.start_at(game, *range(6)).session
    if game == "comet":
        table.wait(1)
        table.slap(0)
        table.use(("half", next(p for p in session.game.free_places if p != session.game.answer)))
    play_only(table, [0])
    assert (session.children, session.game.players - len(session.lineup.children)) == ([0], computers)
    assert set(session.game.winners) <= set(session.game.present)
    assert set(table.kiosk.lobby.children) & {player.seat for player in session.lineup.players} == {0}
    assert table.kiosk.store.finished_count == 1
    table.kiosk.lobby.children = [0]
    assert len(table.kiosk.lobby.lineup(game).players) == session.game.player_counts[0]


def test_a_friend_who_has_gone_stands_up_after_ten_seconds_and_a_slap_brings_them_back(make_table):
    table = make_table(saving=True)
    scene = table.start_at("memory", 1, 3, 5)
    table.wait(scene.opened + 11.8 - table.clock.now())  # the shuffle takes two
    assert scene.session.game.player == 0
    table.wait(0.4)
    assert (scene.session.game.player, scene.session.game.turns, ("figure", 1) in table.layout.poses) == (
        1,
        0,
        False,
    )
    table.restart()
    table.use("resume")
    assert table.scene.session.game.away == {0}
    table.use(("pad", 1))
    assert (table.scene.session.game.away, table.scene.session.game.player) == (set(), 1)


def test_a_computer_that_took_an_empty_chair_keeps_it_over_a_power_cut_until_a_slap(make_table):
    table = make_table(saving=True)
    table.start_at("memory", 3, 0)
    table.wait(20)
    table.restart()
    table.slap(0)
    table.use("resume")
    assert (table.scene.session.lineup.child_seats, table.kiosk.lobby.children) == ([0], [0])
    table.slap(3)
    assert table.scene.session.children == [0, 1]


def test_a_rally_goes_on_when_one_empty_chair_waits_for_another(make_table):
    table = make_table("[seat3]\nlittle = yes")
    table.start_at("rally", 0, 2, 4)
    play_only(table, [0])
    assert table.kiosk.lobby.children == [0]


def test_a_child_who_slaps_back_into_a_race_stays(make_table):
    table = make_table()
    session = table.start_at("comet", 0, 3).session
    table.wait(1)
    table.slap(0)
    while not (session.game.away and session.search):
        table.wait(0.5)
    table.slap(3)
    table.wait(21)
    assert (session.game.turns, session.game.away) == (2, set())


def test_a_domino_card_that_waits_for_its_end_goes_with_a_chair_that_stands_up(make_table):
    table = make_table()
    scene = table.start_at("domino", 0, 1, 3)
    scene._chosen = scene.session.game.fitting[0]
    table.wait(10)
    assert (scene.session.game.away, {("end", 0), ("end", 1)} & set(table.layout.targets)) == ({0}, set())


def test_the_only_child_never_stands_up(make_table):
    table = make_table()
    session = table.start_at("memory", 0).session
    table.wait(60)
    assert session.childs_turn


def test_a_child_who_was_left_out_takes_an_empty_chairs_place(make_table):
    table = make_table()
    session = table.start_at("memory", *range(5)).session
    table.wait(10)
    table.slap(4)
    assert ([player.seat for player in session.lineup.players], session.game.away) == ([4, 1, 2, 3], set())
    assert 0 not in table.kiosk.lobby.children


@pytest.mark.parametrize("game", ["memory", "journey", "domino", "sunrise", "comet"])
def test_a_slap_before_any_move_still_gets_a_seat(make_table, game):
    table = make_table()
    table.start_at(game, 0, 1)
    table.slap(3)
    assert [player.seat for player in table.scene.session.lineup.players] == [0, 1, 3]


def test_the_rules_keep_enough_players_and_list_neither_move():
    game = replay(new_game("memory", 3), [Shuffle(tuple(range(14))), Leave(1)])
    for move in (Leave(0), Leave(1), Leave(7), Rejoin(0)):
        with pytest.raises(IllegalMoveError):
            game.apply(move)
    assert {move.name for move in game.legal_moves()} == {"flip"}
