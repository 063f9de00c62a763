"""The store as the table sees it. Every answer comes from memory, whatever becomes of the disk."""

import json
import logging
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from moontable.jobs import Job
from moontable.store import second_copy
from moontable.store.codec import Codec, Game, Json, Lineup, Move, SavedGame, UnknownGameError, to_json
from moontable.store.database_file import StoreError
from moontable.store.disk import Disk
from moontable.store.snapshot import Replacement, Snapshot
from moontable.store.tables import GameRows, State
from moontable.store.writer import Writer
from moontable.text.messages import Message

log = logging.getLogger(__name__)


class _Current(NamedTuple):
    saved: SavedGame
    rows: GameRows


class _Restore(NamedTuple):
    new: Replacement
    job: Job[GameRows | None]
    held: _Current | None  # the game that was current, in case the restore fails


class Store:
    """The game in progress, the stars, and small facts by name. For use by one thread."""

    def __init__(self, state_dir: Path | None, codec: Codec, stars: int = 0) -> None:
        """Never raises: trouble shows in `faults`. With no folder, nothing is saved."""
        self._codec = codec
        disk = self._disk = Disk(state_dir, stars) if state_dir else None
        self._writer = Writer(disk) if disk and disk.load() else None
        self._finished = disk.finished if disk else 0
        self.was_found = bool(disk and disk.has_tally)  # at the start
        self._facts = dict(disk.facts) if disk else {}
        self._state_dir = state_dir
        self.second_copy = second_copy.read(state_dir) if state_dir else []  # of the own moons
        self._restoring: _Restore | None = None
        self._key = 0
        self._current: _Current | None = None
        if disk and disk.unfinished:
            self._resume(disk.unfinished)

    @property
    def faults(self) -> Sequence[Message]:
        """What a parent should be told. It can change at any time, as the disk fills or is mended."""
        return self._disk.faults if self._disk else ()

    @property
    def unfinished(self) -> SavedGame | None:
        """The one game to offer again. It is the current game, so `record` carries it on."""
        return self._current.saved if self._current else None

    @property
    def finished_count(self) -> int:
        return self._finished

    def begin(self, lineup: Lineup) -> None:
        """Start a new current game. An earlier unfinished one stays stored, but is never offered again."""
        self._key += 1
        self._update(SavedGame(lineup, ()), GameRows(self._codec.encode_lineup(lineup)))

    def record(self, moves: Sequence[Move], outcome: Game | None = None) -> None:
        """Add moves to the current game, all or none. If they end it, it is finished in the same breath.

        A caller who has just played them gives the `outcome`, and the game isn't replayed.
        """
        if not moves:
            return
        if self._current is None:
            raise ValueError("there is no current game to record moves in")
        saved, rows = self._current
        saved = saved._replace(moves=(*saved.moves, *moves))
        rows = rows._replace(moves=(*rows.moves, *map(self._codec.encode_move, moves)))
        if (outcome or self._codec.play(saved)).over:
            self._finished += 1
            rows = rows._replace(state=State.FINISHED)
        self._update(saved, rows)

    def record_lineup(self, lineup: Lineup) -> None:
        """A late-comer has joined the current game."""
        if self._current:
            saved, rows = self._current
            stored = self._codec.encode_lineup(lineup, rows.lineup)
            self._update(saved._replace(lineup=lineup), rows._replace(lineup=stored))

    def set_aside(self) -> None:
        """Never offer the current game again. Its moves stay stored."""
        if self._current:
            self._update(None, self._current.rows._replace(state=State.SET_ASIDE))

    def recall(self, name: str) -> Json:
        """What was last remembered under a name, or None."""
        try:
            value: Json = json.loads(self._facts.get(name, "null"))
        except ValueError:  # spoilt on the disk
            return None
        return value

    def remember(self, name: str, value: Json) -> None:
        text = to_json(value)
        if text != self._facts.get(name, "null"):
            self._facts[name] = text
            if self._writer:
                self._writer.put_fact(name, text)

    def keep_second_copy(self, lines: list[str]) -> None:
        if lines != self.second_copy and self._writer and self._state_dir:
            self.second_copy = lines
            self._writer.put_file(second_copy.FILE_NAME, partial(second_copy.write, self._state_dir, lines))

    @property
    def saving(self) -> bool:
        """False with no state folder, or with a database that is best left alone."""
        return self._writer is not None

    def snapshot(self) -> Job[Snapshot] | None:
        """For a backup of the table as it is now. It may be `blank`. None if there is no state folder."""
        if self._writer:
            return self._writer.snapshot(self._finished, {**self._facts})
        if not (disk := self._disk):
            return None
        unsaved = [self._current.rows] if self._current and self._current.rows != disk.unfinished else []
        snapshot = disk.snapshot(self._finished, {**self._facts}, unsaved)
        return Job(lambda _: snapshot._replace(blank=not (disk.finished or disk.facts or disk.unfinished)))

    def restore(self, new: Replacement) -> Job[GameRows | None]:
        """Replace what is stored, in one transaction. There is no current game until `finish_restore`."""
        if self._writer is None:
            raise StoreError("nothing is being saved")
        job = self._writer.replace(new, self._finished, {**self._facts})
        self._restoring, self._current = _Restore(new, job, self._current), None
        return job

    def finish_restore(self) -> bool:
        """Go on from a restore, if one has ended. True if whatever was recalled before is now out of date."""
        if not self._restoring or self._restoring.job.running:
            return False
        (new, job, held), self._restoring = self._restoring, None
        try:
            unfinished = job.result()
        except Exception:  # whoever asked for the restore tells of it
            self._current = self._current or held
            return False
        self._finished = new.stars
        for name, text in new.facts.items():
            self.remember(name, json.loads(text))
        if unfinished and self._current is None:
            self._key = 0
            self._resume(unfinished)
        return True

    def flush(self) -> None:
        """Wait until all so far is on the disk, or has failed to get there."""
        if self._writer:
            self._writer.flush()

    def close(self) -> None:
        """Write what is waiting. The store still answers afterwards, but saves no more."""
        if self._writer:
            self._writer.close()
        self._writer = None

    def _resume(self, rows: GameRows) -> None:
        try:
            saved, _ = self._codec.decode(rows)
        except UnknownGameError as error:
            log.info("The unfinished game is kept for a release that knows %s", error)
        except ValueError as error:
            log.warning("The unfinished game is set aside, as it no longer replays (%s)", error)
            self._update(None, rows._replace(state=State.SET_ASIDE))
        else:
            self._current = _Current(saved, rows)

    def _update(self, saved: SavedGame | None, rows: GameRows) -> None:
        """Only an unfinished game stays current."""
        self._current = _Current(saved, rows) if saved and rows.state is State.UNFINISHED else None
        if self._writer:
            self._writer.put_game(self._key, rows)
