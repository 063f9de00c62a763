"""One state folder's database: read once at the start, then written to, and replaced if it is damaged."""

import logging
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection

from moontable.durable import replacing
from moontable.speech.messages import Message
from moontable.store import backup, files, tables
from moontable.store.backup import Summary
from moontable.store.files import DamagedError, MigrationError, NewerError, StoreError
from moontable.store.tables import Bookmark, GameRows, State

log = logging.getLogger(__name__)

DAMAGED = Message("The saved games were damaged, and have been set aside.")
NEWER = Message("The saved games are from a newer Moontable. New games are not saved.")
NOT_MIGRATED = Message("The saved games could not be updated. They are kept, but new games are not saved.")
UNSAVED = Message("Games can't be saved. The card may be full or read-only.")

# A card that spoils every new database would otherwise fill with them.
MOST_SET_ASIDE = 3


class Disk:
    """Games are known by a key that counts up from 0, the unfinished game found at the start.

    `finished`, `facts` and `unfinished` follow what is stored, so that a new database can start from them.
    """

    def __init__(self, state_dir: Path) -> None:
        self._path = state_dir / files.FILE_NAME
        self._database: Connection | None = None
        self._bookmarks: dict[int, Bookmark] = {}
        self._unfinished_key = 0
        self._times_damaged = 0
        self._trouble: Message | None = None
        self.finished = 0
        self.facts: dict[str, str] = {}
        self.unfinished: GameRows | None = None

    @property
    def faults(self) -> tuple[Message, ...]:
        return tuple(filter(None, (DAMAGED if self._times_damaged else None, self._trouble)))

    def load(self) -> bool:
        """Read what the table needs. False if the database is best left alone."""
        try:
            try:
                self._read()
            except DamagedError as error:
                self._set_aside(error)
                if self.finished or self.facts:
                    self.write({}, {})
                    self.close()  # a connection belongs to one thread, and the writer has its own
        except StoreError as error:
            self._report(error)
            return False
        self._check_folder()
        return True

    def write(self, games: Mapping[int, GameRows], facts: Mapping[str, str]) -> bool:
        """Store all of this in one transaction, or none of it."""
        try:
            try:
                self._commit(games, facts)
            except DamagedError as error:
                self._set_aside(error)
                self._commit(games, facts)
        except StoreError as error:
            self._report(error)
            self.close()  # the next try starts afresh, in case the disk was mounted again
            return False
        if self._trouble:
            log.info("Games are being saved again")
        self._trouble = None
        return True

    def back_up(self, summary: Summary) -> bytes:
        packed = files.read(self._path, lambda database: backup.pack(summary, tables.every_game(database)))
        return packed or backup.pack(summary, ())

    def restore(self, data: bytes, replaced: Summary) -> None:
        """Keep what is stored as a backup, and then put this backup in its place, in one transaction."""
        summary = backup.summary_of(data)
        try:
            kept = self.back_up(replaced)
        except DamagedError as error:  # which is a likely reason to be restoring
            self._set_aside(error)
            self._commit({}, {})
            kept = self.back_up(replaced)
        with files.explained(self._path):
            database = self._database = self._database or files.connect(self._path, self.finished)
            with replacing(files.next_replaced(self._path.parent)) as draft:
                draft.write_bytes(kept)
            with database:
                database.execute("BEGIN IMMEDIATE")
                tables.replace_games(database, backup.games_of(data), summary.stars)
                tables.write_facts(database, summary.facts)
                found = tables.unfinished(database)
        self.finished, self.facts = summary.stars, {**self.facts, **summary.facts}
        self._take_up(found)

    def close(self) -> None:
        if self._database:
            self._database.close()
        self._database = None

    def _read(self) -> None:
        try:
            files.read(self._path, self._load)
        except (DamagedError, MigrationError):
            # A migration may meet trouble in some old game before anything has been read.
            with suppress(StoreError):
                files.read_unmigrated(self._path, self._load)
            raise

    def _load(self, database: Connection) -> None:
        """Whatever is read before any damage is met is carried into the next database."""
        finished = tables.tally(database)
        if not isinstance(finished, int) or finished < 0:
            raise DamagedError(self._path, "its tally of games is lost")
        self.finished = finished
        self.facts = tables.facts(database)
        self._take_up(tables.unfinished(database))

    def _take_up(self, found: tuple[int, GameRows] | None) -> None:
        self.unfinished, self._unfinished_key, self._bookmarks = None, 0, {}
        if found:
            game_id, self.unfinished = found
            self._bookmarks = {0: Bookmark(game_id, len(self.unfinished.moves))}

    def _commit(self, games: Mapping[int, GameRows], facts: Mapping[str, str]) -> None:
        if self.unfinished and not (games or self._bookmarks):  # it went with a damaged database
            games = {self._unfinished_key: self.unfinished}
        with files.explained(self._path):
            database = self._database = self._database or files.connect(self._path, self.finished)
            with database:
                database.execute("BEGIN IMMEDIATE")
                marks = {k: tables.write_game(database, g, self._bookmarks.get(k)) for k, g in games.items()}
                if any(tables.moves(database, marks[k].game_id) != g.moves for k, g in games.items()):
                    raise DamagedError(self._path, "a game does not read back as it was written")
                stored = tables.facts(database)
                wanted = {**self.facts, **stored, **facts}
                tables.write_facts(database, {n: v for n, v in wanted.items() if stored.get(n) != v})
        self.facts = wanted
        for key, game in games.items():
            self.finished += game.state is State.FINISHED
            self.unfinished = game if game.state is State.UNFINISHED else None
            self._unfinished_key, self._bookmarks = key, {key: marks[key]}

    def _set_aside(self, error: DamagedError) -> None:
        if self._times_damaged == MOST_SET_ASIDE:
            raise error
        with files.explained(self._path):
            folder = files.set_aside(self._path)
        # Only now, or SQLite would fold the -wal file into the damaged one and delete it.
        self.close()
        self._bookmarks = {}
        self._times_damaged += 1
        log.warning("%s. It is set aside in %s", error, folder)

    def _check_folder(self) -> None:
        try:
            with files.explained(self._path):
                self._path.parent.mkdir(parents=True, exist_ok=True)
                for path in (self._path.parent, self._path):
                    if path.exists() and not os.access(path, os.W_OK):
                        raise StoreError(f"{path} is read-only")
        except StoreError as error:
            self._report(error)

    def _report(self, error: StoreError) -> None:
        if not self._trouble:
            log.warning("%s. Play goes on unsaved", error)
        self._trouble = {NewerError: NEWER, MigrationError: NOT_MIGRATED}.get(type(error), UNSAVED)
