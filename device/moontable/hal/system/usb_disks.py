"""Lists the USB disks from what the kernel already knows, without touching any of them.

pyudev would be no shorter, and can't be pointed at a test's folder.
"""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

MOUNT_POINT = Path("/run/moontable-stick/top")
SECTOR_BYTES = 512  # in sysfs, whatever the disk's own


class Volume(NamedTuple):
    """A partition, or a whole disk."""

    name: str  # in /dev
    number: str  # major:minor
    size: int


class UsbDisk(NamedTuple):
    """One stick, for as long as it stays plugged in."""

    sequence: int  # the kernel counts up at each plugging in, whereas names are used again
    volumes: tuple[Volume, ...]  # the partitions, largest first, and then the whole


def usb_disks(root: Path = Path("/")) -> list[UsbDisk]:
    """Latest first, and without any that the system has mounted, as when it boots from USB."""
    disks = []
    for folder in (root / "sys/block").glob("sd*"):
        with suppress(OSError, ValueError):  # pulled out while we looked
            whole = _volume(folder)
            # An empty SD card reader is a disk of no size.
            if whole.size and any(part.startswith("usb") for part in folder.readlink().parts):
                partitions = [_volume(path) for path in folder.glob(f"{folder.name}[0-9]*")]
                partitions.sort(key=lambda volume: (-volume.size, volume.name))
                disks.append(UsbDisk(int((folder / "diskseq").read_text()), (*partitions, whole)))
    in_use = _mounted(root) if disks else set()
    return sorted((disk for disk in disks if not any(v.number in in_use for v in disk.volumes)), reverse=True)


def _volume(folder: Path) -> Volume:
    number, sectors = ((folder / name).read_text().strip() for name in ("dev", "size"))
    return Volume(folder.name, number, int(sectors) * SECTOR_BYTES)


def _mounted(root: Path) -> set[str]:
    mounts = (
        line.split() for line in (root / "proc/self/mountinfo").read_text(errors="replace").splitlines()
    )
    return {fields[2] for fields in mounts if fields[4] != str(MOUNT_POINT)}
