"""The data partition: repairing it, growing it, and giving the table its folders there.

Each system has a folder of its own, and a trial begins with a copy of the other's. So the one write that
makes a system the usual one makes its copy of the family's things the real one too. The stories are
too large to copy, so both systems share one folder.
"""

import logging
import os
import shutil
from pathlib import Path

from moontable.hal.system.root_protocol import Storage

from .card import Card

log = logging.getLogger(__name__)

STATE, CACHE, STORIES = "var/lib/moontable", "var/cache/moontable", "var/lib/moontable-stories"
# Without noinit_itable, the kernel would go on zeroing a grown partition while the table is idle.
OPTIONS = "noatime,nosuid,nodev,errors=remount-ro,noinit_itable"
EMPTY_AND_READ_ONLY = "ro,mode=700,uid=moontable,gid=moontable"
GENTLE_CHECK, FULL_REPAIR = ("-p",), ("-f", "-y")
MENDED = 1  # the highest status of e2fsck that leaves no error behind
SECTOR = 512
WORTH_GROWING = 64 * 2**20


def open_storage(card: Card) -> Storage:
    device = card.devices / "data"
    # From a backup of the superblock, a first repair may get no further than putting that back.
    for check in (GENTLE_CHECK, FULL_REPAIR, FULL_REPAIR):
        verdict = card.run("e2fsck", *check, device)
        if verdict > MENDED or card.run("mount", "-t", "ext4", "-o", OPTIONS, device, card.data):
            continue
        _grow(card)
        try:
            _lend_folders(card)
        except OSError as error:  # damage that only a full check would have found
            log.warning("The table's folders can't be used: %s", error)
            card.run(
                "umount", "--quiet", card.root / STATE, card.root / CACHE, card.root / STORIES, card.data
            )
        else:
            return Storage.GOOD if (check, verdict) == (GENTLE_CHECK, 0) else Storage.REPAIRED
    log.error("The data partition is beyond repair, and is left as it is")
    # The table could save into memory, but would then believe that its games were safe.
    (card.root / STATE).mkdir(parents=True, exist_ok=True)
    card.must("mount", "-t", "tmpfs", "-o", EMPTY_AND_READ_ONLY, "none", card.root / STATE)
    return Storage.DAMAGED


def format_storage(card: Card) -> None:
    card.must("mkfs.ext4", "-q", "-F", "-b", "4096", "-L", "data", card.devices / "data")


def _lend_folders(card: Card) -> None:
    own, usual = card.data / card.booted, card.data / card.other
    card.data.chmod(0o700)
    if card.on_trial:
        if own.exists():
            shutil.rmtree(own)
        own.mkdir()
        if (usual / "state").exists():
            card.must("cp", "--archive", usual / "state", own)
    for folder, place in ((own / "state", STATE), (own / "cache", CACHE), (card.data / "stories", STORIES)):
        folder.mkdir(parents=True, exist_ok=True)
        (card.root / place).mkdir(parents=True, exist_ok=True)
        card.must("mount", "--bind", folder, card.root / place)
    card.must("sync", "--file-system", own)


def _grow(card: Card) -> None:
    """Each step is safe from a power cut, and is taken at any start that finds it undone."""
    device = (card.devices / "data").resolve()
    partition = (card.root / "sys/class/block" / device.name).resolve()
    disk = device.with_name(partition.parent.name)
    try:
        end = _bytes(partition / "start") + _bytes(partition / "size")
        if _bytes(partition.parent / "size") - end > WORTH_GROWING:
            card.must("sfdisk", "--quiet", "--no-reread", "--no-tell-kernel", "-N", "4", disk, text=",+")
            card.must("partx", "--update", "--nr", "4", disk)
        usable = os.statvfs(card.data)
        # ext4 keeps a few per cent for itself.
        if _bytes(partition / "size") * 0.9 - usable.f_blocks * usable.f_frsize > WORTH_GROWING:
            card.must("resize2fs", device)
    except OSError as error:
        log.warning("The data partition stays small: %s", error)


def _bytes(sectors: Path) -> int:
    return int(sectors.read_text()) * SECTOR
