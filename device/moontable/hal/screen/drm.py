"""The GPUs' ports, as the kernel shows them. SDL neither watches them nor switches them off."""

import ctypes
import os
import re
from ctypes import POINTER, c_char, c_uint32, c_uint64, c_void_p
from pathlib import Path
from typing import NamedTuple

from moontable.hal.system.kernel_files import CONNECTORS, read_bytes

# From <drm/drm_mode.h>.
OBJECT_CONNECTOR = 0xC0C0C0C0
DPMS_ON, DPMS_OFF = 0, 3


class Port(NamedTuple):
    """A DRM connector. Ports sort in the order in which SDL tries them."""

    gpu: int  # the N of /dev/dri/cardN
    connector_id: int
    folder: Path

    def __str__(self) -> str:
        return self.folder.name.partition("-")[2]


def connected_ports(connectors: Path = CONNECTORS) -> list[Port]:
    """Those with a screen plugged in. This reads only what the kernel knows already, so it is quick."""
    return sorted(
        Port(int(gpu), int(read(folder / "connector_id") or 0), folder)
        for folder in connectors.glob("card*-*")
        if (gpu := folder.name.partition("-")[0].removeprefix("card")).isdigit()
        and read(folder / "status") == b"connected"
    )


def own_size(port: Port, command_line: Path = Path("/proc/cmdline")) -> tuple[int, int] | None:
    """The mode that the screen likes best. None if it doesn't say, or a maker has chosen one by `video=`."""
    best = re.match(rb"(\d+)x(\d+)", read(port.folder / "modes"))
    return (int(best[1]), int(best[2])) if best and b"video=" not in read(command_line) else None


def read(attribute: Path) -> bytes:
    """Empty if the device has gone, or has no such attribute."""
    return read_bytes(attribute).strip()


class _Properties(ctypes.Structure):
    """libdrm's drmModeObjectProperties, as far as it is read."""

    _fields_ = (("count", c_uint32), ("ids", POINTER(c_uint32)))


class _Property(ctypes.Structure):
    """libdrm's drmModePropertyRes, as far as it is read."""

    _fields_ = (("id", c_uint32), ("flags", c_uint32), ("name", c_char * 32))


class Gpu:
    """A GPU, through SDL's descriptor: the kernel takes orders from no other."""

    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor
        self._drm = ctypes.CDLL("libdrm.so.2")
        self._drm.drmModeGetConnector.restype = POINTER(c_void_p)
        self._drm.drmModeObjectGetProperties.restype = POINTER(_Properties)
        self._drm.drmModeGetProperty.restype = POINTER(_Property)

    def probe(self, port: Port) -> None:
        """Have the kernel ask the screen what it is, and what it can show. That takes a moment."""
        self._drm.drmModeFreeConnector(self._drm.drmModeGetConnector(self._descriptor, port.connector_id))

    def set_signal(self, port: Port, on: bool) -> None:
        """The mode and the picture are kept meanwhile. Raises OSError if the GPU refuses."""
        value = c_uint64(DPMS_ON if on else DPMS_OFF)
        dpms = self._property_id(port, b"DPMS")
        if error := self._drm.drmModeConnectorSetProperty(self._descriptor, port.connector_id, dpms, value):
            raise OSError(-error, os.strerror(-error))

    def _property_id(self, port: Port, name: bytes) -> int:
        """0, which the kernel refuses, if the port has no such property."""
        drm, wanted = self._drm, 0
        listed = drm.drmModeObjectGetProperties(
            self._descriptor, port.connector_id, c_uint32(OBJECT_CONNECTOR)
        )
        for number in listed.contents.ids[: listed.contents.count] if listed else ():
            found = drm.drmModeGetProperty(self._descriptor, number)
            if found and found.contents.name == name:
                wanted = number
            drm.drmModeFreeProperty(found)
        drm.drmModeFreeObjectProperties(listed)
        return wanted
