"""Damaged, newer, full and read-only: the table plays on, and nothing is deleted."""

import shutil
import sqlite3
from contextlib import closing
from random import Random

import pytest

from moontable.app.history import history
from moontable.store import StoreError, database_file, migrations
from moontable.store.disk import DAMAGED, MOST_SET_ASIDE, NEWER, UNSAVED
from tests.store.games import MEMORY, RALLY, contents, database_in

PAGE = 4096
NAME, WAL, SHM = (database_file.FILE_NAME + suffix for suffix in ("", "-wal", "-shm"))


def overwrite(path, offset, rubbish):
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(rubbish)


def assert_plays_on(store):
    stars = store.finished_count
    RALLY.begin(store)
    store.flush()
    MEMORY.begin(store, steps=2)
    store.remember("minutes", 13)
    store.close()
    assert (store.finished_count, store.unfinished) == (stars + 1, MEMORY.saved(2))
    assert store.recall("minutes") == 13


@pytest.mark.parametrize(
    "left",
    [
        {NAME: b"no database" * 500},
        {NAME: b"no database" * 500, WAL: b"its log" * 100},
        {NAME: b"no database" * 500, WAL: b"its log" * 100, SHM: None},
        {NAME: b"", WAL: b"its log" * 100},
        {WAL: b"its log" * 100},
    ],
)
def test_a_damaged_database_is_set_aside_whole_beside_any_earlier_one(tmp_path, start, left):
    for number in (1, 2):
        database_in(tmp_path).unlink(missing_ok=True)
        for name, rubbish in left.items():
            (tmp_path / name).write_bytes(b"its index" if name == SHM else rubbish)
        store = start()
        assert_plays_on(store)
        assert store.faults == (DAMAGED,)
        assert contents(tmp_path / f"damaged-{number}") == contents(tmp_path / "damaged-1") == left
    assert (start().faults, start().unfinished) == ((), MEMORY.saved(2))


@pytest.mark.parametrize(
    "spoil",
    ["PRAGMA user_version = 0", "DROP TABLE facts", "DELETE FROM tally", "UPDATE tally SET finished = 'x'"],
)
def test_a_database_of_the_wrong_shape_is_damaged(played, start, sql, spoil):
    sql(spoil)
    before = contents(played)
    assert start().faults == (DAMAGED,)
    assert contents(played / "damaged-1") == before


def test_stars_and_facts_that_can_be_read_are_rescued(played, start, sql):
    [(page,)] = sql("SELECT rootpage FROM sqlite_master WHERE name = 'moves'")
    overwrite(database_in(played), (page - 1) * PAGE, b"\xff" * PAGE)
    rescuer, store = start(), start()
    assert (store.finished_count, store.recall("minutes"), store.unfinished) == (1, 12, None)
    assert_plays_on(rescuer)
    assert (rescuer.faults, start().finished_count) == ((DAMAGED,), 2)


@pytest.mark.parametrize("steps", [6, 7])
def test_damage_met_later_keeps_the_wal_and_carries_the_game_over(played, start, steps):
    store = start()
    MEMORY.go_on(store, 5, 6)
    store.flush()
    with closing(sqlite3.connect(database_in(played), isolation_level=None)) as other:
        other.execute("ALTER TABLE facts RENAME TO spoilt")
    before = contents(played)
    MEMORY.go_on(store, 6, steps)
    store.remember("volume", 3)
    store.close()
    assert store.faults == (DAMAGED,)
    aside = contents(played / "damaged-1")
    assert (aside[NAME], aside[WAL]) == (before[NAME], before[WAL])
    again = start()
    assert (again.unfinished, again.finished_count, again.faults) == (MEMORY.saved(steps), 1, ())
    assert (again.recall("minutes"), again.recall("volume")) == (12, 3)


def test_one_wrong_letter_in_a_table_is_damage(played, start):
    database = database_in(played)
    database.write_bytes(database.read_bytes().replace(b"id INTEGER", b"id INTEGEX"))
    assert start().faults == (DAMAGED,)


