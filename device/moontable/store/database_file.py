"""The database's files: opening them with care, migrating old ones, and setting damaged ones aside."""

import shutil
import sqlite3
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from typing import TypeVar

from moontable.durable import replacing
from moontable.store import migrations

FILE_NAME = "moontable.sqlite3"

_WRONG_SQL = (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT)
# Our SQL is fixed, so a plain error (no such table) or a broken constraint is the file's fault too.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, *_WRONG_SQL)
_READ_TRIES = 3
_WAL_HEADER_BYTES = 32

Answer = TypeVar("Answer")


class StoreError(Exception):
    """The saved games can't be used. Its text is one line that says why."""


class DamagedError(StoreError):
    """The file itself is at fault, so it may be set aside."""

    def __init__(self, path: Path, reason: object) -> None:
        super().__init__(f"{path} is damaged: {' '.join(str(reason).split())}")


class NewerError(StoreError):
    """The database has a format that this release doesn't know."""


class MigrationError(StoreError):
    """A migration has failed. That is this release's fault, so the file is not to be set aside."""


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn whatever SQLite or the disk raises into a StoreError."""
    try:
        yield
    except UnicodeDecodeError as error:  # SQLite's complaint quotes the rubbish that it found
        raise DamagedError(path, "its tables are garbled") from error
    except sqlite3.Error as error:
        if _code(error) in _DAMAGE:
            raise DamagedError(path, error) from error
        raise StoreError(f"{path} can't be used: {error}") from error
    except OSError as error:
        raise StoreError(f"{path} can't be used: {error.strerror or error}") from error
    except ValueError as error:  # a path or a name that can't be encoded
        raise StoreError(f"{str(path)!r} can't be used: {error}") from error


def read(path: Path, query: Callable[[sqlite3.Connection], Answer], migrated: bool = True) -> Answer | None:
    """Ask the database something, without writing to it or creating a file. None if nothing is stored.

    An older database is `migrated` for the query, as a copy in memory. Only a rescue does without that.
    """
    tries = 0
    while True:
        before, tries = _stamp(path), tries + 1
        try:
            with reading(path, migrated) as database:
                return query(database) if database else None
        except StoreError:
            if tries == _READ_TRIES or _stamp(path) == before:  # otherwise a table started or stopped
                raise


@contextmanager
def reading(path: Path, migrated: bool = True) -> Iterator[sqlite3.Connection | None]:
    """What `read` gives its query, for a reader that can't start again."""
    with explained(path):
        if not _size(path):
            if _size(_beside(path, "-wal")):  # which SQLite would delete
                raise DamagedError(path, "only its -wal file is left")
            yield None
            return
        with _read_only_uri(path) as uri, closing(sqlite3.connect(uri, uri=True, timeout=1)) as database:
            database.text_factory = _lenient_text
            database.execute("BEGIN")
            if not _has_tables(path, database):
                yield None
            elif not migrated or migrations.version_of(database) == migrations.newest():
                yield database
            else:
                with closing(sqlite3.connect(":memory:", isolation_level=None)) as copy:
                    copy.text_factory = _lenient_text
                    database.backup(copy)
                    _migrate(path, copy)
                    yield copy


def connect(path: Path, finished: int) -> sqlite3.Connection:
    """Open the database for writing, in the newest format. If it is new, its tally starts at `finished`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    read(path, lambda _: None)  # raises for one that must not be written to
    # The start opens it to mend damage, and the writer's thread then takes it over.
    database = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    database.text_factory = _lenient_text
    try:
        database.execute("PRAGMA synchronous = FULL")
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("PRAGMA cache_size = -256")  # KiB: games are only added, and never read again
        with database:
            database.execute("BEGIN IMMEDIATE")
            version = migrations.version_of(database)
            if version == 0:
                migrations.migrate(database, migrations.newest())
                database.execute("INSERT INTO tally (finished) VALUES (?)", (finished,))
            elif version < migrations.newest():
                _keep_copy(path, version)
                _migrate(path, database)
    except BaseException:
        database.close()
        raise
    return database


def set_aside(path: Path) -> Path:
    """Move the database and its side files into a new folder, where SQLite's tools can still open them."""
    folder = next(f for number in count(1) if not (f := path.with_name(f"damaged-{number}")).exists())
    folder.mkdir()
    for suffix in ("", "-wal", "-shm", "-journal"):
        if (file := _beside(path, suffix)).exists():
            file.rename(folder / file.name)
    return folder


@contextmanager
def _read_only_uri(path: Path) -> Iterator[str]:
    """Plain `mode=ro` would still create the -wal and -shm files, and fail on a read-only disk."""
    wal = _beside(path, "-wal")
    if _size(wal) <= _WAL_HEADER_BYTES:
        yield f"{path.absolute().as_uri()}?immutable=1"
    elif _beside(path, "-shm").exists():
        # Not `readonly_shm`, which spins for ten seconds and fails if a power cut tore the -wal's header.
        yield f"{path.absolute().as_uri()}?mode=ro"
    else:
        # SQLite must build a -shm file to read the -wal, so let it do that to a copy.
        with tempfile.TemporaryDirectory() as scratch:
            shutil.copyfile(wal, Path(scratch, wal.name))
            yield shutil.copyfile(path, Path(scratch, path.name)).as_uri()


def _has_tables(path: Path, database: sqlite3.Connection) -> bool:
    version, newest = migrations.version_of(database), migrations.newest()
    if version > newest:
        raise NewerError(f"{path} is from a newer Moontable (format {version}; this one reads {newest})")
    if version == 0 and not database.execute("SELECT 1 FROM sqlite_master").fetchone():
        return False
    if version < 1 or not migrations.has_its_tables(database):
        raise DamagedError(path, "its tables are not Moontable's")
    return True


def _keep_copy(path: Path, version: int) -> None:
    """In case a migration is wrong. SQLite makes the copy, since moves may be in the -wal."""
    with (
        replacing(path.with_suffix(f".format-{version}{path.suffix}")) as draft,
        closing(sqlite3.connect(path)) as old,
        closing(sqlite3.connect(draft)) as copy,
    ):
        copy.execute("PRAGMA journal_mode = OFF")  # the draft is thrown away if it is cut short
        old.backup(copy)


def _migrate(path: Path, database: sqlite3.Connection) -> None:
    try:
        migrations.migrate(database, migrations.newest())
    except Exception as error:
        if _code(error) not in (0, *_WRONG_SQL):  # the disk's fault, or the file's
            raise
        raise MigrationError(
            f"{path} can't be brought up to format {migrations.newest()}: {error}"
        ) from error


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _lenient_text(text: bytes) -> str:
    return text.decode(errors="replace")


def _stamp(path: Path) -> tuple[int, int]:
    with explained(path):
        return path.stat().st_mtime_ns if path.exists() else 0, _size(_beside(path, "-wal"))


def _beside(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0
