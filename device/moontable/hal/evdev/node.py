"""One open /dev/input/event*: what python-evdev says of it, and the requests that the library lacks.

python-libevdev would catch up after dropped events by itself. But it can't mask events in the kernel, and
reads only real nodes, so no test could reach it.
"""

import contextlib
import errno
import fcntl
import os
import select
import struct
import time
from array import array
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NamedTuple

from evdev import AbsInfo, InputDevice
from evdev import ecodes as codes

# From <linux/input.h>.
INPUT_EVENT = struct.Struct("LLHHi")
INPUT_MASK = struct.Struct("IIQ")
EVIOCSCLOCKID = 0x400445A0
EVIOCSMASK = 0x40104593
EVIOCGMTSLOTS = 0x8000450A  # the buffer's size goes in the upper half

# More than the kernel keeps for any device, so that one read takes all.
MOST_EVENTS = 4096
SYSFS = Path("/sys/class/input")
USB_AUDIO_CLASS = "01"


class KernelEvent(NamedTuple):
    type: int
    code: int
    value: int
    time: float


class Node:
    """An input device's abilities, its present state and its events. Any method may raise OSError.

    It is never grabbed, so logind still hears the power key.
    """

    def __init__(
        self, device: Any, ioctl: Callable[[int, int, Any], object] = fcntl.ioctl, has_sound: bool = False
    ) -> None:
        """`device` is an `InputDevice`, whose type is generic in some releases and not in others."""
        self._device, self._ioctl = device, ioctl
        self.fd, self.has_sound = device.fd, has_sound
        self.name = " ".join(device.name.split())
        # Over Bluetooth, `phys` is the Pi's own address.
        self.place = device.uniq if device.info.bustype == codes.BUS_BLUETOOTH else device.phys
        abilities: dict[int, list[Any]] = device.capabilities()
        self.keys: frozenset[int] = frozenset(abilities.get(codes.EV_KEY, ()))
        self.motions: frozenset[int] = frozenset(abilities.get(codes.EV_REL, ()))
        self.axes: dict[int, AbsInfo] = dict(abilities.get(codes.EV_ABS, ()))
        self.properties: frozenset[int] = frozenset(device.input_props())
        ioctl(self.fd, EVIOCSCLOCKID, struct.pack("i", time.CLOCK_MONOTONIC))  # or it stamps the time of day

    @classmethod
    def open(cls, path: Path) -> "Node":
        try:
            return cls(InputDevice(path), has_sound=is_part_of_sound_device(SYSFS / path.name))
        except UnicodeDecodeError:
            raise OSError(errno.EILSEQ, "Its name is not text") from None

    def hear_only(self, types: Iterable[int], axes: Iterable[int]) -> None:
        """The kernel then wakes nobody for the rest, such as the timestamps that a resting hand sends."""
        for kind, wanted in ((codes.EV_SYN, types), (codes.EV_ABS, axes)):
            bits = array("Q", [sum(1 << code for code in set(wanted))])
            with contextlib.suppress(OSError):
                self._ioctl(self.fd, EVIOCSMASK, INPUT_MASK.pack(kind, bits.itemsize, bits.buffer_info()[0]))

    def steady(self, axis: int, fuzz: int) -> None:
        """Have the kernel drop changes of less than half this size."""
        if fuzz > self.axes[axis].fuzz:
            with contextlib.suppress(OSError):
                self._device.set_absinfo(axis, fuzz=fuzz)

    def read(self) -> list[KernelEvent]:
        # Not the library's `read`, which in 1.9.1 leaks 96 bytes an event.
        try:
            data = os.read(self.fd, MOST_EVENTS * INPUT_EVENT.size)
        except BlockingIOError:
            return []
        if not data:
            raise OSError(errno.ENODEV, os.strerror(errno.ENODEV))
        return [
            KernelEvent(kind, code, value, seconds + microseconds / 1e6)
            for seconds, microseconds, kind, code, value in INPUT_EVENT.iter_unpack(data)
        ]

    def has_events(self) -> bool:
        return bool(select.select([self.fd], [], [], 0)[0])

    def keys_down(self) -> set[int]:
        return set(self._device.active_keys())

    def value(self, axis: int) -> int:
        return int(self._device.absinfo(axis).value)

    def slot_values(self, axis: int) -> list[int]:
        """A multi-touch axis's value in each slot."""
        values = array("i", [axis] + [0] * (self.axes[codes.ABS_MT_SLOT].max + 1))
        self._ioctl(self.fd, EVIOCGMTSLOTS | len(values) * values.itemsize << 16, values)
        return values[1:].tolist()

    def close(self) -> None:
        with contextlib.suppress(OSError):
            self._device.close()


def is_part_of_sound_device(entry: Path) -> bool:
    """Whether the USB device that this entry in sysfs belongs to also plays or records."""
    with contextlib.suppress(OSError):
        for folder in entry.resolve().parents:
            if (folder / "idVendor").exists():
                classes = (file.read_text().strip() for file in folder.glob("*:*/bInterfaceClass"))
                return USB_AUDIO_CLASS in classes
    return False
