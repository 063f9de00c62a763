"""Mounts the USB stick for the table. This is all of Moontable that runs as root while it plays.

systemd starts it for each connection to `SOCKET`. It mounts the stick and answers with a `MountVerdict`.
When the table hangs up, or dies, it unmounts the stick and answers again. It takes no orders, and opens no
file on the stick.
"""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from enum import StrEnum, auto
from pathlib import Path

from moontable.hal.system.usb_disks import MOUNT_POINT, UsbDisk, Volume, usb_disks

SOCKET = MOUNT_POINT.with_name("socket")
MOUNTS = Path("/proc/self/mountinfo")
USER = "moontable"
# The mounter can't override permissions, so it needs root's group in order to sync.
FLAGS = "nosuid,nodev,noexec,noatime,gid=0,umask=007"
FILE_SYSTEMS = {"vfat": "utf8,shortname=mixed", "exfat": "iocharset=utf8"}
# FAT that no parent's computer shows: a Mac's EFI partition, and the scrap at the end of a bootable stick.
EFI_PARTITIONS = ("c12a7328-f81f-11d2-ba4b-00a0c93ec93b", "0xef")
SMALLEST_BYTES = 2_000_000
# The kernel lists a disk before its partitions, and fails writes before it drops the disk.
SETTLE_SECONDS = 1.0


class MountVerdict(StrEnum):
    """A line from the mounter to the table."""

    GOOD = auto()
    ABSENT = auto()
    WRONG_FORMAT = auto()
    PULLED_OUT = auto()
    BROKEN = auto()


def serve() -> None:
    import fcntl  # Windows has neither this nor pwd, and the table imports this module everywhere

    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    MOUNT_POINT.mkdir(exist_ok=True)
    # The mounter before this one may still be syncing, or may have been killed.
    fcntl.flock(os.open(MOUNT_POINT.parent, os.O_RDONLY), fcntl.LOCK_EX)
    _unmount()
    found = choose()
    if not found:
        time.sleep(SETTLE_SECONDS)
        found = choose()
    if not found:
        _answer(MountVerdict.WRONG_FORMAT if usb_disks() else MountVerdict.ABSENT)
        return
    disk, volume, kind = found
    try:
        sound = _mount(volume, kind)
        if sound:
            _answer(MountVerdict.GOOD)
            sys.stdin.buffer.read(1)
    finally:
        synced = _unmount()
    if not (sound and synced):
        time.sleep(SETTLE_SECONDS)
    if disk.sequence not in (present.sequence for present in usb_disks()):
        _answer(MountVerdict.PULLED_OUT)
    else:
        _answer(MountVerdict.GOOD if sound and synced else MountVerdict.BROKEN)


def choose() -> tuple[UsbDisk, Volume, str] | None:
    """The largest FAT or exFAT volume, with its kind, on the latest stick that has one."""
    for disk in usb_disks():
        for volume in disk.volumes:
            facts = _probe(volume)
            hidden = facts.get("PART_ENTRY_TYPE") in EFI_PARTITIONS or volume.size < SMALLEST_BYTES
            if facts.get("TYPE") in FILE_SYSTEMS and not hidden:
                return disk, volume, facts["TYPE"]
    return None


def _probe(volume: Volume) -> dict[str, str]:
    tags = ("--match-tag=TYPE", "--match-tag=PART_ENTRY_TYPE")
    command = ["blkid", "--probe", "--output=export", *tags, f"/dev/{volume.name}"]
    lines = subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True).stdout
    return dict(line.split("=", 1) for line in lines.splitlines() if "=" in line)


def _mount(volume: Volume, kind: str) -> bool:
    """`mount` falls back to read-only for a write-protected stick, which can still be loaded from."""
    import pwd

    options = f"{FLAGS},uid={pwd.getpwnam(USER).pw_uid},{FILE_SYSTEMS[kind]}"
    return _run(
        "mount", "--internal-only", "-t", kind, "-o", options, f"/dev/{volume.name}", str(MOUNT_POINT)
    )


def _unmount() -> bool:
    """Whether all that was written has reached the stick, which `umount` alone wouldn't say."""
    if f" {MOUNT_POINT} " not in MOUNTS.read_text(errors="replace"):
        return True
    synced = _run("sync", "--file-system", str(MOUNT_POINT))
    # Lazily, so that a file left open can't keep the next stick out.
    return _run("umount", "--lazy", "--no-canonicalize", str(MOUNT_POINT)) and synced


def _run(*command: str) -> bool:
    return subprocess.run(command, stdin=subprocess.DEVNULL, stdout=sys.stderr).returncode == 0


def _answer(verdict: MountVerdict) -> None:
    with suppress(OSError):  # the table has died
        os.write(sys.stdout.fileno(), f"{verdict}\n".encode())


if __name__ == "__main__":
    serve()
