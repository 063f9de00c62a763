"""Judges a sound file by what is in it, before a decoder unpacks all of it into memory."""

import re
import struct
from pathlib import Path
from typing import NamedTuple

from moontable.speech import mp4
from moontable.speech.messages import Message

SHORTEST_SECONDS = 0.05  # SDL_mixer 2.8 aborts the process over a WAV file with no samples
LONGEST_SECONDS = 20
MOST_BYTES = 40_000_000  # a bound on memory, far above any recording of that length with its cover art

EMPTY = Message("it is empty")
TOO_LONG = Message("it is too long, so keep it under {seconds} seconds", {"seconds": LONGEST_SECONDS})
UNREADABLE = Message("it is damaged, or not an M4A, Opus, MP3, WAV, OGG or FLAC file")

_OPUS_RATE = 48_000
_MP3_BYTES_A_SECOND = 50_000  # a quarter more than the best quality takes
_MPEG_FRAME = re.compile(rb"\xff[\xe2-\xe7\xf2-\xf7\xfa-\xff]")
_UNMEASURED = {
    "aac": rb"\xff[\xf0\xf1\xf8\xf9]",
    "aiff": rb"FORM....AIFF",
    "amr-nb": rb"#!AMR\n",
    "amr-wb": rb"#!AMR-WB\n",
    "caf": rb"caff",
}


class RecordingError(Exception):
    """A recording can't be used. `why` finishes the sentence that tells a parent so."""

    def __init__(self, why: Message) -> None:
        super().__init__(str(why))
        self.why = why


class EncodedAudio(NamedTuple):
    """A file's sound, still encoded."""

    kind: str  # as sox calls it
    data: bytes
    mixer_reads: bool  # SDL_mixer knows the kind, and the length has a bound


def flaw(path: Path) -> Message | None:
    """Why this file is not worth decoding, if that can be told."""
    try:
        read_audio(path)
    except RecordingError as error:
        return error.why
    return None


def read_audio(path: Path, longest: int = LONGEST_SECONDS) -> EncodedAudio:
    """Raises RecordingError. Not every kind declares its length, so check that again after decoding."""
    try:
        audio, seconds = _identify(_without_tags(_contents(path)), longest)
    except (OSError, LookupError, ValueError, ZeroDivisionError, struct.error) as error:
        raise RecordingError(UNREADABLE) from error
    if seconds is not None and not SHORTEST_SECONDS <= seconds <= longest:
        raise RecordingError(TOO_LONG if seconds > longest else EMPTY)
    return audio


def _contents(path: Path) -> bytes:
    if not path.is_file():  # reading a pipe would never end
        raise RecordingError(UNREADABLE)
    size = path.stat().st_size
    if not 0 < size <= MOST_BYTES:
        raise RecordingError(TOO_LONG if size else EMPTY)
    return path.read_bytes()


def _without_tags(data: bytes) -> bytes:
    """ID3 tags hold the title and the cover art. Some programs put one before another, or pad them."""
    for _ in range(4):
        if data.startswith(b"ID3"):
            size = sum(data[6 + place] << 7 * (3 - place) for place in range(4))
            data = data[10 + size :].lstrip(b"\0")
            if not data.startswith((b"ID3", b"fLaC", b"\xff")) and (frame := _MPEG_FRAME.search(data)):
                data = data[frame.start() :]
    return data


def _identify(data: bytes, longest: int) -> tuple[EncodedAudio, float | None]:
    """The sound, and its length if the file declares one."""
    if data.startswith(b"RIFF"):
        return EncodedAudio("wav", data, mixer_reads=True), _wav_seconds(data)
    if data.startswith(b"OggS"):
        kind = "opus" if b"OpusHead" in data[:64] else "vorbis"
        return EncodedAudio(kind, data, mixer_reads=True), _ogg_seconds(data, kind)
    if data.startswith(b"fLaC"):
        seconds = _flac_seconds(data)
        return EncodedAudio("flac", data, mixer_reads=seconds is not None), seconds
    if data[4:8] == b"ftyp":
        track = mp4.sound_track(data)
        return EncodedAudio(track.kind, track.data, mixer_reads=False), track.seconds
    if _MPEG_FRAME.match(data):
        # What is cut off is either a tag, or part of a recording that is still too long without it.
        return EncodedAudio("mp3", data[: longest * _MP3_BYTES_A_SECOND], mixer_reads=True), None
    for kind, beginning in _UNMEASURED.items():
        if re.match(beginning, data, re.DOTALL):
            return EncodedAudio(kind, data, mixer_reads=False), None
    raise ValueError("no kind that we know")


def _wav_seconds(data: bytes) -> float:
    """The standard library's `wave` would refuse the float and 24-bit files that recorders make."""
    start, bits_a_second = 12, 0
    while True:
        name, size = struct.unpack_from("<4sI", data, start)
        start += 8
        if name == b"fmt ":
            channels, rate, bits = struct.unpack_from("<2xHI6xH", data, start)
            bits_a_second = channels * rate * bits
        elif name == b"data":
            return float(8 * min(size, len(data) - start) / bits_a_second)
        start += size + size % 2


def _ogg_seconds(data: bytes, kind: str) -> float:
    if kind == "opus":
        rate = _OPUS_RATE
    else:
        (rate,) = struct.unpack_from("<I", data, data.index(b"\x01vorbis", 0, 64) + 12)
    (samples,) = struct.unpack_from("<q", data, data.rindex(b"OggS\0") + 6)
    return float(samples / rate)


def _flac_seconds(data: bytes) -> float | None:
    """None if the recorder didn't say. FLAC can pack hours of quiet into a small file."""
    marker, fields = struct.unpack_from(">4xI10xQ", data)
    if marker % 2**31 != 34:
        raise ValueError("no STREAMINFO block")
    rate, samples = fields >> 44, fields % 2**36
    return float(samples / rate) if samples else None
