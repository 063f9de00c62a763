"""Reads every game that can be read, from a database that may have bad sectors."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from moontable.store import database_file
from moontable.store.database_file import MigrationError
from moontable.store.tables import GameRows, State

_SMALLEST_ROW_BYTES = 8


def every_game(path: Path, step: Callable[[], object]) -> Iterator[GameRows | None]:
    """Oldest first, with None for each that is spoilt. Raises StoreError if they can't even be counted.

    Each is looked up by its id, since a scan would end at the first bad page.
    """
    with ExitStack() as stack:
        try:
            database = stack.enter_context(database_file.reading(path))
        except MigrationError:
            database = stack.enter_context(database_file.reading(path, migrated=False))
        if database is None:
            return
        last = _last_id(path, database)
        for game_id in range(1, last + 1):
            step()
            try:
                game = _game(database, game_id, last)
            except (sqlite3.Error, ValueError, MemoryError):  # a garbled length may ask for gigabytes
                yield None
            else:
                if game:
                    yield game


def _last_id(path: Path, database: sqlite3.Connection) -> int:
    """Either table can tell. Rubbish may pass for an id, but hardly for one that the file has room for."""
    [(size,)] = database.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
    found = []
    for query in ("SELECT max(id) FROM games", "SELECT max(game) FROM moves"):
        with suppress(sqlite3.Error):
            found.append(database.execute(query).fetchone()[0] or 0)
    if not (likely := [last for last in found if type(last) is int and last < size / _SMALLEST_ROW_BYTES]):
        raise database_file.DamagedError(path, "its games can't be counted")
    return max(likely)


def _game(database: sqlite3.Connection, game_id: int, last: int) -> GameRows | None:
    """None if there never was one. SQLite has no checksums, so rubbish that it accepts is a ValueError."""
    row = database.execute("SELECT lineup, state FROM games WHERE id = ?", (game_id,)).fetchone()
    moves = _moves(database, game_id, last)
    if not (row or moves):
        return None
    lineup, state = map(_text, row or (None, None))
    return GameRows(lineup, moves, State(state) if state in tuple(State) else State.SET_ASIDE)


def _moves(database: sqlite3.Connection, game_id: int, last: int) -> tuple[str, ...]:
    """The rows on either side are read too, since rubbish may pass for a game's end, or for no moves."""
    moves: list[str] = []
    query = "SELECT game, number, move FROM moves WHERE game >= ? ORDER BY game, number"
    with closing(database.execute(query, (game_id,))) as rows:
        for game, number, move in rows:
            if type(game) is int and game_id < game <= last:
                break
            if (game, number) != (game_id, len(moves)):
                raise ValueError("a move is missing")
            moves.append(_text(move))
    if not moves:
        query = "SELECT game FROM moves WHERE game <= ? ORDER BY game DESC LIMIT 1"
        for (game,) in database.execute(query, (game_id,)):
            if type(game) is not int or not 0 < game < game_id:
                raise ValueError("its moves are missing")
    return tuple(moves)


def _text(value: object) -> str:
    if type(value) is not str or "\0" in value or "\N{REPLACEMENT CHARACTER}" in value:
        raise ValueError("it is garbled")
    return value
