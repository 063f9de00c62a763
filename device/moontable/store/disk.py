"""One state folder's database: read once at the start, then written to, and replaced if it is damaged."""

import logging
import os
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection, Error
from typing import NamedTuple

from moontable.durable import replacing
from moontable.store import backup, clips, database_file, tables
from moontable.store.backup import Summary
from moontable.store.codec import to_json
from moontable.store.database_file import DamagedError, MigrationError, NewerError, StoreError
from moontable.store.snapshot import LeftOut, Snapshot
from moontable.store.tables import Bookmark, GameRows, State
from moontable.text.messages import Message

log = logging.getLogger(__name__)

DAMAGED = Message("The saved games were damaged, and have been set aside.")
NEWER = Message("The saved games are from a newer Moontable. New games are not saved.")
NOT_MIGRATED = Message("The saved games could not be updated. They are kept, but new games are not saved.")
UNSAVED = Message("Games can't be saved. The card may be full or read-only.")

# A card that spoils every new database would otherwise fill with them.
MOST_SET_ASIDE = 3
# The fact that names the folders whose games are still the family's: those set aside since the last restore.
OLDER_GAMES = "older games"


class Restored(NamedTuple):
    """What a backup has brought, and what is missing from the copy of all that it replaced."""

    summary: Summary
    unfinished: GameRows | None
    recordings: int
    unknown_recordings: int
    not_kept: LeftOut


class Disk:
    """Games are known by a key that counts up from 0, the unfinished game found at the start.

    `finished`, `facts` and `unfinished` follow what is stored, so that a new database can start from them.
    """

    def __init__(self, state_dir: Path, stars: int = 0) -> None:
        """`stars` count if the database's own tally is missing or can't be read."""
        self._path = state_dir / database_file.FILE_NAME
        self._database: Connection | None = None
        self._bookmarks: dict[int, Bookmark] = {}
        self._unfinished_key = 0
        self._times_damaged = 0
        self._has_read_all = False  # of the stars and the facts
        self._trouble: Message | None = None
        self.finished, self.has_tally = stars, False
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
                self._has_read_all = True  # even if nothing is stored yet
            except DamagedError as error:
                self._set_aside(error)
                self.write({}, {})
                self.close()  # which folds in the -wal file, as no move may follow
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

    def has_anything(self) -> bool:
        return bool(self.finished or self.facts or self.unfinished or clips.listed(self._path.parent))

    def snapshot(self, summary: Summary, unsaved: Sequence[GameRows]) -> Snapshot:
        known = self.finished + sum(game.state is State.FINISHED for game in unsaved)
        forgotten = max(0, summary.stars - known)
        return Snapshot(
            self._path.parent, summary, unsaved, forgotten, self._has_read_all, self._older_games()
        )

    def restore(self, source: Path, replaced: Snapshot) -> Restored:
        """Keep what the table has as a backup, and then put this backup, which is checked, in its place."""
        with database_file.explained(self._path):
            incoming = {clip.name for clip in backup.clips_of(source) if clips.is_known(clip.name)}
            with replacing(database_file.next_replaced(self._path.parent)) as draft, draft.open("wb") as file:
                not_kept = replaced.write(file, incoming=incoming)
        try:
            if not_kept.damaged:  # so deleting its games would lose some for good
                raise DamagedError(self._path, "some of its games can't be read")
            return self._replace(source, not_kept)
        except DamagedError as error:  # which is a likely reason to be restoring
            self._set_aside(error)
            self._commit({}, {})
            return self._replace(source, not_kept)

    def close(self) -> None:
        if self._database:
            self._database.close()
        self._database = None

    def _replace(self, source: Path, not_kept: LeftOut) -> Restored:
        with database_file.explained(self._path):
            summary = backup.summary_of(source)
            facts = {**summary.facts, OLDER_GAMES: "[]"}
            database = self._database = self._database or database_file.connect(self._path, self.finished)
            with database:
                database.execute("BEGIN IMMEDIATE")
                tables.replace_games(database, backup.games_of(source), summary.stars)
                tables.write_facts(database, facts)
                found = tables.unfinished(database)
                # Before the commit, so that a restore which fails has never changed the games.
                recordings = clips.restore(self._path.parent, backup.clips_of(source))
        with suppress(Error):  # the -wal has grown as big as the database, and never shrinks by itself
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        self.finished, self.facts = summary.stars, {**self.facts, **facts}
        self._has_read_all = True
        self._take_up(found)
        return Restored(summary, self.unfinished, *recordings, not_kept)

    def _read(self) -> None:
        try:
            database_file.read(self._path, self._load)
        except (DamagedError, MigrationError):
            # A migration may meet trouble in some old game before anything has been read.
            with suppress(StoreError):
                database_file.read_unmigrated(self._path, self._load)
            raise

    def _load(self, database: Connection) -> None:
        """Whatever is read before any damage is met is carried into the next database."""
        try:
            finished = tables.tally(database)
            if not isinstance(finished, int) or finished < 0:
                raise DamagedError(self._path, "its tally of games is lost")
            self.finished, self.has_tally = finished, True
        finally:
            self.facts = tables.facts(database)
        self._has_read_all = True
        self._take_up(tables.unfinished(database))

    def _take_up(self, found: tuple[int, GameRows] | None) -> None:
        self.unfinished, self._unfinished_key, self._bookmarks = None, 0, {}
        if found:
            game_id, self.unfinished = found
            self._bookmarks = {0: Bookmark(game_id, len(self.unfinished.moves))}

    def _commit(self, games: Mapping[int, GameRows], facts: Mapping[str, str]) -> None:
        if self.unfinished and not (games or self._bookmarks):  # it went with a damaged database
            games = {self._unfinished_key: self.unfinished}
        with database_file.explained(self._path):
            database = self._database = self._database or database_file.connect(self._path, self.finished)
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
        with database_file.explained(self._path):
            folder = database_file.set_aside(self._path)
        # Only now, or SQLite would fold the -wal file into the damaged one and delete it.
        self.close()
        self._bookmarks = {}
        self.facts = {**self.facts, OLDER_GAMES: to_json([*self._older_games(), folder.name])}
        self._times_damaged += 1
        log.warning("%s. It is set aside in %s", error, folder)

    def _older_games(self) -> list[str]:
        return list(dict.fromkeys(re.findall(r"damaged-\d+", self.facts.get(OLDER_GAMES, ""))))

    def _check_folder(self) -> None:
        try:
            with database_file.explained(self._path):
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
