"""An update's bundle, which RAUC checks and writes to the spare system."""

import hashlib
import json
import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from moontable.hal.system.root_protocol import UPDATE_ENDING, Refusal
from moontable.hal.system.usb_disks import MOUNT_POINT

from .card import PARTITIONS, Card

Progress = Callable[[float], None]
WRITING_SHARE = 0.85  # of the progress bar; the rest is reading back
# RAUC's own figure is at the first before it writes a byte, and at the second when it has written them all.
WRITING_BEGINS, WRITING_ENDS = 46, 99
CHUNK = 4 * 2**20


class RefusedError(Exception):
    """An order was not carried out."""

    def __init__(self, refusal: Refusal, why: str) -> None:
        super().__init__(why)
        self.refusal = refusal


class Bundle(NamedTuple):
    """One that this card's maker signed, for this card's board."""

    path: Path
    version: str
    build: str | None  # its id, which the first release of the card lacks
    size: int  # of the system in it
    sha256: str


def look(card: Card, name: str) -> Bundle:
    path = card.root / MOUNT_POINT.relative_to("/") / name
    if path.name != name or not name.lower().endswith(UPDATE_ENDING) or not path.is_file():
        raise RefusedError(Refusal.FAILED, f"the stick has no update called {name!r}")
    with card.start("rauc", "info", "--output-format=json-2", path) as rauc:
        facts, complaints = rauc.communicate()
    if rauc.returncode:
        raise RefusedError(Refusal.STRANGER if "Verify error" in complaints else Refusal.BROKEN, complaints)
    manifest = json.loads(facts)
    board = manifest["update"]["compatible"]
    if f"compatible={board}" not in (card.root / "etc/rauc/system.conf").read_text().splitlines():
        raise RefusedError(Refusal.OTHER_BOARD, f"{name} is for {board}")
    build = manifest["update"].get("build")
    # With no build's id, a kernel knows its system only by the bootloader's word.
    finds_its_system = build or card.board.partition in PARTITIONS.values()
    if not (card.board.can_try_updates and finds_its_system):
        raise RefusedError(Refusal.OLD_BOOTLOADER, ", ".join(card.board.describe()))
    (system,) = manifest["images"]
    return Bundle(path, manifest["update"]["version"], build, system["size"], system["checksum"])


def install(card: Card, bundle: Bundle, progress: Progress) -> None:
    complaints = ""
    with card.start("rauc", "install", bundle.path) as rauc:
        for line in rauc.stdout or ():
            if percent := re.match(r" *(\d+)% ", line):
                written = (int(percent[1]) - WRITING_BEGINS) / (WRITING_ENDS - WRITING_BEGINS)
                progress(WRITING_SHARE * min(max(written, 0), 1))
            elif line.startswith("LastError"):
                complaints += line
        complaints += rauc.communicate()[1]
    if rauc.returncode:
        # A block that isn't the one that was signed can't be read, though the file is still there.
        spoilt = re.search("Error reading|Failed mounting bundle", complaints) and _readable(bundle.path)
        raise RefusedError(Refusal.BROKEN if spoilt else Refusal.FAILED, complaints)
    _read_back(card.devices / card.other, bundle, progress)


def _read_back(device: Path, bundle: Bundle, progress: Progress) -> None:
    """A trial reads only part of a system, so it could keep one that the card has spoilt elsewhere."""
    digest = hashlib.sha256()
    with device.open("rb") as spare:
        os.posix_fadvise(spare.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
        for done in range(0, bundle.size, CHUNK):
            digest.update(spare.read(min(CHUNK, bundle.size - done)))
            progress(WRITING_SHARE + (1 - WRITING_SHARE) * done / bundle.size)
    if digest.hexdigest() != bundle.sha256:
        raise RefusedError(Refusal.FAILED, "the spare system does not read back as it was written")


def _readable(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
            return bool(file.read(1))
    except OSError:
        return False
