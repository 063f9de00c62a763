"""The second copy of the limits, on the SD card's first partition, which only the root helper may write."""

from pathlib import Path

from moontable.durable import ReservedFile
from moontable.hal.devices import RootHelper, RootHelperError
from moontable.hal.system.root_protocol import LIMITS_COPY, Order
from moontable.jobs import JobRunner


class BootDriveCopy:
    """The root helper is slow, so of the changes that come meanwhile, it is given only the last."""

    def __init__(self, drive: Path, root_helper: RootHelper) -> None:
        self._file, self._root_helper = ReservedFile(drive / LIMITS_COPY), root_helper
        self._runner = JobRunner()
        self.failed = False

    def read(self) -> bytes | None:
        return self._file.read()

    def write(self, data: bytes) -> None:
        self._runner.post("copy", lambda: self._send(data))

    def _send(self, data: bytes) -> None:
        try:
            self._root_helper.order(Order.COPY_LIMITS, data.decode())
            self.failed = False
        except RootHelperError:
            self.failed = True
