"""Backups: made whole, distrusted when read, and restored all at once."""

import gzip
import json
import shutil
import sqlite3
from random import Random

import pytest

from moontable.store import StoreError, backup, files, history, tables
from moontable.store.backup import BackupError
from tests.store.games import MEMORY, RALLY, database_in

FIRST = {"moontable backup": 1, "stars": 3, "facts": {}}
GAME = {"lineup": "{}", "moves": ["{}"], "state": "finished"}


def packed(*records):
    return gzip.compress("\n".join(map(json.dumps, records)).encode())


def read(data):
    return backup.summary_of(data), list(backup.games_of(data))


def restore(store, data):
    (answer := store.restore(data)).exception()
    assert store.finish_restore() == (answer.exception() is None)
    answer.result()


def state(store):
    return store.finished_count, store.unfinished, store.recall("sky"), store.recall("play time")


@pytest.fixture
def theirs(start, tmp_path):
    """Another table's backup."""
    store = start(tmp_path / "theirs")
    RALLY.begin(store)
    RALLY.begin(store)
    MEMORY.begin(store, steps=3)
    for name in ("sky", "play time", "wrong tries", "setup"):
        store.remember(name, [1])
    return store.back_up().result()


@pytest.fixture
def ours(start, played):
    store = start()
    store.remember("sky", [2])
    store.remember("bests", {"comet.1": 4})
    store.remember("play time", [2])
    return store


OLD, NEW = (1, MEMORY.saved(5), [2], [2]), (2, MEMORY.saved(3), [1], [2])


def test_a_backup_holds_only_the_familys_facts(theirs):
    assert json.loads(gzip.decompress(theirs).splitlines()[0])["facts"] == {"sky": "[1]"}


def test_it_restores_on_another_table_which_plays_on(ours, theirs, start, tmp_path):
    restore(ours, theirs)
    assert (state(ours), ours.recall("bests")) == (NEW, None)
    MEMORY.go_on(ours, 3)
    ours.close()
    assert state(start()) == (3, None, [1], [2])
    assert list(history(tmp_path)) == [RALLY.result, RALLY.result, MEMORY.result]


def test_what_is_replaced_can_be_restored(ours, theirs, tmp_path):
    restore(ours, theirs)
    restore(ours, files.replaced(tmp_path)[1].read_bytes())
    assert state(ours) == OLD
    assert (list(history(tmp_path)), set(files.replaced(tmp_path))) == ([RALLY.result], {1, 2})


def test_a_made_up_backup_cant_reach_the_limits(ours, start):
    restore(ours, packed(FIRST | {"facts": {"play time": "null", "wrong tries": "9", "setup": "true"}}))
    ours.close()
    assert list(map(start().recall, ("play time", "wrong tries", "setup"))) == [[2], None, None]


def test_an_unfinished_game_that_wont_replay_is_not_offered(ours):
    restore(ours, packed(FIRST, GAME | {"state": "unfinished"}))
    assert state(ours) == (3, None, None, [2])


def test_a_power_cut_at_any_statement_leaves_the_old_or_the_new(ours, start, tmp_path, monkeypatch):
    data, cuts, replace_games = packed(FIRST, GAME), [], tables.replace_games

    def cut(statement=""):
        cuts.append(shutil.copytree(tmp_path, tmp_path / f"cut-{len(cuts)}", ignore=only_the_tables))

    only_the_tables = shutil.ignore_patterns("cut-*")

    def traced(database, *rest):
        database.set_trace_callback(cut)
        replace_games(database, *rest)

    monkeypatch.setattr(tables, "replace_games", traced)
    ours.restore(data).result()
    cut()
    assert [state(start(folder)) for folder in cuts] == [OLD] * (len(cuts) - 1) + [(3, None, None, [2])]
    assert len(cuts) > 5
    assert read(files.replaced(cuts[0])[1].read_bytes())[0].stars == 1


def test_a_card_that_fills_midway_loses_nothing(ours, theirs, start, monkeypatch):
    def full(database, changed):
        raise sqlite3.OperationalError("database or disk is full")

    ours.flush()
    with monkeypatch.context() as patch:
        patch.setattr(tables, "write_facts", full)
        with pytest.raises(StoreError):
            restore(ours, theirs)
    MEMORY.go_on(ours, 5, 6)
    ours.close()
    assert state(start()) == (1, MEMORY.saved(6), [2], [2])


def test_a_damaged_database_is_set_aside_for_the_backup(played, theirs, start):
    store = start()
    database_in(played).write_bytes(b"rubbish" * 1000)
    restore(store, theirs)
    store.close()
    assert (start().finished_count, start().recall("minutes")) == (2, 12)
    assert database_in(played / "damaged-1").read_bytes().startswith(b"rubbish")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", backup.DAMAGED),
        (b"SQLite format 3\0", backup.DAMAGED),
        (gzip.compress(b"\xff a holiday"), backup.DAMAGED),
        (gzip.compress(b"[" * 100_000), backup.DAMAGED),
        (packed([]), backup.DAMAGED),
        (packed(FIRST | {"moontable backup": 0}), backup.DAMAGED),
        (packed({"moontable backup": 2}), backup.NEWER),
        (packed(FIRST | {"stars": -1}), backup.DAMAGED),
        (packed(FIRST | {"stars": 10**30}), backup.DAMAGED),
        (packed(FIRST | {"facts": {"sky": 3}}), backup.DAMAGED),
        (packed(FIRST | {"facts": {"sky": "[" * 200 + "]" * 200}}), backup.DAMAGED),
        (packed(FIRST, GAME | {"moves": [1]}), backup.DAMAGED),
        (packed(FIRST, GAME | {"lineup": "\ud800"}), backup.DAMAGED),
        (packed(FIRST, GAME | {"state": []}), backup.DAMAGED),
        (packed(FIRST, GAME)[:-4], backup.DAMAGED),
        (packed(FIRST, GAME | {"lineup": " " * backup.LONGEST_LINE_BYTES}), backup.TOO_BIG),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else str(value)[15:30],
)
def test_a_bad_backup_is_refused(data, message):
    with pytest.raises(BackupError) as refusal:
        read(data)
    assert refusal.value.message == message


@pytest.mark.parametrize("limit", ["LARGEST_BYTES", "LARGEST_UNPACKED_BYTES", "MOST_GAMES", "MOST_MOVES"])
def test_each_limit_holds(limit, monkeypatch):
    monkeypatch.setattr(backup, limit, 1)
    with pytest.raises(BackupError, match="too big"):
        read(packed(FIRST, GAME, GAME))


def test_no_damage_passes_for_another_backup(theirs):
    rng, whole = Random(0), read(theirs)
    for _ in range(100):
        spoilt = bytearray(theirs)
        spoilt[rng.randrange(len(spoilt))] ^= 1 << rng.randrange(8)
        try:
            found = read(bytes(spoilt))
        except BackupError:
            continue
        assert found == whole
