"""A table that lacks some of its seats, or loses them."""

import pytest

from moontable.errors import UsageError
from moontable.inputs.events import Control
from moontable.parents.by_button import RING_FULL
from moontable.rules.registry import RULES
from moontable.settings.kinds.lists import FEWEST_SEATS
from moontable.ui.seating import pad_spot
from tests.parents.builder import slap, touch_stars
from tests.parents.grown_up import enter_corner, press

pytestmark = pytest.mark.usefixtures("stock_cuts")

FOUR, PRESENT = "seats = 1, 3, 4, 6\n", [0, 2, 3, 5]


def seats_with(kind, keys):
    return sorted(key[1] for key in keys if key[0] == kind)


def players_seats(table):
    return [player.seat for player in table.scene.session.lineup.players]


def test_the_fewest_seats_are_just_enough_for_every_game():
    assert max(game.player_counts[0] for game in RULES.values()) == FEWEST_SEATS


def test_nothing_seats_a_child_or_a_bot_where_there_is_no_seat(make_table):
    table = make_table(FOUR)
    table.use(("tile", "domino"))
    table.touch(pad_spot(1))
    slap(table, Control("pin", "6"), Control("key", "2"), Control("button", "5", "1"))
    assert (table.kiosk.lobby.children, seats_with("pad", table.layout.poses)) == ([], PRESENT)
    table.use("options")
    assert seats_with("add", table.layout.targets) == PRESENT


def test_it_claims_no_pins_and_raises_no_warning(make_table):
    table = make_table()
    table.edit(FOUR)
    panel = table.kiosk.outputs.panel
    assert (set(panel._buttons), set(panel._lights)) == ({5, 7, 8, 10}, {17, 22, 23, 25, 12, 13, 16, 26})
    table.screen.usb(2, True)
    table.wait(40)
    assert table.kiosk.faults.notices == []


@pytest.mark.parametrize(("seat", "seats"), [(1, [1, 2, 4]), (2, [2, 4, 1]), (4, [4, 1, 2])])
def test_a_guest_and_the_bots_move_round_the_seats_that_there_are(make_table, seat, seats):
    table = make_table("seats = 2, 3, 5")
    table.start_at("rally")
    assert players_seats(table) == [1, 2, 4]
    table.slap(seat)
    assert players_seats(table) == seats


def test_a_saved_game_keeps_its_seats_to_its_end_and_the_next_has_the_tables(make_table):
    table = make_table("[seat2]\nlittle = yes", saving=True)
    table.start("domino", 6)
    saved = table.kiosk.store.unfinished
    table.config.write_text(FOUR)
    table.restart()
    table.use("resume")
    assert (table.kiosk.store.unfinished, seats_with("pad", table.layout.targets)) == (saved, [*range(6)])
    table.play_out()
    table.wait(12)
    table.use("again")
    assert (table.kiosk.store.finished_count, sorted(players_seats(table))) == (1, PRESENT)


def test_children_whose_seats_go_in_mid_game_buzz_in_on_their_pads(make_table):
    table = make_table()
    table.start_at("comet", 1, 4)
    table.edit(FOUR)
    table.play_out()
    assert sum(table.scene._game.session.game.scores) > 0
    table.wait(12)
    table.use("again")
    assert players_seats(table) == [0]


def test_nobody_takes_over_a_bot_whose_seat_has_gone(make_table):
    table = make_table()
    table.start_at("memory", 0)
    table.edit("seats = 1, 2, 3")
    table.use(("pad", 3))
    assert [bool(player.bot) for player in table.scene.session.lineup.players] == [False, True]


def test_a_seat_that_goes_during_the_lesson_sends_the_table_home(make_table):
    table = make_table()
    table.slap(1)
    press(table, ("tile", "memory"), "play")
    table.edit(FOUR)
    assert (table.scene.name, table.kiosk.lobby.children) == ("home", [])


def test_what_was_chosen_for_a_seat_is_there_when_it_comes_back(make_table):
    table = make_table(saving=True)
    table.slap(1)
    press(table, ("tile", "memory"), "options", ("size", 1), ("add", 4))
    table.edit(FOUR)
    assert table.kiosk.lobby.players("memory") == {}
    table.restart()
    table.edit("")
    assert table.kiosk.lobby.choices.little(1)


def test_a_parent_sets_up_four_buttons_with_no_computer(make_table):
    table, buttons = make_table("gpio = off", saving=True), [Control("button", n, "1") for n in "1234"]
    enter_corner(table)
    press(table, "table", "next", "next", ("seats", 1), ("seats", 4), ("seats", 0))
    assert "need three seats" in press(table, ("seats", 2))
    press(table, ("seats", 0), "rules", "next")
    assert seats_with("little", table.layout.targets) == PRESENT
    press(table, "help", "selftest")
    assert seats_with("pad", table.layout.poses) == PRESENT
    slap(table, *buttons, *buttons[1:])
    touch_stars(table)
    assert "[seat6] usb_button = 4" in press(table, "yes", "stop")
    table.restart()
    slap(table, *buttons)
    assert (table.kiosk.lobby.children, table.kiosk.faults.notices) == (PRESENT, [])


def test_a_button_that_is_no_seats_still_opens_the_gate(make_table):
    table = make_table(FOUR)
    slap(table, Control("button", "2", "1"), seconds=RING_FULL + 0.5)
    assert table.scene.name == "gate"


def test_the_demo_says_when_there_are_more_children_than_seats(make_table):
    with pytest.raises(UsageError, match="only 4 seats"):
        make_table(FOUR).start("domino", 5)
