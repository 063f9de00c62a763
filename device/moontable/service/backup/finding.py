"""Finds and checks backups: those on the stick, and those of what earlier restores have replaced."""

from concurrent.futures import Future, wait
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from moontable.jobs import Progress
from moontable.service.usb import files
from moontable.service.usb.voice import blaming_sd_card
from moontable.store import backup
from moontable.store.backup import BackupError
from moontable.store.database_file import replaced
from moontable.store.snapshot import Snapshot
from moontable.text.messages import Message

MOST_OFFERED = 20  # of each kind, newest first
INCOMING = "incoming.backup"

GONE = Message("That backup is no longer there. Choose Load again.")


class FoundBackup(NamedTuple):
    """One backup, as its first line tells of it."""

    name: Message
    path: Path  # from the top of the stick, unless it is absolute, and so on the card
    stars: int = 0
    flaw: Message | None = None


def on_stick(top: Path) -> list[FoundBackup]:
    offers: list[FoundBackup] = []
    for _, folder in sorted(files.saves(top).items(), reverse=True):
        if files.is_folder(folder) and files.is_file(path := files.named(folder, files.BACKUP)):
            name = Message("On the stick, in {folder}", {"folder": folder.relative_to(top).as_posix()})
            offers.append(_offer(name, path)._replace(path=path.relative_to(top)))
        if len(offers) == MOST_OFFERED:
            break
    return offers


def on_sd_card(state_dir: Path | None) -> list[FoundBackup]:
    offers = []
    for number, path in sorted(replaced(state_dir).items() if state_dir else (), reverse=True)[:MOST_OFFERED]:
        name = Message("Kept by the table before restore {number}", {"number": number})
        with suppress(OSError):  # the card's trouble must not be blamed on the stick
            offers.append(_offer(name, path.absolute()))
    return offers


def fetch(path: Path, stars: int, state_dir: Path, progress: Progress) -> Path:
    """A copy on the card, so that what is restored is what was checked, whatever becomes of the stick.

    Raises BackupError unless every line is sound, and it has the stars that the parent agreed to.
    """
    if not files.is_file(path):
        raise BackupError(GONE)
    copy = state_dir / INCOMING
    try:
        with blaming_sd_card():
            copy.write_bytes(b"")
            room = backup.room_in(state_dir)
        if path.stat().st_size > room:
            raise BackupError(backup.TOO_BIG)
        with path.open("rb") as source:
            while chunk := source.read(backup.CHUNK_BYTES):
                progress.step()
                with blaming_sd_card(), copy.open("ab") as target:
                    target.write(chunk)
        with blaming_sd_card():
            if backup.check(copy, room, progress.step).stars != stars:
                raise BackupError(GONE)
    except Exception:
        discard(copy)
        raise
    return copy


def discard(copy: Path) -> None:
    with suppress(OSError):
        copy.unlink()


def when_ready(taken: Future[Snapshot], progress: Progress) -> Snapshot:
    """A slow card must not pass for a hung stick."""
    while not wait([taken], timeout=0.2).done:
        progress.step()
    return taken.result()


def _offer(name: Message, path: Path) -> FoundBackup:
    try:
        return FoundBackup(name, path, backup.summary_of(path).stars)
    except BackupError as error:
        return FoundBackup(name, path, flaw=error.message)
