"""Every input device that the kernel has, as they come and go."""

import errno
import itertools
import logging
import math
import os
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from moontable.inputs.events import Finger, Signal
from moontable.stage.viewport import Viewport
from moontable.text.messages import Message

# These import python-evdev, which only Linux has, and which a desktop does without.
if TYPE_CHECKING:
    from moontable.hal.evdev.device import Device
    from moontable.hal.evdev.node import Node

log = logging.getLogger(__name__)

FOLDER = Path("/dev/input")
SCAN_SECONDS = 0.25
# A new node is root's alone until udev gets to it.
PERMISSION_SECONDS = 3.0
UNREADABLE = Message("The touchscreen and the USB buttons can't be read.")


class Entry(NamedTuple):
    """A node in the folder. The next device to be plugged in may get its number, but not its inode."""

    number: int
    inode: int


class KernelInputs:
    """The real `Inputs`. The first poll opens nothing, and asks for another at once.

    New devices are looked for when it is polled anyway, which a still table does each second.
    pyudev's monitor would be a little shorter, but it hears only a running udev, which no test has.
    """

    def __init__(self, folder: Path = FOLDER, opener: "Callable[[Path], Node] | None" = None) -> None:
        self._folder, self._opener = folder, opener
        self._devices: dict[Entry, Device] = {}
        self._unwanted: set[Entry] = set()
        self._seen: dict[Entry, float] = {}  # and when first
        self._reported: set[Entry] = set()
        self._broken = False
        self._finger_ids = itertools.count(1)
        self._polled_at: float | None = None
        self._next_scan = -math.inf
        self._scan_wanted = True

    @property
    def files(self) -> Sequence[int]:
        return [device.node.fd for device in self._devices.values()]

    @property
    def next_poll(self) -> float:
        return max(self._next_scan, self._polled_at or 0.0) if self._scan_wanted else math.inf

    @property
    def faults(self) -> Sequence[Message]:
        return [UNREADABLE] if not self._devices and (self._broken or self._reported) else []

    def poll(self, viewport: Viewport, now: float) -> Sequence[Finger | Signal]:
        before, self._polled_at = self._polled_at, now
        if before is None:
            return []
        # What has gone is dropped first, so that its port is free if it is back already.
        found = list(self._read(list(self._devices), viewport, now, now - before))
        if now >= self._next_scan:
            self._next_scan = now + SCAN_SECONDS
            found += self._read(self._scan(now), viewport, now, now - before)
        return sorted(found, key=lambda event: event.time)

    def close(self) -> None:
        while self._devices:
            self._devices.popitem()[1].node.close()

    def _read(
        self, entries: Sequence[Entry], viewport: Viewport, now: float, blur: float
    ) -> Iterator[Finger | Signal]:
        for entry in entries:
            device = self._devices[entry]
            try:
                yield from device.read(viewport, now, blur)
            except OSError as error:
                if error.errno == errno.ENODEV:
                    log.info("Unplugged: %s, at %s", device.node.name, device.port)
                else:
                    log.warning("%s can't be read until it is plugged in again: %s", device.node.name, error)
                    self._unwanted.add(entry)
                yield from device.let_go(viewport, now, blur)
                self._devices.pop(entry).node.close()

    def _scan(self, now: float) -> list[Entry]:
        """Open what is new, and return it."""
        present = self._present()
        self._unwanted &= present
        self._reported &= present
        self._seen = {entry: self._seen.get(entry, now) for entry in present}
        self._scan_wanted = False
        opened = []
        for entry in sorted(present - self._devices.keys() - self._unwanted):
            try:
                device = self._open(entry, now)
            except ImportError as error:
                self._break(f"install python3-evdev ({error})")
                break
            except OSError as error:
                if now < self._seen[entry] + PERMISSION_SECONDS:
                    self._scan_wanted = True
                    break  # those after it wait, or the halves of an encoder might swap ports
                if entry not in self._reported:
                    log.warning("Input device event%d would not open: %s", entry.number, error)
                    self._reported.add(entry)
                continue
            self._reported.discard(entry)
            self._broken = False
            if device.kind:
                log.info("%s", device)
                self._devices[entry] = device
                opened.append(entry)
            else:
                log.debug("Of no use as an input: %s", device.node.name)
                self._unwanted.add(entry)
                device.node.close()
        return opened

    def _present(self) -> set[Entry]:
        try:
            with os.scandir(self._folder) as files:
                return {
                    Entry(int(name[1]), file.inode())
                    for file in files
                    if (name := re.fullmatch(r"event(\d+)", file.name))
                }
        except FileNotFoundError:  # the kernel makes it with the first device
            pass
        except OSError as error:
            self._break(str(error))
        return set()

    def _break(self, why: str) -> None:
        if not self._broken:
            log.warning("No input can be read: %s", why)
        self._broken = True

    def _open(self, entry: Entry, now: float) -> "Device":
        from moontable.hal.evdev.device import Device
        from moontable.hal.evdev.node import Node

        node = (self._opener or Node.open)(self._folder / f"event{entry.number}")
        return Device(node, self._devices.values(), self._finger_ids, now)
