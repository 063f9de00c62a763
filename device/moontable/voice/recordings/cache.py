"""Makes each recording on the SD card into a clip once, since ffmpeg is too slow to start for every prompt.

A stick's were made when it was loaded, and are read where they are installed.
"""

import os
import zlib
from contextlib import suppress
from pathlib import Path

from moontable import VERSION
from moontable.durable import replacing
from moontable.voice.recordings.intake import make_clip
from moontable.voice.recordings.library import Recording, Recordings
from moontable.voice.recordings.wav import (
    RATE,
    SAMPLE_BYTES,
    SUFFIX,
    UNREADABLE,
    RecordingError,
    read_wav,
    to_wav,
)

SHORTEST_BYTES = RATE * SAMPLE_BYTES // 20  # SDL_mixer 2.8 aborts the process over a WAV file with no samples


class ClipCache:
    """For the one thread that scans the recordings."""

    def __init__(self, recordings: Recordings, folder: Path) -> None:
        self._recordings, self._folder = recordings, folder
        self._tried: set[Recording] = set()

    def clip(self, recording: Recording) -> bytes | None:
        """Its samples, or None for a bad recording, which is then among the faults."""
        self._tried.add(recording)
        try:
            return _playable(recording.file.path) if recording.installed else self._cached(recording)
        except RecordingError as error:
            self._recordings.reject(recording, error.why)
        except OSError:
            self._recordings.reject(recording, UNREADABLE)
        return None

    def catch_up(self) -> None:
        """Try new files before their prompts come. Only one is decoded a call, so no prompt waits long."""
        self._recordings.scan()
        places = {recording: self._place(recording) for recording in self._recordings.usable()}
        self._tried &= places.keys()
        with suppress(OSError):
            for stale in {*self._folder.iterdir()} - {*places.values()}:
                stale.unlink()
        for recording, place in places.items():
            if recording not in self._tried:
                is_ready = os.path.lexists(place)
                self.clip(recording)
                if not is_ready:
                    return

    def _cached(self, recording: Recording) -> bytes:
        place = self._place(recording)
        with suppress(RecordingError):
            return _playable(place)
        samples = make_clip(recording.file.path)
        with suppress(OSError):  # a full or read-only disk is no reason to stay silent
            self._folder.mkdir(parents=True, exist_ok=True)
            with replacing(place) as draft:
                draft.write_bytes(to_wav(samples))
        return samples

    def _place(self, recording: Recording) -> Path:
        path = recording.file.path
        if recording.installed:
            return path
        version = os.fsencode(f"{path} {recording.size} {recording.modified} {VERSION}")
        return self._folder / f"{path.stem}-{zlib.crc32(version):08x}{SUFFIX}"


def _playable(path: Path) -> bytes:
    if len(samples := read_wav(path)) < SHORTEST_BYTES:
        raise RecordingError(UNREADABLE)
    return samples
