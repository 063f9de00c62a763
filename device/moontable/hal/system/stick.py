"""The USB stick, and the folder that stands in for it on a desktop."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from moontable.hal.devices import StickError
from moontable.speech.messages import Message

NO_STICK = Message("No USB stick is plugged in.")
PULLED_OUT = Message("The stick came out before the table had finished. Plug it in, and try again.")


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
