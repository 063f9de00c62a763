"""A backup saves all that can be read, and tells what couldn't be."""

import shutil
import sqlite3
from contextlib import closing
from random import Random

import pytest

from moontable.app.game_codec import encode_lineup, encode_move
from moontable.service.backup import finding
from moontable.service.backup.parts import LeftOut
from moontable.store import database_file, migrations, salvage, tables
from tests.store.games import MEMORY, RALLY, back_up, database_in, put_clip, read, restore

PAGE, SECTOR, COUNT = 4096, 512, 40
MOVES = tuple(map(encode_move, MEMORY.moves()[:40]))
GAMES = [
    tables.GameRows(encode_lineup(MEMORY.lineup) + " " * number, MOVES, tables.State.FINISHED)
    for number in range(COUNT)
]


@pytest.fixture
def old(tmp_path):
    with closing(database_file.connect(database_in(tmp_path), 0)) as database, database:
        database.execute("BEGIN")
        tables.replace_games(database, GAMES, COUNT)
        tables.write_facts(database, {"sky": "[3]"})
    return tmp_path


def spoil(folder, offset, rubbish):
    with database_in(folder).open("r+b") as file:
        file.seek(offset)
        file.write(rubbish)


def middle(folder):
    return database_in(folder).stat().st_size // PAGE // 2 * PAGE


def saved(path):
    (stars, facts), _, games = read(path)
    return stars, facts["sky"], games


@pytest.mark.parametrize("fill", [bytes, Random(0).randbytes], ids=["zeros", "rubbish"])
@pytest.mark.parametrize("sector", [0, 3, 7])
def test_a_bad_sector_in_any_page_costs_only_that_pages_games(old, start, fill, sector):
    sound, store, path = database_in(old).read_bytes(), start(), old / "games.backup"
    losses = []
    for page in range(5 * PAGE, len(sound), PAGE):  # after the schema and the four roots
        database_in(old).write_bytes(sound)
        spoil(old, page + sector * SECTOR, fill(SECTOR))
        left_out, (stars, sky, games) = back_up(store, path), saved(path)
        assert (stars, sky, left_out.games) == (COUNT, "[3]", COUNT - len(games))
        assert games == [game for game in GAMES if game in games]
        lineups, moves = (sound.count(mark, page, page + PAGE) for mark in (b'"players"', b'"move"'))
        assert left_out.games <= lineups + moves // len(MOVES) + 2  # and one that runs over either edge
        losses.append(left_out.games)
    assert max(losses) > 0


@pytest.mark.parametrize("page", range(5))
def test_stars_and_facts_outlive_the_pages_that_lead_to_everything(old, start, page):
    store = start()
    spoil(old, page * PAGE, bytes(PAGE))
    left_out, (stars, sky, games) = back_up(store, old / "games.backup"), saved(old / "games.backup")
    assert (stars, sky) == (COUNT, "[3]")
    assert (len(games), left_out.games, left_out.more) == [
        (0, 0, True), (0, COUNT, False), (0, COUNT, False), (COUNT, 0, False), (COUNT, 0, False)
    ][page]  # fmt: skip


@pytest.mark.parametrize(
    ("page", "stars", "sky"), [(3, COUNT, "null"), (4, 0, "[3]")], ids=["facts", "tally"]
)
def test_stars_or_facts_that_couldnt_be_read_are_told_and_cost_nothing_else(old, start, page, stars, sky):
    spoil(old, page * PAGE, bytes(PAGE))
    assert back_up(start(), old / "games.backup") == LeftOut(more=True)
    assert saved(old / "games.backup") == (stars, sky, GAMES)


def test_a_read_error_costs_only_its_game(old, start, monkeypatch):
    def failing(database, game_id, last, read=salvage._game):
        if game_id == 7:
            raise sqlite3.OperationalError("disk I/O error")
        return read(database, game_id, last)

    monkeypatch.setattr(salvage, "_game", failing)
    assert back_up(start(), old / "games.backup").games == 1
    assert saved(old / "games.backup") == (COUNT, "[3]", GAMES[:6] + GAMES[7:])


def test_games_that_were_set_aside_are_saved_until_a_restore_and_never_twice(old, start):
    spoil(old, database_in(old).read_bytes().rindex(b" " * (COUNT - 1)) // PAGE * PAGE, bytes(PAGE))
    RALLY.begin(first := start())
    first.close()
    store, path = start(), old / "games.backup"
    lost, (stars, sky, games) = back_up(store, path).games, saved(path)
    assert (stars, sky, games[:-1]) == (COUNT + 1, "[3]", GAMES[:-lost])
    assert 0 < lost < COUNT / 2
    assert restore(store, path).not_kept == LeftOut(games=lost)
    assert (back_up(store, path), saved(path)[2]) == (LeftOut(), games)
    assert [folder.name for folder in old.glob("damaged-*")] == ["damaged-1"]


def test_the_copy_for_undoing_follows_the_same_rule(old, start):
    back_up(store := start(), path := old / "games.backup")
    spoil(old, middle(old), bytes(PAGE))
    put_clip(old, "fits.wav", b"fast", rate=48_000)
    spoilt, not_kept = database_in(old).read_bytes(), restore(store, path).not_kept
    stars, sky, games = saved(finding.replaced(old)[1])
    assert (stars, sky, len(games), not_kept.recordings) == (
        COUNT,
        "[3]",
        COUNT - not_kept.games,
        ["fits.wav"],
    )
    assert COUNT / 2 < len(games) < COUNT
    assert database_in(old / "damaged-1").read_bytes() == spoilt
    assert (back_up(store, path).games, saved(path)[2]) == (0, GAMES)


def test_a_store_that_isnt_saving_backs_up_what_it_has_read(old, start, monkeypatch):
    monkeypatch.setattr(
        migrations, "MIGRATIONS", (*migrations.MIGRATIONS, lambda db: db.execute("DROP TABLE no"))
    )
    RALLY.begin(store := start())
    MEMORY.begin(store, steps=2)
    assert (store.saving, back_up(store, old / "games.backup")) == (False, LeftOut(games=1))
    stars, sky, games = saved(old / "games.backup")
    assert (stars, sky, games[:-1], len(games[-1].moves)) == (COUNT + 1, "[3]", GAMES, len(MEMORY.moves(2)))


def test_games_that_a_full_disk_hasnt_taken_are_saved(old, start, monkeypatch):
    def full(*_):
        raise sqlite3.OperationalError("database or disk is full")

    monkeypatch.setattr(database_file, "connect", full)
    RALLY.begin(store := start())
    assert back_up(store, old / "games.backup") == LeftOut()
    stars, _, games = saved(old / "games.backup")
    assert (stars, games[:-1], len(games[-1].moves)) == (COUNT + 1, GAMES, len(RALLY.moves()))


def test_unreadable_recordings_are_named_and_the_rest_are_saved(old, start):
    whole = put_clip(old, "fits.wav", b"soundsound")
    whole.with_name("join.wav").write_bytes(whole.read_bytes()[:-2])
    whole.with_name("sky.wav").write_bytes(bytes(SECTOR))
    whole.with_name("won.wav").mkdir()
    shutil.copy(whole, whole.with_name("de"))
    shutil.copy(whole, whole.with_name("fits.wav.new"))
    assert back_up(start(), old / "games.backup").recordings == ["de", "join.wav", "sky.wav", "won.wav"]
    assert read(old / "games.backup")[1] == [("fits", b"soundsound")]
