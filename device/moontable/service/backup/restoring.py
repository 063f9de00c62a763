"""Restores a backup, once all of it is checked and what it replaces is kept."""

import shutil
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from moontable.durable import replacing
from moontable.jobs import Progress
from moontable.service.backup import finding, parts, writing
from moontable.service.backup.file_format import CHUNK_BYTES, TOO_BIG, BackupError, Step, opened, summary_of
from moontable.service.sd_card_error import blaming_sd_card
from moontable.service.usb import files
from moontable.store.snapshot import Snapshot
from moontable.store.tables import GameRows
from moontable.text.messages import Message

INCOMING = "incoming.backup"

GONE = Message("That backup is no longer there. Choose Load again.")


class CheckedBackup:
    """The `Replacement` to give to `Store.restore`. Afterwards, it tells how that went."""

    def __init__(self, path: Path, state_dir: Path, room: int, step: Step) -> None:
        """Raises BackupError unless every line is sound, and it unpacks to `room` bytes at most."""
        self.path, self._state_dir = path, state_dir
        self.stars, facts = summary_of(path)
        self.facts: Mapping[str, str] = {name: facts.get(name, "null") for name in parts.FACTS}
        self.not_kept = parts.LeftOut()  # by the copy of all that it replaces
        self.recordings = self.unknown_recordings = 0
        with opened(path) as file:  # unpacking alone is quick, and finds a wrong size or checksum
            while file.read(CHUNK_BYTES):
                step()
                if file.tell() > room:
                    raise BackupError(TOO_BIG)
        for _ in parts.read(path):
            step()

    def keep_old(self, old: Snapshot) -> bool:
        with replacing(finding.next_replaced(self._state_dir)) as draft, draft.open("wb") as file:
            self.not_kept = writing.write(old, file, undoing=self.path)
        return not self.not_kept.damaged

    def games(self) -> Iterator[GameRows]:
        return parts.games_in(self.path)

    def before_commit(self) -> None:
        self.recordings, self.unknown_recordings = parts.restore_files(self.path, self._state_dir)


def fetch(path: Path, stars: int, state_dir: Path, progress: Progress) -> CheckedBackup:
    """A copy on the SD card, so that what is restored is what was checked, whatever becomes of the stick.

    Raises BackupError unless every line is sound, and it has the stars that the parent agreed to.
    """
    if not files.is_file(path):
        raise BackupError(GONE)
    copy = state_dir / INCOMING
    try:
        with blaming_sd_card():
            copy.write_bytes(b"")
            room = room_in(state_dir)
        if path.stat().st_size > room:
            raise BackupError(TOO_BIG)
        with path.open("rb") as source:
            while chunk := source.read(CHUNK_BYTES):
                progress.step()
                with blaming_sd_card(), copy.open("ab") as target:
                    target.write(chunk)
        with blaming_sd_card():
            backup = CheckedBackup(copy, state_dir, room, progress.step)
        if backup.stars != stars:
            raise BackupError(GONE)
    except Exception:
        discard(copy)
        raise
    return backup


def discard(copy: Path) -> None:
    with suppress(OSError):
        copy.unlink()


def room_in(state_dir: Path) -> int:
    """The most that a backup may unpack to. Restoring writes it twice: to the -wal, then to the database."""
    return shutil.disk_usage(state_dir).free // 2
