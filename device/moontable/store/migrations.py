"""The database's formats, and the steps from each to the next."""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing

# It runs inside a transaction, so it must neither commit nor call `executescript`, which commits.
Migration = Callable[[sqlite3.Connection], None]


_FORMAT_1 = """
CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    lineup TEXT NOT NULL,
    state TEXT NOT NULL
);
CREATE TABLE moves (
    game INTEGER NOT NULL,
    number INTEGER NOT NULL,
    move TEXT NOT NULL,
    PRIMARY KEY (game, number)
) WITHOUT ROWID;
CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE tally (finished INTEGER NOT NULL);
"""


def _to_format_1(database: sqlite3.Connection) -> None:
    for statement in _FORMAT_1.split(";"):
        database.execute(statement)


# The nth leads to format n, and a new database is made by running them all. Only ever add to the end.
MIGRATIONS: Sequence[Migration] = (_to_format_1,)


def newest() -> int:
    return len(MIGRATIONS)


def version_of(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def migrate(database: sqlite3.Connection, to: int) -> None:
    """Run the steps that are missing. The caller owns the transaction."""
    for migration in MIGRATIONS[version_of(database) : to]:
        migration(database)
    database.execute(f"PRAGMA user_version = {to:d}")


def has_its_tables(database: sqlite3.Connection) -> bool:
    """One wrong letter in a column's type still parses, and would lose every later game in silence."""
    with closing(sqlite3.connect(":memory:")) as model:
        migrate(model, version_of(database))
        tables = model.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return all(_columns(database, table) == _columns(model, table) for (table,) in tables)


def _columns(database: sqlite3.Connection, table: str) -> list[object]:
    return database.execute("SELECT * FROM pragma_table_info(?)", (table,)).fetchall()