def test_a_game_that_does_not_read_back_is_saved_afresh(played, start, sql):
    store = start()
    sql("UPDATE moves SET move = CAST(x'ff' AS TEXT) WHERE game = 2 AND number = 1")
    MEMORY.go_on(store, 5, 6)
    store.close()
    assert (store.faults, start().unfinished) == ((DAMAGED,), MEMORY.saved(6))


def test_a_disk_that_spoils_every_database_does_not_fill_with_them(tmp_path, start, sql):
    store = start()
    for minutes in range(MOST_SET_ASIDE + 3):
        store.remember("minutes", minutes)
        store.flush()
        sql("DROP TABLE IF EXISTS facts")
    assert store.faults == (DAMAGED, UNSAVED)
    assert len(list(tmp_path.glob("damaged-*"))) == MOST_SET_ASIDE


def test_rubbish_anywhere_in_the_file_stops_nothing(played, start):
    rng, sound = Random(0), database_in(played).read_bytes()
    used = [offset for offset, byte in enumerate(sound) if byte]
    for attempt in range(40):
        (folder := played / str(attempt)).mkdir()
        database_in(folder).write_bytes(sound)
        overwrite(database_in(folder), rng.choice(used), rng.randbytes(rng.choice([1, 8, 300])))
        try:
            complaint = f"{len(list(history(folder)))} games"
        except StoreError as error:
            complaint = str(error)
        assert len(complaint.splitlines()) == 1
        assert_plays_on(start(folder))


@pytest.mark.parametrize("names", [[NAME], [NAME, WAL], [NAME, WAL, SHM]])
def test_a_newer_database_is_left_byte_for_byte(played, start, names):
    (folder := played / "newer").mkdir()
    with closing(sqlite3.connect(database_in(played))) as newer:
        newer.execute(f"PRAGMA user_version = {migrations.newest() + 1}")
        if WAL not in names:
            newer.execute("PRAGMA wal_checkpoint")
        for name in names:
            shutil.copy(played / name, folder)
    before = contents(folder)
    store = start(folder)
    assert_plays_on(store)
    with pytest.raises(StoreError, match="is from a newer Moontable"):
        list(history(folder))
    assert (store.faults, contents(folder)) == ((NEWER,), before)


@pytest.mark.parametrize("limit", ["query_only = 1", "max_page_count = 1"], ids=["read-only", "full"])
def test_play_goes_on_unsaved_and_catches_up_when_the_disk_is_mended(
    played, start, monkeypatch, caplog, limit
):
    connect = database_file.connect

    def limited(*arguments):
        database = connect(*arguments)
        database.execute(f"PRAGMA {limit}")
        return database

    monkeypatch.setattr(database_file, "connect", limited)
    store = start()
    store.remember("needs a new page", "z" * PAGE)
    MEMORY.go_on(store, 5)
    store.flush()
    RALLY.begin(store, steps=4)
    store.flush()
    assert (store.faults, store.finished_count, store.unfinished) == ((UNSAVED,), 2, RALLY.saved(4))
    assert len(caplog.records) == 1
    assert start().unfinished == MEMORY.saved(5)

    monkeypatch.undo()
    RALLY.go_on(store, 4, 5)
    store.close()
    assert (store.faults, start().unfinished) == ((), RALLY.saved(5))
    assert list(history(played)) == [RALLY.result, MEMORY.result]


@pytest.mark.parametrize("folder", ["file", "file/below", "nul\0", "long" * 100])
def test_a_folder_that_cannot_be_made_is_reported_at_once(tmp_path, start, folder):
    (tmp_path / "file").write_text("mine")
    store = start(tmp_path / folder)
    assert store.faults == (UNSAVED,)
    assert_plays_on(store)
    assert contents(tmp_path) == {"file": b"mine"}
