import pytest

from moontable import VERSION
from moontable.parents.erase import NOT_ERASED
from moontable.parents.restarting import READING_SECONDS
from moontable.service.update.news import DAMAGED
from tests.parents.update.helpers import enter, plug_in, press, settle

RETURNED = "The update to 1.3.0 didn't start, so the table went back to 1.2.0. Nothing was lost."


def test_a_return_is_a_problem_until_it_is_seen_in_the_corner(make_card, root_helper):
    table = make_card(news="returned", news_version="1.3.0")
    assert RETURNED in press(table, "sign")
    assert "Problems: 1" in press(enter(table), "help")
    assert root_helper.orders == []
    press(table, "problems")
    settle(table, 2)
    assert RETURNED in table.words()
    press(table, "back", "problems", "back", "done")
    assert (root_helper.orders, "sign" in table.layout.targets) == ([["heard"]], False)


@pytest.mark.parametrize("first_page", ["corner", "stick"])
def test_a_kept_update_is_told_once_with_no_warning(make_card, root_helper, first_page):
    if first_page == "stick":
        plug_in(root_helper, {})
    table = make_card(news="kept", news_version="1.2.0")
    assert "sign" not in table.layout.targets
    assert "The update worked. The table now has version 1.2.0." in enter(table).words()
    assert table.scene.name == first_page
    press(table, *["back"] * (first_page == "stick"), "done")
    assert "update worked" not in enter(table).words()
    assert root_helper.orders == [["heard"]]


def test_a_repair_is_told_under_help_and_offers_no_erasing(make_card):
    table = make_card(storage="repaired")
    assert table.kiosk.faults.notices == []
    assert "repaired it. Version 1.2.0" in press(enter(table), "help")
    assert "afresh" not in table.layout.targets


def test_damaged_storage_is_one_notice_and_is_erased_only_after_two_answers(make_card, root_helper, tmp_path):
    (tmp_path / "state").write_text("nothing can be saved in here")
    table = make_card(storage="damaged")
    table.kiosk.live.change("sound", "volume", 10)
    table.kiosk.store.flush()
    table.wait(2)
    assert table.kiosk.faults.notices == [DAMAGED]
    assert "Lost for good" in press(enter(table), "afresh")
    for _ in range(3):
        table.touch(table.layout.labels[-2].box.centre)
    press(table, "back", "afresh")
    assert ("erase-now" in table.layout.targets, root_helper.orders) == (False, [])
    root_helper.scripts["format"] = [{"refused": "not_now"}]
    press(table, "erase", "erase-now")
    table.wait(READING_SECONDS - 0.2)
    settle(table)
    assert root_helper.orders == [["format"]]
    assert str(NOT_ERASED) in table.words()


def test_the_report_gives_the_version_the_storage_and_the_news(make_card, root_helper):
    plug_in(root_helper, {})
    press(enter(make_card(storage="repaired", news="returned", news_version="1.3.0")), "save")
    lines = (root_helper.stick / "moontable-saves/1/report.txt").read_text().splitlines()
    assert lines[2:5] == [
        "moontable 1.2.0, from the card image",
        "Storage: repaired",
        "News of an update: returned 1.3.0",
    ]


def test_any_other_table_gives_the_packages_version(make_table, root_helper):
    plug_in(root_helper, {})
    table = enter(make_table("pin = 2468", stick=root_helper.stick))
    assert f"Version {VERSION}" in press(table, "save", "done", "help")
    assert f"moontable {VERSION}\n" in (root_helper.stick / "moontable-saves/1/report.txt").read_text()
