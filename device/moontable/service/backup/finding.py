"""Finds backups: those on the stick, and those of what earlier restores have replaced."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from moontable.service.backup.file_format import BackupError, summary_of
from moontable.service.usb import files
from moontable.text.messages import Message

MOST_OFFERED = 20  # of each kind, newest first


class FoundBackup(NamedTuple):
    """One backup, as its first line tells of it."""

    name: Message
    path: Path  # from the top of the stick, unless it is absolute, and so on the SD card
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
        with suppress(OSError):  # the SD card's trouble must not be blamed on the stick
            offers.append(_offer(name, path.absolute()))
    return offers


def replaced(state_dir: Path) -> dict[int, Path]:
    """The backups of what each restore has replaced, by their rising numbers."""
    numbers = {path.stem.removeprefix("replaced-"): path for path in state_dir.glob("replaced-*.backup")}
    return {int(number): path for number, path in numbers.items() if number.isdecimal()}


def next_replaced(state_dir: Path) -> Path:
    return state_dir / f"replaced-{max(replaced(state_dir), default=0) + 1}.backup"


def _offer(name: Message, path: Path) -> FoundBackup:
    try:
        return FoundBackup(name, path, summary_of(path).stars)
    except BackupError as error:
        return FoundBackup(name, path, flaw=error.message)
