"""What ffmpeg does for a story. It all streams, so two hours need no more memory than two minutes.

Each part has a decoder of its own, so that a bad one can be named, and one encoder takes them all.
"""

import json
import os
import re
import select
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, BinaryIO, NamedTuple

from moontable.service.usb import files
from moontable.service.usb.stories.finding import is_picture
from moontable.text.messages import Message
from moontable.voice.family_stories.shelf import COVER_PIXELS
from moontable.voice.recordings import ffmpeg
from moontable.voice.recordings.ffmpeg import NO_FFMPEG, NOT_FOUND, environment, reading, restricted
from moontable.voice.recordings.trim_and_level import FULL_SCALE, LEVEL
from moontable.voice.recordings.truncation import is_cut_short
from moontable.voice.recordings.wav import CUT_SHORT, EMPTY, RATE, SAMPLE_BYTES, RecordingError

FORMATS = f"{ffmpeg.FORMATS},ac3,ape,asf,au,w64,wv"
PICTURE_FORMATS = "bmp_pipe,gif,jpeg_pipe,png_pipe,tiff_pipe,webp_pipe"
PCM_BYTES_A_SECOND = RATE * SAMPLE_BYTES
# A call may take this long, and as long again as its sound would play. A Pi 3 should need a tenth of that.
PATIENCE_SECONDS = 120
POLL_SECONDS, CHUNK_BYTES = 0.2, 2**16
SLACK_SECONDS = 3  # between the length that a whole file states, and what it holds
MOST_BLOCKS = 200_000  # of 512 bytes, in a stored story

UNREADABLE = Message("it is damaged, or not a sound file")
LOCKED = Message("it is copy-protected")
VIDEO = Message("it is a video")

SOUNDS = {
    *(".mp3", ".mp2", ".m4a", ".m4b", ".aac", ".ogg", ".oga", ".opus", ".flac", ".wav", ".wma", ".aif"),
    *(".aiff", ".amr", ".caf", ".mka", ".qta", ".ape", ".wv"),
}
_VIDEOS = {".avi", ".mpg", ".mpeg", ".vob", ".ts", ".mts", ".flv"}
_LOCKED = {".aa", ".aax", ".aaxc", ".m4p"}
_LOCKED_TAGS = {"drms", "aavd", "enca"}
_STILLS = {"mjpeg", "png", "bmp", "gif"}
_PCM = ("-f", "s16le", "-ar", str(RATE), "-ac", "1")
_FRAMES = 11  # over which the level is evened
_SQUARE = (
    f"scale={COVER_PIXELS}:{COVER_PIXELS}:force_original_aspect_ratio=decrease,format=rgba,"
    f"pad={COVER_PIXELS}:{COVER_PIXELS}:-1:-1:black@0"
)

Step = Callable[[], object]  # is called several times a second, and may raise to stop the work


class StoryPart(NamedTuple):
    path: Path
    seconds: float
    has_picture: bool
    drops_silence: bool  # AMR's decoder does, so less comes out than is stated


def probe(path: Path, longest: float, step: Step) -> StoryPart:
    """Reads little more than its header, if that states a length. Raises RecordingError."""
    if (suffix := path.suffix.lower()) in _LOCKED | _VIDEOS:
        raise RecordingError(LOCKED if suffix in _LOCKED else VIDEO)
    wanted = "format=duration:stream=codec_type,codec_name,codec_tag_string,duration"
    with opened(path) as file:
        command = restricted("ffprobe", *reading(path, FORMATS), "-show_entries", wanted, "-of", "json")
        output, log = _gather(command, file, step)
        facts = json.loads(output)
        sounds, pictures = (
            [stream for stream in facts["streams"] if stream.get("codec_type") == kind]
            for kind in ("audio", "video")
        )
        if "DRM protected" in log or any(sound["codec_tag_string"] in _LOCKED_TAGS for sound in sounds):
            raise RecordingError(LOCKED)
        # Converters turn a sound file's cover into a film of one frame.
        if suffix not in SOUNDS and any(picture.get("codec_name") not in _STILLS for picture in pictures):
            raise RecordingError(VIDEO)
        if not sounds:
            raise RecordingError(UNREADABLE)
        seconds = float(sounds[0].get("duration") or facts["format"].get("duration") or 0)
        if not seconds or "Estimating duration" in log:  # from its first frames, which may be far out
            seconds = _counted_seconds(path, file, longest, step)
    return StoryPart(path, seconds, bool(pictures), sounds[0].get("codec_name", "").startswith("amr"))


def decode(part: StoryPart, take: Callable[[bytes], object], step: Step) -> None:
    """Hands on its samples, at the voice's level. Raises RecordingError unless that was all of it."""
    command = restricted(
        "ffmpeg",
        *("-max_error_rate", "1", *reading(part.path, FORMATS)),
        *("-map", "0:a:0", "-af", _levelling(part.seconds), *_PCM, "-flush_packets", "0", "-"),
    )
    with opened(part.path) as file:
        size, log = _run(command, file, take, step, part.seconds)
        seconds = size / PCM_BYTES_A_SECOND
        with blaming_file():
            if is_cut_short(file, log, seconds):
                raise RecordingError(CUT_SHORT)
    if not size or (seconds + SLACK_SECONDS < part.seconds and not part.drops_silence):
        raise RecordingError(UNREADABLE)


