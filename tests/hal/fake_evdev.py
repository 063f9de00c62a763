"""Input devices without a kernel: real `input_event` structs through a pipe, filtered as evdev does.

kernel = FakeKernel(tmp_path, clock.now)
encoder = kernel.encoder()
inputs = kernel.inputs()  # its second poll opens the devices
encoder.button(3, True)
"""

import contextlib
import ctypes
import errno
import fcntl
import itertools
import os
import struct
import time
from types import SimpleNamespace

from evdev import AbsInfo
from evdev import ecodes as codes

from moontable.hal.evdev.inputs import KernelInputs
from moontable.hal.evdev.node import Node

TOP = 4095
SLOT, ID = codes.ABS_MT_SLOT, codes.ABS_MT_TRACKING_ID
X, Y = codes.ABS_MT_POSITION_X, codes.ABS_MT_POSITION_Y
REPORT = (codes.EV_SYN, codes.SYN_REPORT, 0)
TIME_OF_DAY = 1.8e9  # what the kernel stamps by until it is asked for the monotonic clock


def axis(low=0, high=TOP, value=0, resolution=0):
    return AbsInfo(value, low, high, 0, 0, resolution)


class FakeKernel:
    """A /dev/input in a folder of its own."""

    def __init__(self, folder, now=time.monotonic):
        self.folder, self.now = folder, now
        self.devices = {}
        self._sockets = itertools.count(1)

    def inputs(self):
        return KernelInputs(self.folder, lambda path: self.devices[path].open())

    def plug(self, name, **abilities):
        abilities.setdefault("phys", f"usb-0000:01:00.0-1.{next(self._sockets)}/input0")
        paths = (self.folder / f"event{number}" for number in itertools.count())
        path = next(path for path in paths if not path.exists())
        self.devices[path] = FakeDevice(path, self.now, name, **abilities)
        return self.devices[path]

    def encoder(self, buttons=12, **more):
        stick = dict.fromkeys((codes.ABS_X, codes.ABS_Y), axis(0, 255, 127))
        keys = range(codes.BTN_TRIGGER, codes.BTN_TRIGGER + buttons)
        return self.plug("Arcade encoder", **{"keys": keys, "axes": stick, **more})

    def keyboard(self, **more):
        return self.plug("Keyboard", **{"keys": range(1, 128), **more})

    def panel(self, extra_axes=(), **more):
        axes = dict.fromkeys((codes.ABS_X, codes.ABS_Y, X, Y), axis())
        axes |= {SLOT: axis(0, 9), ID: axis(0, 65535), **dict(extra_axes)}
        return self.plug("Panel", keys=[codes.BTN_TOUCH], axes=axes, props=[codes.INPUT_PROP_DIRECT], **more)

    def mouse_panel(self, **more):
        axes = dict.fromkeys((codes.ABS_X, codes.ABS_Y), axis())
        return self.plug("Mouse panel", keys=[codes.BTN_LEFT, codes.BTN_RIGHT], axes=axes, **more)


