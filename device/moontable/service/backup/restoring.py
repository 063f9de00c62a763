"""Restores a backup, once all of it is checked and what it replaces is kept."""

import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from moontable.durable import replacing
from moontable.jobs import Progress
from moontable.service.backup import finding, reading, writing
from moontable.service.backup.file_format import CHUNK_BYTES, TOO_BIG, BackupError
from moontable.service.backup.parts import GAMES_PART, PARTS, Restored
from moontable.service.sd_card import blaming_sd_card
from moontable.service.usb import files
from moontable.store.snapshot import Snapshot
from moontable.store.tables import GameRows
from moontable.text.messages import Message

INCOMING = "incoming.backup"

GONE = Message("That backup is no longer there. Choose Load again.")


class CheckedBackup:
    """The `Replacement` to give to `Store.restore`. `restored` is filled in as that goes."""

    def __init__(self, path: Path, summary: reading.Summary, state_dir: Path) -> None:
        self.path, self._state_dir = path, state_dir
        self.stars, self.facts = summary
        self.restored = Restored(self.stars)

    def keep_old(self, old: Snapshot) -> bool:
        with replacing(finding.next_replaced(self._state_dir)) as draft, draft.open("wb") as file:
            self.restored.not_kept = writing.write(old, file, undoing=self.path)
        return not self.restored.not_kept.damaged

    def games(self) -> Iterator[GameRows]:
        return reading.items_of(self.path, GAMES_PART)

    def before_commit(self) -> None:
        for part in PARTS:
            part.restore(reading.items_of(self.path, part), self._state_dir, self.restored)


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
            summary = reading.check(copy, room, progress.step)
        if summary.stars != stars:
            raise BackupError(GONE)
    except Exception:
        discard(copy)
        raise
    return CheckedBackup(copy, summary, state_dir)


def discard(copy: Path) -> None:
    with suppress(OSError):
        copy.unlink()


def room_in(state_dir: Path) -> int:
    """The most that a backup may unpack to. Restoring writes it twice: to the -wal, then to the database."""
    return shutil.disk_usage(state_dir).free // 2
