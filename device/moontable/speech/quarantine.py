"""Remembers a recording that crashed its decoder, so that it takes the table down once at most.

The decoders are C libraries, and a FLAC file with a damaged header is enough to crash one.
"""

import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from moontable.speech.recordings import Recording


class Quarantine:
    """A folder of marks, one for each recording that was being decoded when the process died."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._survived: set[Recording] = set()

    @contextmanager
    def trial(self, recording: Recording) -> Iterator[None]:
        """Leave a mark while this file is first decoded. Raises OSError if a crash left one behind."""
        if recording in self._survived:
            yield
            return
        version = os.fsencode(f"{recording.path} {recording.size} {recording.modified}")
        mark = self._folder / f"decoding-{zlib.crc32(version):08x}"
        if os.path.lexists(mark):
            raise OSError(f"{recording.path} crashed its decoder")
        with suppress(OSError):  # a full or read-only card is no reason to stay silent
            self._folder.mkdir(parents=True, exist_ok=True)
            mark.touch()
        try:
            yield
        finally:
            self._survived.add(recording)
            with suppress(OSError):
                mark.unlink()
