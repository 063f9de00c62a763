"""The USB stick, and the folder that stands in for it on a desktop."""

import logging
import os
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from moontable.hal.devices import StickError
from moontable.hal.system.mounter import SOCKET, MountVerdict
from moontable.hal.system.usb_disks import MOUNT_POINT, usb_disks
from moontable.text.messages import Message

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 90  # a cheap stick writes a megabyte a second
NO_STICK = Message("No USB stick is plugged in.")
PULLED_OUT = Message("The stick came out before the table had finished. Plug it in, and try again.")
WRONG_FORMAT = Message("The table can't read this stick. Use one that is formatted as FAT or exFAT.")
BROKEN = Message("This stick doesn't work properly. Plug it in again, or try another.")
_COMPLAINTS: dict[str, Message] = {
    MountVerdict.ABSENT: NO_STICK,
    MountVerdict.WRONG_FORMAT: WRONG_FORMAT,
    MountVerdict.PULLED_OUT: PULLED_OUT,
}


class UsbStick:
    """The real `Stick`. The table may not mount, so `mounter` does, while a connection to it lasts."""

    def __init__(self, address: Path = SOCKET) -> None:
        self._address = address

    def present(self) -> bool:
        return bool(usb_disks())

    @contextmanager
    def opened(self) -> Iterator[Path]:
        with socket.socket(socket.AF_UNIX) as mounter:
            mounter.settimeout(PATIENCE_SECONDS)
            _ask(mounter, lambda: mounter.connect(str(self._address)))
            try:
                yield MOUNT_POINT
            finally:
                _ask(mounter, lambda: mounter.shutdown(socket.SHUT_WR))


def _ask(mounter: socket.socket, request: Callable[[], None]) -> None:
    try:
        request()
        with mounter.makefile() as answers:
            verdict = answers.readline().strip()
    except OSError as error:
        verdict = str(error)
    if verdict != MountVerdict.GOOD:
        log.warning("The USB stick failed: %s", verdict or "its mounter stopped")
        raise StickError(_COMPLAINTS.get(verdict, BROKEN))


class FolderStick:
    """A `Stick` that is plugged in while its folder exists. With no folder, it never is."""

    def __init__(self, path: Path | None) -> None:
        self._path = path

    def present(self) -> bool:
        return self._path is not None and os.path.isdir(self._path)  # noqa: PTH112 - this one never raises

    @contextmanager
    def opened(self) -> Iterator[Path]:
        if self._path is None or not self.present():
            raise StickError(NO_STICK)
        try:
            yield self._path
        except OSError as error:
            if self.present():
                raise
            raise StickError(PULLED_OUT) from error
        if not self.present():
            raise StickError(PULLED_OUT)
