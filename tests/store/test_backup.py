"""Backups: made whole, distrusted when read, and restored all at once."""

import gzip
import json
import shutil
import sqlite3
import tracemalloc
from base64 import b64encode
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from moontable.app.history import history
from moontable.service.backup import file_format, finding
from moontable.service.backup.file_format import BackupError
from moontable.service.backup.parts import LeftOut
from moontable.service.backup.restoring import CheckedBackup
from moontable.store import StoreError, tables
from moontable.voice.recordings import installed, wav
from tests.store.games import (
    MEMORY,
    RALLY,
    back_up,
    checked,
    clips_in,
    database_in,
    put_clip,
    read,
    restore,
)

FORMAT_1 = Path(__file__).parent / "format-1"
FIRST = {"moontable backup": 1, "stars": 3, "facts": {}}
GAME = {"lineup": "{}", "moves": ["{}"], "state": "finished"}
CLIP = {"recording": "de/fits", "samples": "AQI="}


def packed(*records):
    return gzip.compress("\n".join(map(json.dumps, records)).encode())


@pytest.fixture
def made_up(tmp_path):
    def made_up(data):
        (path := tmp_path / "made-up.backup").write_bytes(data)
        return path

    return made_up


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
    back_up(store, path := tmp_path / "theirs.backup")
    return path


@pytest.fixture
def ours(start, played):
    store = start()
    store.remember("sky", [2])
    store.remember("bests", {"comet.1": 4})
    store.remember("play time", [2])
    return store


OLD, NEW = (1, MEMORY.saved(5), [2], [2]), (2, MEMORY.saved(3), [1], [2])


def test_a_backup_holds_only_the_familys_facts(theirs):
    assert json.loads(gzip.decompress(theirs.read_bytes()).splitlines()[0])["facts"] == {"sky": "[1]"}


def test_it_restores_on_another_table_which_plays_on(ours, theirs, start, tmp_path):
    restore(ours, theirs)
    assert (state(ours), ours.recall("bests")) == (NEW, None)
    MEMORY.go_on(ours, 3)
    ours.close()
    assert state(start()) == (3, None, [1], [2])
    assert list(history(tmp_path)) == [RALLY.result, RALLY.result, MEMORY.result]


def test_what_is_replaced_can_be_restored(ours, theirs, tmp_path):
    restore(ours, theirs)
    restore(ours, finding.replaced(tmp_path)[1])
    assert state(ours) == OLD
    assert (list(history(tmp_path)), set(finding.replaced(tmp_path))) == ([RALLY.result], {1, 2})


def test_a_made_up_backup_cant_reach_the_limits(ours, start, made_up):
    restore(
        ours, made_up(packed(FIRST | {"facts": {"play time": "null", "wrong tries": "9", "setup": "true"}}))
    )
    ours.close()
    assert list(map(start().recall, ("play time", "wrong tries", "setup"))) == [[2], None, None]


def test_an_unfinished_game_that_wont_replay_is_not_offered(ours, made_up):
    restore(ours, made_up(packed(FIRST, GAME | {"state": "unfinished"})))
    assert state(ours) == (3, None, None, [2])


def test_a_power_cut_at_any_statement_leaves_the_old_or_the_new(ours, start, tmp_path, monkeypatch, made_up):
    data, cuts, replace_games = made_up(packed(FIRST, GAME)), [], tables.replace_games

    def cut(statement=""):
        cuts.append(shutil.copytree(tmp_path, tmp_path / f"cut-{len(cuts)}", ignore=only_the_tables))

    only_the_tables = shutil.ignore_patterns("cut-*")

    def traced(database, *rest):
        database.set_trace_callback(cut)
        replace_games(database, *rest)

    monkeypatch.setattr(tables, "replace_games", traced)
    ours.restore(checked(ours, data)).result()
    cut()
    assert [state(start(folder)) for folder in cuts] == [OLD] * (len(cuts) - 2) + [(3, None, None, [2])] * 2
    assert len(cuts) > 5
    assert read(finding.replaced(cuts[0])[1])[0].stars == 1


def test_a_disk_that_fills_midway_loses_nothing(ours, theirs, start, monkeypatch):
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