@contextmanager
def encoder(target: Path) -> Iterator[IO[bytes]]:
    """Takes what `decode` gives. Raises OSError if the file can't be written."""
    output = ("-c:a", "libvorbis", "-q:a", "2", "-f", "ogg", "-")
    command = restricted("ffmpeg", "-xerror", *_PCM, "-i", "pipe:", *output, most_blocks=MOST_BLOCKS)
    with target.open("wb") as file, _started(command, subprocess.PIPE, file, subprocess.DEVNULL) as process:
        assert process.stdin
        yield process.stdin
        process.stdin.close()
        if process.wait(PATIENCE_SECONDS):
            raise OSError(f"The encoder ended with {process.returncode}")


def cover(path: Path, step: Step) -> bytes:
    """A PNG for the shelf, from a picture or from the one in a sound file. Raises RecordingError."""
    # With no name, a picture is told by its contents, and a % is not taken for a pattern.
    source = reading(Path("/dev/stdin"), PICTURE_FORMATS) if is_picture(path) else reading(path, FORMATS)
    output = ("-map", "0:v:0", "-vf", _SQUARE, "-frames:v", "1", "-threads", "1", "-c:v", "png")
    with opened(path) as file:
        png, _ = _gather(restricted("ffmpeg", *source, *output, "-f", "image2pipe", "-"), file, step)
    if not png:
        raise RecordingError(UNREADABLE)
    return png


def opened(path: Path) -> BinaryIO:
    with blaming_file():
        if not files.is_file(path):  # a link leads off the stick, and a pipe never ends
            raise RecordingError(UNREADABLE)
        if not path.stat().st_size:
            raise RecordingError(EMPTY)
        return path.open("rb")


@contextmanager
def blaming_file() -> Iterator[None]:
    """One bad place on a stick must not stop the other stories. A pulled stick is noticed as it is closed."""
    try:
        yield
    except OSError as error:
        raise RecordingError(UNREADABLE) from error


def _levelling(seconds: float) -> str:
    """It is evened at a quarter of the level and then raised, so a knock is limited and quietens no words."""
    # dynaudnorm leaves a sound alone that is shorter than its window.
    frame = min(max(round(1000 * seconds / (2 * _FRAMES)), 10), 1000)
    return (
        f"aresample={RATE}:osf=flt,aformat=channel_layouts=mono,"
        f"dynaudnorm=f={frame}:g={_FRAMES}:b=1:m=15:r={LEVEL / FULL_SCALE / 4},"
        "alimiter=level_in=4:limit=0.75:level=0"
    )


def _counted_seconds(path: Path, file: BinaryIO, longest: float, step: Step) -> float:
    copying = ("-map", "0:a:0", "-c", "copy", "-t", str(longest + 1), "-progress", "-", "-f", "null", "-")
    output, _ = _gather(restricted("ffmpeg", *reading(path, FORMATS), *copying), file, step, longest)
    return max(map(int, re.findall(rb"out_time_us=(\d+)", output)), default=0) / 1e6


def _gather(command: list[str], file: BinaryIO, step: Step, seconds: float = 0) -> tuple[bytes, str]:
    output = bytearray()
    _, log = _run(command, file, output.extend, step, seconds)
    return bytes(output), log


def _run(
    command: list[str], file: BinaryIO, take: Callable[[bytes], object], step: Step, seconds: float
) -> tuple[int, str]:
    """The size of its output, and its log. It is given up if it is too slow, or falls silent."""
    size, began = 0, time.monotonic()
    heard_at = began
    with tempfile.TemporaryFile() as log, _started(command, file, subprocess.PIPE, log) as process:
        assert process.stdout
        while time.monotonic() < min(heard_at, began + seconds) + PATIENCE_SECONDS:
            step()
            if select.select([process.stdout], [], [], POLL_SECONDS)[0]:
                if not (chunk := os.read(process.stdout.fileno(), CHUNK_BYTES)):
                    break
                take(chunk)
                size, heard_at = size + len(chunk), time.monotonic()
        else:
            process.kill()
        if process.wait(PATIENCE_SECONDS):
            raise RecordingError(NO_FFMPEG if process.returncode == NOT_FOUND else UNREADABLE)
        log.seek(0)
        return size, log.read().decode(errors="replace")


@contextmanager
def _started(
    command: list[str], source: IO[bytes] | int, output: IO[bytes] | int, log: IO[bytes] | int
) -> Iterator[subprocess.Popen[bytes]]:
    process = subprocess.Popen(command, stdin=source, stdout=output, stderr=log, env=environment())
    try:
        yield process
    finally:
        process.kill()
        with suppress(BrokenPipeError):  # which would hide why it was stopped
            process.__exit__(None, None, None)
