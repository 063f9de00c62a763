"""What is read from the tables, and written to them."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from enum import StrEnum
from sqlite3 import Connection, Error
from typing import NamedTuple


class State(StrEnum):
    """Only the newest game is ever offered again, and only if it is unfinished."""

    UNFINISHED = "unfinished"
    FINISHED = "finished"
    SET_ASIDE = "set aside"


class GameRows(NamedTuple):
    """A whole game, as JSON."""

    lineup: str
    moves: tuple[str, ...] = ()
    state: State = State.UNFINISHED


class Bookmark(NamedTuple):
    """Which row holds a game, and how many of its moves are stored."""

    game_id: int
    moves: int


def tally(database: Connection) -> object:
    """The number of finished games. It is kept, since counting would slow the start as the years go by."""
    return database.execute("SELECT max(finished) FROM tally").fetchone()[0]


def facts(database: Connection) -> dict[str, str]:
    rows = database.execute("SELECT name, value FROM facts")
    return {name: value for name, value in rows if isinstance(name, str) and isinstance(value, str)}


def readable_facts(database: Connection) -> dict[str, str]:
    """One at a time, so that a bad page spoils only its own. The plus stops a search, which reads others."""
    found: dict[object, object] = {}
    with suppress(Error):
        for (name,) in database.execute("SELECT name FROM facts ORDER BY name").fetchall():
            with suppress(Error, MemoryError):
                found.update(database.execute("SELECT name, value FROM facts WHERE +name = ?", (name,)))
    return {name: value for name, value in found.items() if isinstance(name, str) and isinstance(value, str)}


def unfinished(database: Connection) -> tuple[int, GameRows] | None:
    """The newest game and its id, if it is still to be played."""
    newest = database.execute("SELECT id, lineup, state FROM games ORDER BY id DESC LIMIT 1").fetchone()
    if newest is None or newest[2] != State.UNFINISHED:
        return None
    return newest[0], GameRows(newest[1], moves(database, newest[0]))


def finished(database: Connection, after_id: int, limit: int) -> dict[int, GameRows]:
    games = database.execute(
        "SELECT id, lineup FROM games WHERE state = ? AND id > ? ORDER BY id LIMIT ?",
        (State.FINISHED, after_id, limit),
    ).fetchall()
    return {game_id: GameRows(lineup, moves(database, game_id), State.FINISHED) for game_id, lineup in games}


def replace_games(database: Connection, games: Iterable[GameRows], stars: int) -> None:
    database.execute("DELETE FROM moves")
    database.execute("DELETE FROM games")
    for game in games:
        write_game(database, game, None)
    database.execute("UPDATE tally SET finished = ?", (stars,))


def write_game(database: Connection, game: GameRows, bookmark: Bookmark | None) -> Bookmark:
    """Bring a game's rows up to date. If another table has played on in them, ours gets rows of its own."""
    if bookmark and _is_as_left(database, bookmark):
        game_id, stored = bookmark
        database.execute(
            "UPDATE games SET lineup = :lineup, state = :state "
            "WHERE id = :id AND (lineup != :lineup OR state != :state)",
            {"lineup": game.lineup, "state": game.state, "id": game_id},
        )
    else:
        added = database.execute("INSERT INTO games (lineup, state) VALUES (?, ?)", (game.lineup, game.state))
        game_id, stored = added.lastrowid or 0, 0
    database.executemany(
        "INSERT INTO moves VALUES (?, ?, ?)",
        ((game_id, number, game.moves[number]) for number in range(stored, len(game.moves))),
    )
    if game.state is State.FINISHED:
        database.execute("UPDATE tally SET finished = finished + 1")
    return Bookmark(game_id, len(game.moves))


def write_facts(database: Connection, changed: Mapping[str, str]) -> None:
    database.executemany("INSERT OR REPLACE INTO facts VALUES (?, ?)", changed.items())


def moves(database: Connection, game_id: int) -> tuple[str, ...]:
    rows = database.execute("SELECT move FROM moves WHERE game = ? ORDER BY number", (game_id,))
    return tuple(move for (move,) in rows)


def _is_as_left(database: Connection, bookmark: Bookmark) -> bool:
    found = database.execute(
        "SELECT state, (SELECT count(*) FROM moves WHERE game = id) FROM games WHERE id = ?",
        (bookmark.game_id,),
    ).fetchone()
    return bool(found == (State.UNFINISHED, bookmark.moves))
