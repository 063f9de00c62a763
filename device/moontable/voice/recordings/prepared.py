"""The family's recordings, ready to play.

A stick's were taken in when it was loaded. Those beside the settings file are taken in here, and kept in the
cache, since ffmpeg is too slow to start for every prompt.
"""

import os
import zlib
from array import array
from contextlib import suppress
from pathlib import Path

from moontable import VERSION
from moontable.voice.recordings.audiofile import UNREADABLE, RecordingError, read_wav
from moontable.voice.recordings.folders import Recording, Recordings
from moontable.voice.recordings.intake import SUFFIX, keep, make_clip


class PreparedClips:
    """For the one thread that scans the recordings."""

    def __init__(self, recordings: Recordings, folder: Path) -> None:
        self._recordings, self._folder = recordings, folder
        self._tried: set[Recording] = set()

    def clip(self, recording: Recording) -> "array[int] | None":
        """None for a bad recording, which is then among the faults."""
        self._tried.add(recording)
        try:
            return read_wav(recording.path) if recording.taken_in else self._cached(recording)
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

    def _cached(self, recording: Recording) -> "array[int]":
        with suppress(RecordingError):
            return read_wav(self._place(recording))
        clip = make_clip(recording.path)
        with suppress(OSError):  # a full or read-only card is no reason to stay silent
            keep(clip, self._place(recording))
        return clip

    def _place(self, recording: Recording) -> Path:
        if recording.taken_in:
            return recording.path
        version = os.fsencode(f"{recording.path} {recording.size} {recording.modified} {VERSION}")
        return self._folder / f"{recording.path.stem}-{zlib.crc32(version):08x}{SUFFIX}"
