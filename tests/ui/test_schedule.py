"""The timed changes that no whole game goes through. Each step of each test is checked."""

import pytest

from moontable.ui.layout import Layout
from tests.ui.schedule import check_schedule


@pytest.fixture
def watched(make_table):
    def make(settings):
        table = make_table(settings)
        table.after_step = lambda: check_schedule(table)
        return table

    return make


def test_a_layout_expires_at_the_first_moment_that_is_still_to_come():
    layout = Layout(now=10)
    layout.expire_at(14, 9, 10)
    layout.expire_at(12, 13)
    assert layout.expires_at == 12


def test_a_notice_and_a_dropped_hold_go_by_themselves(watched):
    table = watched("volum = 3\nvolume = 50")
    table.use("sign")
    table.touch(table.layout.targets["gear"].box.centre, seconds=1)
    table.wait(12)
    assert (table.words(), ("held", "gear", 0) in table.layout.poses) == ("", False)


def test_the_moon_falls_asleep_and_the_gate_counts_down(watched):
    table = watched("bedtime = 10:01 am\nwake = 11:00\npin = 2468")
    table.wait(62)
    table.use("home")  # from the last story
    table.wait(8)
    assert table.art("moon") == "bedtime/asleep"
    table.use("gear")
    for _ in range(3):
        table.type("1")
    table.wait(10)
    assert "0:05" in table.words()


def test_the_corners_clock_keeps_time(make_table):
    table = make_table("pin = 2468")
    table.use("gear")
    table.type("2468")
    table.wait(60)
    assert "10:01" in table.words()


def test_a_head_start_and_a_rest_after_a_missed_window_end_by_themselves(watched):
    table = watched("fair_play = no\n[seat5]\nlittle = yes")
    table.start("rally", 3)
    table.use(("half", 0))
    table.wait(3)
    table.slap(2)
    table.wait(7)
    assert table.art(("figure", 2)) == "sandman/3-doze"
    table.wait(2)
    assert table.art(("figure", 2)) == "sandman/3-search"
