import pytest

from moontable.stage.outfits import Outfit
from tests.parents.grown_up import enter_corner, press
from tests.ui.layouts import check_layout


@pytest.fixture
def table(make_table):
    """At the second sandman's page. He has finished 17 games of memory."""
    table = make_table(saving=True)
    for seat in (0, 1):
        sandman = table.kiosk.lobby.sandmen.make(Outfit(seat, 0, 0), seat, little=False)
        sandman.note("memory", "finished", 17 * seat)
    enter_corner(table)
    press(table, "rules", "sandmen", ("sandman", 1))
    return table


def stored(table):
    table.restart()
    return [(it.outfit.hat, it.little, it.finished("memory")) for it in table.kiosk.lobby.sandmen.made]


def test_his_page_has_no_figure_but_the_games_that_he_has_finished(table):
    check_layout(table)
    assert {word for word in table.words().split() if word.isdigit()} == {"0", "17"}


def test_he_can_be_marked_as_little(table):
    press(table, "little")
    assert stored(table) == [(0, False, 0), (1, True, 17)]


@pytest.mark.parametrize(("deed", "left"), [("afresh", [(1, False, 0)]), ("remove", [])])
def test_starting_afresh_and_removing_ask_twice(table, deed, left):
    press(table, deed, deed, deed)
    check_layout(table)
    assert table.kiosk.lobby.sandmen.at(1).finished("memory") == 17
    press(table, "yes")
    assert stored(table) == [(0, False, 0), *left]


def test_a_whole_class_is_on_one_page(table):
    for number in range(2, 24):
        table.kiosk.lobby.sandmen.make(Outfit(number % 8, number // 8, 0), 0, little=True)
    press(table, "back")
    check_layout(table)
    assert sum(key[0] == "sandman" for key in table.layout.targets) == 24


def test_fair_play_is_among_the_rules(table):
    press(table, "rules", "next", "fair_play")
    assert not table.kiosk.live.settings.table.fair_play
