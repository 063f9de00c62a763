import logging
import sqlite3
from contextlib import closing

import pytest

from moontable.app.storage import open_store
from moontable.scenes.home import HomeScene
from moontable.stage.geometry import CENTRE
from moontable.store import migrations
from tests.parents.update.helpers import SlowAnswer, run_trial, settle


@pytest.fixture
def database(tmp_path, caplog):
    """As the old system left it."""
    caplog.set_level(logging.INFO)
    with closing(open_store(tmp_path / "state")) as store:
        store.remember("story told", True)
    return tmp_path / "state/moontable.sqlite3"


def format_of(database):
    with closing(sqlite3.connect(database)) as connection:
        return migrations.version_of(connection)


def why_given_up(table, root_helper, caplog):
    run_trial(table)
    assert root_helper.orders[-1] == ["give_up"]
    assert root_helper.orders.count(["give_up"]) == 1
    assert table.layout.targets == {}
    assert "going back" in table.words()
    [line] = [line for line in caplog.messages if line.startswith("The update is ")]
    return line.removeprefix("The update is given up: ")


def test_mashing_does_nothing_until_the_update_is_kept(make_card, root_helper, database, caplog):
    table = make_card("sleep_minutes = 0.1\n", on_trial=True)
    for seat in range(6):
        table.slap(seat, 0.5)
        table.touch(CENTRE.moved(300 * seat - 750, 200), 2)
    assert (table.scene.name, table.layout.targets, table.kiosk.sleep.asleep) == ("home", {}, False)
    assert (list(table.kiosk.lobby.children), table.speaker.said, root_helper.orders) == ([], [], [])
    table.pins.set(0, closed=True)
    run_trial(table, 7)
    table.pins.set(0, closed=False)
    assert (root_helper.orders, caplog.messages[-1]) == ([["keep"]], "The update is kept")
    assert table.kiosk.play_time.week[-1].minutes == 0
    table.use(("tile", "memory"))
    assert table.scene.name == "join"


def test_the_twenty_seconds_begin_at_the_first_frame(make_card, root_helper, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("moontable.app.frame_pacer.FramePacer.draw", lambda *_: False)
        table = make_card(on_trial=True)
        run_trial(table)
    run_trial(table, 19)
    assert root_helper.orders == []
    run_trial(table, 4)
    assert root_helper.orders == [["keep"]]


def test_at_bedtime_the_home_screen_is_tried_and_then_the_moon_sleeps(make_card, root_helper):
    table = make_card("bedtime = 19:00\n")
    table.kiosk.play_time.set_clock(table.kiosk.play_time.local_time().replace(hour=20))
    root_helper.set(on_trial=True)
    table.restart()
    run_trial(table, 15)
    assert (table.scene.name, table.kiosk.play_time.is_up) == ("home", True)
    run_trial(table, 9)
    assert table.scene.name == "bedtime"


def test_the_store_is_migrated_with_no_move_made(make_card, database, monkeypatch):
    before = format_of(database)
    monkeypatch.setattr(migrations, "MIGRATIONS", (*migrations.MIGRATIONS, lambda _: None))
    make_card(on_trial=True).kiosk.store.flush()
    assert format_of(database) == before + 1


@pytest.mark.parametrize("trouble", ["newer", "not be updated", "damaged", "can't be saved"])
def test_trouble_with_the_store_gives_it_up(make_card, root_helper, database, caplog, monkeypatch, trouble):
    if trouble == "newer":
        with closing(sqlite3.connect(database)) as connection:
            connection.execute("PRAGMA user_version = 99")
    elif trouble == "not be updated":
        monkeypatch.setattr(migrations, "MIGRATIONS", (*migrations.MIGRATIONS, lambda _: 1 / 0))
    elif trouble == "damaged":
        database.write_bytes(b"rubbish" * 999)
    else:
        monkeypatch.setattr(
            "moontable.store.database_file.connect", lambda path, _: path.iterdir().__next__()
        )
    assert trouble in why_given_up(make_card(on_trial=True), root_helper, caplog)
    assert ["keep"] not in root_helper.orders


@pytest.mark.parametrize(("text", "why"), [('{"version": 2}', "newer release"), ("{", "damaged")])
def test_changes_that_cannot_be_read_give_it_up(make_card, root_helper, database, caplog, text, why):
    database.with_name("corner.json").write_text(text)
    assert why in why_given_up(make_card(on_trial=True), root_helper, caplog)


@pytest.mark.parametrize("lines", [[{"refused": "failed"}], []], ids=["refused", "died"])
def test_it_is_given_up_if_the_root_helper_does_not_keep_it(make_card, root_helper, database, caplog, lines):
    root_helper.scripts["keep"] = lines
    assert "did not keep" in why_given_up(make_card(on_trial=True), root_helper, caplog)


def test_play_goes_on_if_only_the_root_helpers_answer_was_lost(make_card, root_helper):
    root_helper.scripts["keep"] = []
    table = make_card(on_trial=True)
    run_trial(table)
    root_helper.set(on_trial=False)
    run_trial(table, 2)
    assert "gear" in table.layout.targets


def test_nobody_plays_while_the_root_helper_is_at_work(make_card, root_helper):
    answer = root_helper.scripts["keep"] = SlowAnswer()
    table = make_card(on_trial=True)
    table.wait(30)
    assert table.layout.targets == {}
    answer.end({"done": ""})
    settle(table, 2)
    assert "gear" in table.layout.targets


@pytest.mark.parametrize("method", ["__init__", "arrange"])
def test_a_home_screen_that_raises_gives_it_up(make_card, root_helper, monkeypatch, method):
    table = make_card(errors=int(method == "arrange"))
    root_helper.set(on_trial=True)
    monkeypatch.setattr(HomeScene, method, lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        table.restart()
    assert root_helper.orders == [["give_up"]]


def test_a_picture_that_does_not_load_gives_it_up(make_card, root_helper, caplog):
    table = make_card(on_trial=True)
    table.screen.chip.forgiving = True
    table.screen.painter.textures["tile/lost"]
    assert "tile/lost" in why_given_up(table, root_helper, caplog)