class FakeDevice:
    """One device, with the state that the kernel keeps. To `Node` it is the library's `InputDevice`."""

    def __init__(self, path, now, name, keys=(), axes=(), motions=(), props=(), phys="", uniq="", bus=3):
        self.name, self.phys, self.uniq, self.info = name, phys, uniq, SimpleNamespace(bustype=bus)
        self.permitted, self.has_sound = True, False
        self.fd = self._pipe = None
        self._path, self._now = path, now
        self._keys, self._axes, self._motions, self._props = list(keys), dict(axes), motions, props
        self._down, self._masks = set(), {}
        self._slots = [{ID: -1} for _ in range(self._axes[SLOT].max + 1)] if SLOT in self._axes else []
        self._tracking_ids = itertools.count()
        self._monotonic = self._dropping = False
        # Kept open, so that no later node gets its inode.
        self._file = path.open("w")

    # What a test does to it.

    def send(self, *events, at=None):
        """One report, of (type, code, value)s."""
        passed = [event for event in map(self._change, events) if event and self._wanted(event)]
        if passed and not self._dropping:
            self._write([*passed, REPORT], at)

    def key(self, code, value, at=None):
        self.send((codes.EV_KEY, code, int(value)), at=at)

    def button(self, number, closed, at=None):
        self.key(self._keys[number - 1], closed, at)

    def move(self, code, value, at=None):
        self.send((codes.EV_ABS, code, value), at=at)

    def touch(self, x, y, slot=0, more=(), at=None):
        """Land or move a finger. Both coordinates run from 0 to 1."""
        x, y = round(x * TOP), round(y * TOP)
        values = {codes.ABS_X: x, codes.ABS_Y: y}
        if self._slots:
            landing = {ID: next(self._tracking_ids)} if self._slots[slot][ID] < 0 else {}
            values = {SLOT: slot, **landing, X: x, Y: y, **dict(more), **values}
        self.send(
            *((codes.EV_ABS, *pair) for pair in values.items()), (codes.EV_KEY, self._keys[0], 1), at=at
        )

    def lift(self, slot=0, at=None):
        lifted = [(codes.EV_ABS, SLOT, slot), (codes.EV_ABS, ID, -1)] if self._slots else []
        others = any(values[ID] >= 0 for other, values in enumerate(self._slots) if other != slot)
        self.send(*lifted, (codes.EV_KEY, self._keys[0], int(others)), at=at)

    @contextlib.contextmanager
    def overflowing(self):
        """What is sent meanwhile is dropped."""
        self._dropping = True
        yield
        self._dropping = False
        self._write([(codes.EV_SYN, codes.SYN_DROPPED, 0), REPORT], None)

    def unplug(self):
        self._path.unlink()
        self._hang_up()

    # What the driver does to it.

    def open(self):
        if not self.permitted:
            raise PermissionError(errno.EACCES, "Permission denied")
        self.fd, self._pipe = os.pipe()
        fcntl.fcntl(self.fd, fcntl.F_SETFL, os.O_NONBLOCK)
        return Node(self, self._ioctl, self.has_sound)

    def close(self):
        os.close(self.fd)
        self.fd = None
        self._hang_up()

    def capabilities(self):
        return {codes.EV_KEY: self._keys, codes.EV_ABS: self._axes.items(), codes.EV_REL: self._motions}

    def input_props(self):
        return self._props

    def active_keys(self):
        return sorted(self._down)

    def absinfo(self, code):
        return self._axes[code]

    def set_absinfo(self, code, **changes):
        self._axes[code] = self._axes[code]._replace(**changes)

    def _ioctl(self, _, request, argument):
        size, number = request >> 16 & 0x3FFF, request & 0xFFFF
        assert size == len(bytes(argument))
        if number == 0x45A0:
            self._monotonic = struct.unpack("i", argument) == (time.CLOCK_MONOTONIC,)
        elif number == 0x4593:
            kind, length, address = struct.unpack("IIQ", argument)
            self._masks[kind] = int.from_bytes(ctypes.string_at(address, length), "little")
        elif number == 0x450A:
            for slot, values in enumerate(self._slots, 1):
                argument[slot] = values.get(argument[0], 0)
        else:
            raise OSError(errno.EINVAL, "Invalid argument")

    def _change(self, event):
        """The event as the kernel passes it on, or None if it changes nothing."""
        kind, code, value = event
        if kind == codes.EV_KEY and value != 2:
            if bool(value) == (code in self._down):
                return None
            self._down ^= {code}
        elif kind == codes.EV_ABS and code > SLOT and self._slots:
            values = self._slots[self._axes[SLOT].value]
            if values.get(code, 0) == value:
                return None
            values[code] = value
        elif kind == codes.EV_ABS and code <= SLOT:
            old, fuzz = self._axes[code].value, self._axes[code].fuzz
            if abs(value - old) < 2 * fuzz:
                step = abs(value - old)
                value = (
                    old if step < fuzz // 2 else (3 * old + value) // 4 if step < fuzz else (old + value) // 2
                )
            if value == old:
                return None
            self.set_absinfo(code, value=value)
        return kind, code, value

    def _wanted(self, event):
        kind, code, _ = event
        return kind == codes.EV_SYN or self._masks.get(0, -1) >> kind & self._masks.get(kind, -1) >> code & 1

    def _write(self, events, at):
        if self._pipe is not None:
            stamp = (self._now() if at is None else at) + (0 if self._monotonic else TIME_OF_DAY)
            when = divmod(round(stamp * 1e6), 1_000_000)
            os.write(self._pipe, b"".join(struct.pack("llHHi", *when, *event) for event in events))

    def _hang_up(self):
        if self._pipe is not None:
            os.close(self._pipe)
            self._pipe = None
