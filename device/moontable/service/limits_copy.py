"""The second copy of the limits, on the card's first partition, which only the root helper may write."""

import threading
from pathlib import Path

from moontable.durable import ReservedFile
from moontable.hal.devices import RootHelper, RootHelperError
from moontable.hal.system.root_protocol import LIMITS_COPY, Order
from moontable.jobs import Job, Progress


class BootDriveCopy:
    """The root helper is slow, so of the changes that come meanwhile, it is given only the last."""

    def __init__(self, drive: Path, root_helper: RootHelper) -> None:
        self._file, self._root_helper = ReservedFile(drive / LIMITS_COPY), root_helper
        self._waiting: list[bytes] = []
        self._turn = threading.Lock()
        self.failed = False

    def read(self) -> bytes | None:
        return self._file.read()

    def write(self, data: bytes) -> None:
        self._waiting.append(data)
        Job(self._send)

    def _send(self, _: Progress) -> None:
        with self._turn:
            if not (count := len(self._waiting)):
                return
            try:
                self._root_helper.order(Order.COPY_LIMITS, self._waiting[count - 1].decode())
                self.failed = False
            except RootHelperError:
                self.failed = True
            del self._waiting[:count]