BAD_NAMES = (
    "../fits",
    "/fits",
    "de/../../fits",
    "de/de/fits",
    "de\\fits",
    "fits\n",
    "fits\0",
    "",
    "f" * 300,
    3,
)
BAD_SAMPLES = ("", "AQ==", "A!QI=", "é", 3, b64encode(bytes(wav.LONGEST_BYTES + 2)).decode())


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", file_format.DAMAGED),
        (b"SQLite format 3\0", file_format.DAMAGED),
        (gzip.compress(b"\xff a holiday"), file_format.DAMAGED),
        (gzip.compress(b"[" * 100_000), file_format.DAMAGED),
        (packed([]), file_format.DAMAGED),
        (packed(FIRST | {"moontable backup": 0}), file_format.DAMAGED),
        (packed({"moontable backup": file_format.FORMAT + 1}), file_format.NEWER),
        (packed(FIRST | {"stars": -1}), file_format.DAMAGED),
        (packed(FIRST | {"stars": 10**30}), file_format.DAMAGED),
        (packed(FIRST | {"facts": {"sky": 3}}), file_format.DAMAGED),
        (packed(FIRST | {"facts": {"sky": "[" * 200 + "]" * 200}}), file_format.DAMAGED),
        (packed(FIRST, GAME | {"moves": [1]}), file_format.DAMAGED),
        (packed(FIRST, GAME | {"lineup": "\ud800"}), file_format.DAMAGED),
        (packed(FIRST, GAME | {"state": []}), file_format.DAMAGED),
        (packed(FIRST, GAME)[:-4], file_format.DAMAGED),
        (
            packed(FIRST, GAME | {"moves": [{}] * (file_format.MOST_VALUES_IN_A_LINE // 4)}),
            file_format.TOO_BIG,
        ),
        (packed(FIRST, CLIP, CLIP), file_format.DAMAGED),
        (packed(FIRST, GAME, CLIP), file_format.DAMAGED),
        (packed(FIRST, CLIP, {"sandman": 1}, GAME), file_format.DAMAGED),
        (packed(FIRST, {"lineup": "{}"}), file_format.DAMAGED),
        (packed(FIRST, {"recording": "fits"}), file_format.DAMAGED),
        *((packed(FIRST, CLIP | {"recording": name}), file_format.DAMAGED) for name in BAD_NAMES),
        *((packed(FIRST, CLIP | {"samples": samples}), file_format.DAMAGED) for samples in BAD_SAMPLES),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else str(value)[15:30],
)
def test_a_bad_backup_is_refused(data, message, made_up):
    with pytest.raises(BackupError) as refusal:
        read(made_up(data))
    assert refusal.value.message == message


def test_a_line_has_a_limit(made_up, monkeypatch):
    monkeypatch.setattr(file_format, "LONGEST_LINE_BYTES", 100)
    with pytest.raises(BackupError, match="too big"):
        read(made_up(packed(FIRST, GAME | {"lineup": " " * 100})))


def test_one_that_outgrows_the_disk_is_refused_there_and_then(made_up):
    bomb, steps = packed(FIRST) + gzip.compress(b"\n" * file_format.CHUNK_BYTES) * 1000, []
    with pytest.raises(BackupError, match="too big"):
        CheckedBackup(made_up(bomb), None, 3 * file_format.CHUNK_BYTES, lambda: steps.append(1))
    assert len(steps) == 4


def test_no_damage_passes_for_another_backup(theirs, made_up):
    rng, whole = Random(0), read(theirs)
    for _ in range(100):
        spoilt = bytearray(theirs.read_bytes())
        spoilt[rng.randrange(len(spoilt))] ^= 1 << rng.randrange(8)
        try:
            found = read(made_up(spoilt))
        except BackupError:
            continue
        assert found == whole


def test_a_backup_of_the_first_format_loads_whole_and_leaves_the_recordings(ours, tmp_path):
    """A `replaced-N.backup` of that format has the very same bytes."""
    mine = put_clip(tmp_path, "fits.wav", b"mine").read_bytes()
    assert len(read(FORMAT_1 / "games.backup")[2]) == 7
    restore(ours, FORMAT_1 / "games.backup")
    assert [game.line() for game in history(tmp_path)] == (
        FORMAT_1 / "history.jsonl"
    ).read_text().splitlines()
    assert (ours.finished_count, len(ours.unfinished.moves)) == (5, 8)
    assert (ours.recall("sky")[::2], ours.recall("bests"), ours.recall("next story")) == (
        [3, 1],
        {"comet.1": 4},
        2,
    )
    assert clips_in(tmp_path / "moontable-voice") == {"fits.wav": mine}


def test_a_hundred_thousand_and_one_games_load_from_the_first_format(made_up):
    """Which a restore would keep, though that release couldn't read them."""
    games = gzip.compress(f"\n{json.dumps(GAME)}".encode() * 100_001)
    assert len(read(made_up(packed(FIRST) + games))[2]) == 100_001


def test_a_very_long_game_a_big_fact_and_millions_of_stars_fit(played, start, sql, tmp_path):
    move = '{"move":"flip","place":13}'
    with closing(sqlite3.connect(database_in(played))) as database, database:
        tables.replace_games(database, [tables.GameRows("{}", (move,) * 50_000, "finished")], 5_000_000)
    (store := start()).remember("sky", sky := ["moon" * 300_000])
    path = tmp_path / "long.backup"
    assert back_up(store, path) == LeftOut()
    read(path)
    restore(other := start(tmp_path / "other"), path)
    back_up(other, path)
    assert (other.finished_count, other.recall("sky")) == (5_000_000, sky)
    assert read(path)[2] == [("{}", (move,) * 50_000, "finished")]


def test_what_a_restore_would_refuse_is_left_out_and_told(ours, tmp_path, monkeypatch):
    ours.remember("sky", ["moon" * 100])
    MEMORY.go_on(ours, 5)
    back_up(ours, path := tmp_path / "ours.backup")
    monkeypatch.setattr(file_format, "LONGEST_LINE_BYTES", longest := 2000)
    too_long = [line for line in gzip.decompress(path.read_bytes()).splitlines() if len(line) > longest]
    left_out = back_up(ours, path)
    assert (left_out.games, left_out.more) == (len(too_long), True)
    assert (read(path)[0].stars, len(read(path)[2])) == (2, 2 - len(too_long))
    assert too_long


def test_memory_doesnt_grow_with_the_store(played, start, tmp_path):
    rng, size = Random(0), 12_000_000
    with closing(sqlite3.connect(database_in(played))) as database, database:
        games = (tables.GameRows(rng.randbytes(size // 400).hex(), (), "finished") for _ in range(200))
        tables.replace_games(database, games, 200)
    store, path = start(), tmp_path / "big.backup"
    tracemalloc.start()
    try:
        back_up(store, path)
        restore(store, path)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < size / 2 < path.stat().st_size


def test_recordings_are_added_or_replaced_and_undoing_puts_them_as_they_were(ours, start, tmp_path):
    voice, other = tmp_path / "moontable-voice", tmp_path / "other"
    for name in ("fits.wav", "de/fits.wav", "join.wav"):
        put_clip(other, name, b"theirs" if name != "join.wav" else bytes(wav.LONGEST_BYTES))
    back_up(start(other), path := tmp_path / "other.backup")
    for name in ("fits.wav", "fr/goodnight.wav"):
        put_clip(tmp_path, name, b"mine")
    mine, theirs = clips_in(voice), clips_in(other / "moontable-voice")
    assert restore(ours, path).recordings == 3
    assert clips_in(voice) == mine | theirs
    assert clips_in(tmp_path / installed.REPLACED) == {"fits.1.wav": mine["fits.wav"]}
    restore(ours, finding.replaced(tmp_path)[1])
    assert clips_in(voice) == mine
    restore(ours, finding.replaced(tmp_path)[2])
    assert clips_in(voice) == mine | theirs


def test_a_later_releases_recordings_are_counted_and_not_installed(ours, made_up, tmp_path):
    later = (CLIP | {"recording": name} for name in ("new-clip", "zz/fits"))
    restored = restore(ours, made_up(packed(FIRST, CLIP, *later)))
    assert (restored.recordings, restored.unknown_recordings) == (1, 2)
    assert set(clips_in(tmp_path / "moontable-voice")) == {"de/fits.wav"}


def test_a_disk_that_fills_among_the_recordings_loses_nothing(ours, made_up, tmp_path, monkeypatch):
    def full(file, samples):
        raise OSError("No space left on device")

    mine = put_clip(tmp_path, "de/fits.wav", b"mine").read_bytes()
    monkeypatch.setattr("wave.Wave_write.writeframes", full)
    with pytest.raises(StoreError):
        restore(ours, made_up(packed(FIRST, CLIP, GAME)))
    assert (state(ours), list(history(tmp_path))) == (OLD, [RALLY.result])
    assert clips_in(tmp_path / "moontable-voice") == {"de/fits.wav": mine}
