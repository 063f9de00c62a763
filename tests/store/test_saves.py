import sqlite3
import threading

import pytest

from moontable.app.history import history
from moontable.rules import IllegalMoveError
from moontable.rules.domino import Draw
from moontable.store import database_file, tables
from moontable.store.writer import MOST_WAITING_GAMES
from tests.store.games import MEMORY, RALLY, contents, database_in


def test_a_restart_offers_the_same_game_and_it_plays_on(played, start):
    store = start()
    assert (store.unfinished, store.finished_count, store.faults) == (MEMORY.saved(5), 1, ())
    MEMORY.go_on(store, 5)
    assert (store.unfinished, store.finished_count) == (None, 2)
    store.close()
    assert (start().unfinished, start().finished_count) == (None, 2)
    assert list(history(played)) == [RALLY.result, MEMORY.result]


def test_with_no_folder_the_answers_are_still_right(start):
    store = start(None)
    RALLY.begin(store)
    MEMORY.begin(store, steps=3)
    store.remember("minutes", 1)
    assert (store.unfinished, store.finished_count, store.recall("minutes")) == (MEMORY.saved(3), 1, 1)
    assert store.faults == ()


def test_a_game_that_was_left_for_another_stays_stored_but_is_not_offered(played, start, sql):
    store = start()
    RALLY.begin(store)
    store.close()
    assert start().unfinished is None
    assert sql("SELECT count(*) FROM moves WHERE game = 2") == [(len(MEMORY.moves(5)),)]


def test_a_game_that_is_set_aside_is_never_offered_and_loses_nothing(played, start, sql):
    store = start()
    store.set_aside()
    store.set_aside()
    assert store.unfinished is None
    store.close()
    assert (start().unfinished, start().finished_count) == (None, 1)
    assert sql("SELECT count(*) FROM moves WHERE game = 2") == [(len(MEMORY.moves(5)),)]


@pytest.mark.parametrize(
    "spoil",
    [
        """UPDATE moves SET move = '{"move":"flip","place":99}' WHERE game = 2 AND number = 3""",
        """UPDATE moves SET move = '{"move":"flip"}' WHERE game = 2""",
        "UPDATE moves SET move = x'ff00' WHERE game = 2",
        "DELETE FROM moves WHERE game = 2 AND number = 0",
        "UPDATE games SET lineup = '[]' WHERE id = 2",
        """UPDATE games SET lineup = replace(lineup, '"seat":4', '"seat":6')""",
        """UPDATE games SET lineup = replace(lineup, '"seat":4', '"seat":0')""",
    ],
)
def test_a_game_that_no_longer_replays_is_set_aside(played, start, sql, spoil):
    sql(spoil)
    moves = sql("SELECT * FROM moves")
    store = start()
    store.close()
    assert (store.unfinished, store.finished_count, store.faults) == (None, 1, ())
    assert sql("SELECT state FROM games") == [("finished",), ("set aside",)]
    assert sql("SELECT * FROM moves") == moves


def test_an_illegal_move_records_nothing(played, start):
    store = start()
    with pytest.raises(IllegalMoveError):
        store.record([*MEMORY.steps[5], Draw()])
    store.close()
    assert store.unfinished == start().unfinished == MEMORY.saved(5)


def test_a_move_needs_a_game(start):
    with pytest.raises(ValueError, match="no current game"):
        start().record([Draw()])


def test_facts_outlive_a_restart_and_cannot_be_changed_from_outside(start):
    store, value = start(), {"seconds": [1.5, None], "née": True}
    store.remember("time", value)
    value["seconds"].clear()
    store.recall("time").clear()
    store.close()
    assert store.recall("time") == start().recall("time") == {"seconds": [1.5, None], "née": True}
    assert store.recall("unknown") is None


@pytest.mark.parametrize("rubbish", ["{", b"\xff"])
def test_a_spoilt_fact_is_forgotten(played, start, sql, rubbish):
    sql("UPDATE facts SET value = ?", rubbish)
    assert start().recall("minutes") is None


def test_an_idle_table_writes_nothing(played, start):
    before, folder_changed = contents(played), played.stat().st_mtime_ns
    store = start()
    store.remember("minutes", 12)
    store.remember("unknown", None)
    store.record([])
    store.flush()
    store.close()
    assert (contents(played), played.stat().st_mtime_ns) == (before, folder_changed)


def test_every_commit_is_synced(tmp_path):
    database = database_file.connect(database_in(tmp_path), finished=0)
    settings = [database.execute(f"PRAGMA {name}").fetchone() for name in ("journal_mode", "synchronous")]
    database.close()
    assert settings == [("wal",), (2,)]


def test_a_stalled_disk_holds_up_no_move_and_the_queue_is_bounded(start, sql, monkeypatch):
    stalled, released, write_facts = threading.Event(), threading.Event(), tables.write_facts

    def stall(*arguments):
        stalled.set()
        assert released.wait(30)
        write_facts(*arguments)

    monkeypatch.setattr(tables, "write_facts", stall)
    store = start()
    store.remember("minutes", 0)
    assert stalled.wait(30)
    for minutes in range(3 * MOST_WAITING_GAMES):
        store.begin(RALLY.lineup)
        store.remember("minutes", minutes)
    MEMORY.begin(store, steps=5)
    released.set()
    store.close()
    assert sql("SELECT count(*) FROM games") == [(MOST_WAITING_GAMES,)]
    assert (start().unfinished, start().recall("minutes")) == (MEMORY.saved(5), minutes)


def test_two_tables_on_one_folder_spoil_neither_game(played, start):
    one, other = start(), start()
    MEMORY.go_on(one, 5, 7)
    one.flush()
    MEMORY.go_on(other, 5)
    other.close()
    MEMORY.go_on(one, 7)
    one.close()
    assert list(history(played)) == [RALLY.result, MEMORY.result, MEMORY.result]
    assert start().finished_count == 3


def test_opening_does_no_more_work_with_ten_thousand_games(played, start, sql, monkeypatch):
    connect, steps = sqlite3.connect, []

    def counting(*arguments, **options):
        database = connect(*arguments, **options)
        database.set_progress_handler(lambda: steps.append(1), 1)
        return database

    def steps_to_open():
        steps.clear()
        with monkeypatch.context() as patch:
            patch.setattr(sqlite3, "connect", counting)
            assert start().unfinished == MEMORY.saved(5)
        return len(steps)

    few = steps_to_open()
    earlier = "WITH RECURSIVE old(id) AS (SELECT -1 UNION ALL SELECT id - 1 FROM old LIMIT 10000)"
    sql(f"{earlier} INSERT INTO games SELECT id, '', 'finished' FROM old")
    sql("INSERT INTO moves SELECT id, 0, '' FROM games WHERE id < 0")
    assert 0 < steps_to_open() <= few + 5
