import shutil
from pathlib import Path

import pytest

from moontable.app.history import history
from moontable.games.common.buzzing.options import BuzzOptions
from moontable.rules.rally import Restart
from moontable.store import StoreError
from tests.store.games import MEMORY, RALLY, contents, database_in

FORMAT_1 = Path(__file__).parent / "format-1"


def test_no_database_yields_nothing_and_creates_nothing(tmp_path):
    assert list(history(tmp_path)) == list(history(tmp_path / "absent")) == []
    assert list(tmp_path.iterdir()) == []


def test_it_lists_finished_games_oldest_first_and_changes_nothing(played, start, monkeypatch):
    monkeypatch.setattr("moontable.app.history.BATCH_SIZE", 2)
    store = start()
    for script in (MEMORY, MEMORY, RALLY, MEMORY):
        script.begin(store)
    store.flush()
    expected = [script.result for script in (RALLY, MEMORY, MEMORY, RALLY, MEMORY)]
    assert list(history(played)) == expected, "while the table runs"
    store.close()
    before = contents(played)
    assert list(history(played)) == expected
    assert contents(played) == before


@pytest.mark.parametrize("name", ["a b?c#d%20", "née"])
def test_any_folder_name_will_do(tmp_path, start, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    store = start(Path(name))
    RALLY.begin(store)
    store.close()
    assert list(history(Path(name))) == [RALLY.result]


def test_a_damaged_database_gets_one_line_and_stays_where_it_is(tmp_path):
    database_in(tmp_path).write_bytes(b"rubbish" * 100)
    with pytest.raises(StoreError, match=r"moontable.sqlite3 is damaged: file is not a database$"):
        list(history(tmp_path))
    assert list(tmp_path.iterdir()) == [database_in(tmp_path)]


def test_a_file_for_a_folder_gets_one_line(played):
    with pytest.raises(StoreError, match=r"can't be used: Not a directory$"):
        list(history(database_in(played)))


def test_a_spoilt_game_hides_none_of_the_others(played, start, sql):
    store = start()
    MEMORY.go_on(store, 5)
    store.close()
    sql("DELETE FROM moves WHERE game = 1 AND number > 3")
    games = history(played)
    assert next(games) == MEMORY.result
    with pytest.raises(StoreError, match=r"1 of its games won't replay, first game 1$"):
        next(games)


def test_the_first_format_still_opens(tmp_path, start):
    """The fixture stands for the disks in families' tables. Never make it again: add one for a new format."""
    shutil.copy(database_in(FORMAT_1), tmp_path)
    lines = (FORMAT_1 / "history.jsonl").read_text().splitlines()
    assert [result.line() for result in history(tmp_path)] == lines
    store = start()
    assert (store.faults, store.finished_count, store.recall("example")) == ((), 5, {"seconds": 754.5})
    lineup, moves = store.unfinished
    assert (lineup.game, len(moves)) == ("rally", 8)
    assert lineup.options == BuzzOptions(claim_seconds=2.5, style="beam")
    assert [(p.seat, p.little, p.bot) for p in lineup.players] == [
        (4, True, None),
        (0, False, None),
        (2, False, "sharp"),
    ]
    store.record([Restart()])
    store.close()
    assert start().unfinished.moves == (*moves, Restart())
