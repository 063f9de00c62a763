"""A release with a newer format opens what a family has stored, whole, whatever happens on the way."""

import errno
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest

from moontable.app.history import history
from moontable.store import migrations
from moontable.store.disk import DAMAGED, NOT_MIGRATED, UNSAVED
from tests.store import later_release
from tests.store.games import MEMORY, contents, database_in

FORMAT_1 = Path(__file__).parent / "format-1"
LINES = (FORMAT_1 / "history.jsonl").read_text().splitlines()
LATER = len(later_release.MIGRATIONS)


@pytest.fixture
def upgraded(monkeypatch):
    monkeypatch.setattr(migrations, "MIGRATIONS", later_release.MIGRATIONS)


def first_format(folder):
    folder.mkdir(exist_ok=True)
    shutil.copy(database_in(FORMAT_1), folder)
    return folder


def dump(path):
    with closing(sqlite3.connect(path)) as database:
        return migrations.version_of(database), list(database.iterdump())


def copy_in(folder, version=1):
    return folder / f"moontable.format-{version}.sqlite3"


def assert_whole(store, folder):
    assert (store.faults, store.finished_count, store.recall("sample")) == ((), 5, {"seconds": 754.5})
    assert (store.unfinished.lineup.game, len(store.unfinished.moves)) == ("rally", 8)
    assert [result.line() for result in history(folder)] == LINES


def test_an_older_database_is_read_as_it_lies_and_migrated_at_the_first_write(tmp_path, upgraded, start, sql):
    original, before = dump(database_in(first_format(tmp_path))), contents(tmp_path)
    store = start()
    assert_whole(store, tmp_path)
    assert contents(tmp_path) == before
    store.remember("upgraded", True)
    store.close()
    assert_whole(start(), tmp_path)
    assert (sql("PRAGMA user_version"), sql("SELECT DISTINCT note FROM games")) == (
        [(LATER,)],
        [("migrated",)],
    )
    assert dump(copy_in(tmp_path)) == original


def test_the_copy_has_the_moves_that_a_power_cut_left_in_the_wal(played, start, monkeypatch):
    writing, version = start(), migrations.newest()
    MEMORY.go_on(writing, 5, 7)
    writing.flush()
    cut = shutil.copytree(played, played / "cut")
    with monkeypatch.context() as patch:
        patch.setattr(migrations, "MIGRATIONS", later_release.MIGRATIONS)
        store = start(cut)
        MEMORY.go_on(store, 7)
        store.close()
        assert start(cut).finished_count == 2
    copy_in(cut, version).replace(database_in(cut))
    assert (start(cut).unfinished, start(cut).faults) == (MEMORY.saved(7), ())


def test_a_new_database_goes_through_every_migration(tmp_path, upgraded, start, sql):
    store = start()
    MEMORY.begin(store, steps=2)
    store.close()
    assert (start().unfinished, sql("PRAGMA user_version")) == (MEMORY.saved(2), [(LATER,)])
    assert list(tmp_path.glob("*format*")) == []


@pytest.fixture
def upgrader():
    command, pipe = [sys.executable, "-m", "tests.store.later_release"], subprocess.PIPE
    with subprocess.Popen(
        command, cwd=Path(__file__).parents[2], stdin=pipe, stdout=pipe, text=True
    ) as process:
        yield process


def test_a_kill_at_any_statement_leaves_the_old_format_or_the_new_and_loses_nothing(
    tmp_path, upgraded, start, upgrader
):
    original, versions = dump(database_in(first_format(tmp_path))), []
    for moment in count():
        folder = first_format(tmp_path / str(moment))
        print(moment, folder, file=upgrader.stdin, flush=True)
        status = int(upgrader.stdout.readline())
        left = dump(database_in(shutil.copytree(folder, tmp_path / f"left-{moment}")))
        versions.append(left[0])
        assert left == original or (left[0] == LATER and dump(copy_in(folder)) == original)
        store = start(folder)
        store.remember("upgraded", True)
        store.close()
        assert_whole(start(folder), folder)
        assert dump(copy_in(folder)) == original
        assert sum("'migrated'" in line for line in dump(database_in(folder))[1]) == 7, "it ran once"
        if status != -signal.SIGKILL:
            break
    assert (status, versions.count(1) > 10, versions.count(LATER) > 1) == (0, True, True)


@pytest.mark.parametrize("statement", ["DROP TABLE nothing", "INSERT INTO facts SELECT * FROM facts"])
def test_a_migration_that_fails_is_no_damage_and_changes_nothing(tmp_path, start, monkeypatch, statement):
    before = contents(first_format(tmp_path))
    monkeypatch.setattr(
        migrations, "MIGRATIONS", (*later_release.MIGRATIONS, lambda db: db.execute(statement))
    )
    store = start()
    assert (store.finished_count, store.recall("example")) == (5, {"seconds": 754.5})
    MEMORY.begin(store, steps=2)
    store.close()
    assert (store.faults, contents(tmp_path), list(tmp_path.glob("damaged*"))) == (
        (NOT_MIGRATED,),
        before,
        [],
    )


def test_damage_that_only_a_migration_meets_costs_no_star_and_no_fact(tmp_path, start, sql, monkeypatch):
    first_format(tmp_path)
    sql("CREATE TABLE old_games AS SELECT * FROM moves")
    [(page, size)] = sql(
        "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = 'old_games'"
    )
    with database_in(tmp_path).open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(bytes(size))

    def migration(database):
        if database.execute("SELECT 1 FROM sqlite_master WHERE name = 'old_games'").fetchone():
            database.execute("UPDATE old_games SET number = 0")

    monkeypatch.setattr(migrations, "MIGRATIONS", (*migrations.MIGRATIONS, migration))
    rescuer, store = start(), start()
    assert (rescuer.faults, store.faults) == ((DAMAGED,), ())
    assert (store.finished_count, store.recall("example"), len(store.unfinished.moves)) == (
        5,
        {"seconds": 754.5},
        8,
    )


def test_with_no_room_for_the_copy_the_migration_waits(tmp_path, upgraded, start, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    original, store = dump(database_in(first_format(tmp_path))), start()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        store.remember("upgraded", True)
        store.flush()
    assert (store.faults, store.finished_count, dump(database_in(tmp_path))) == ((UNSAVED,), 5, original)
    assert list(tmp_path.glob("*format*")) == []
    store.close()
    assert_whole(start(), tmp_path)
    assert start().recall("upgraded")


def test_the_first_migration_makes_the_tables_that_families_have(tmp_path):
    with closing(sqlite3.connect(tmp_path / "new")) as database:
        migrations.migrate(database, 1)
    tables = [
        [line for line in dump(path)[1] if line.startswith("CREATE")]
        for path in (tmp_path / "new", database_in(first_format(tmp_path)))
    ]
    assert tables[0] == tables[1]
