"""Decodes a recording with one call of ffmpeg, which has a limit on its time, its memory and its output."""

import io
import math
import os
import subprocess
import tempfile
from array import array
from pathlib import Path

from moontable.text.messages import Message
from moontable.voice.recordings.truncation import is_cut_short
from moontable.voice.recordings.wav import CUT_SHORT, EMPTY, RATE, TOO_LONG, UNREADABLE, RecordingError

# No playlist is among them, so a file can lead to no other file and to no address.
FORMATS = "aac,aiff,amr,caf,flac,matroska,mov,mp3,ogg,wav"
MOST_BYTES = 40_000_000  # far above any recording with its cover art
TIMEOUT_SECONDS = 30
MOST_MEMORY_KB = 300_000
MOST_LOG_BLOCKS = 8_000  # of 512 bytes
RUMBLE_HZ = 70  # below any voice

NO_FFMPEG = Message("this computer needs the package {name} to read it", {"name": "ffmpeg"})

NOT_FOUND = 127  # the shell's exit status
_SUM_AND_DIFFERENCE = "aformat=flt:channel_layouts=stereo,pan=stereo|c0=0.7*c0+0.7*c1|c1=0.7*c0-0.7*c1"
_BYTES_A_SECOND = RATE * 2 * 4


def decode(path: Path, longest: int) -> "array[float]":
    """One channel at `RATE`, where 1 is full scale. Raises RecordingError, or OSError if the disk is full."""
    data = _contents(path)
    output, log = _run(path, most_bytes=(longest + 1) * _BYTES_A_SECOND)
    seconds = len(output) / _BYTES_A_SECOND
    if seconds > longest:
        raise RecordingError(TOO_LONG)
    if is_cut_short(io.BytesIO(data), log, seconds):
        raise RecordingError(CUT_SHORT)
    both = array("f", output)
    # Where one channel is wired the wrong way round, the voice is in their difference.
    samples = max(both[0::2], both[1::2], key=_energy)
    if not math.isfinite(_energy(samples)):
        raise RecordingError(UNREADABLE)
    return samples


def _contents(path: Path) -> bytes:
    try:
        if not path.is_file():  # reading a pipe would never end
            raise RecordingError(UNREADABLE)
        if not 0 < (size := path.stat().st_size) <= MOST_BYTES:
            raise RecordingError(TOO_LONG if size else EMPTY)
        return path.read_bytes()
    except OSError as error:
        raise RecordingError(UNREADABLE) from error


def restricted(program: str, *arguments: str, most_blocks: int = MOST_LOG_BLOCKS) -> list[str]:
    """The command for ffmpeg or ffprobe, with limits on its memory and on any file that it writes."""
    limits = f"ulimit -c 0; ulimit -d {MOST_MEMORY_KB}; ulimit -f {most_blocks}"
    own = ("-nostdin", "-nostats", "-filter_threads", "1") if program == "ffmpeg" else ()
    return [
        "sh",
        "-c",
        f'{limits}; exec nice "$@"',
        "sh",
        program,
        *own,
        "-loglevel",
        "level+info",
        *arguments,
    ]


def reading(path: Path, formats: str = FORMATS) -> list[str]:
    return [
        "-threads",
        "1",
        "-protocol_whitelist",
        "file",
        "-format_whitelist",
        formats,
        "-i",
        f"file:{path}",
    ]


def environment() -> dict[str, str]:
    # Where a desktop has OpenBLAS, ffmpeg loads it, and its threads would wait for ever for more memory.
    return {"PATH": os.environ.get("PATH", os.defpath), "OPENBLAS_NUM_THREADS": "1"}


def _run(path: Path, most_bytes: int) -> tuple[bytes, str]:
    """ffmpeg's output and its log."""
    command = restricted(
        "ffmpeg",
        *("-max_error_rate", "1"),  # it counts each silent frame of AMR as an error
        *reading(path),
        *("-map", "0:a:0", "-af", f"{_SUM_AND_DIFFERENCE},highpass={RUMBLE_HZ}", "-ar", str(RATE)),
        *("-fs", str(most_bytes), "-f", "f32le", "-"),
    )
    with tempfile.TemporaryFile() as log:
        try:
            done = subprocess.run(
                command,
                env=environment(),
                stdout=subprocess.PIPE,
                stderr=log,
                timeout=TIMEOUT_SECONDS,
            )
        except subprocess.TimeoutExpired as error:
            raise RecordingError(UNREADABLE) from error
        if done.returncode:
            raise RecordingError(NO_FFMPEG if done.returncode == NOT_FOUND else UNREADABLE)
        log.seek(0)
        return done.stdout, log.read().decode(errors="replace")


def _energy(samples: "array[float]") -> float:
    return sum(sample * sample for sample in samples)
