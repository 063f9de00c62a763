"""Takes in a recording as a phone saved it, and keeps it as a clip that is ready to play."""

from array import array
from pathlib import Path

from moontable.durable import replacing
from moontable.text.messages import Message
from moontable.voice.recordings.audiofile import (
    EMPTY,
    LONGEST_SECONDS,
    RATE,
    TOO_LONG,
    RecordingError,
    as_wav,
)
from moontable.voice.recordings.ffmpeg import decode
from moontable.voice.recordings.polish import polished

RECORDINGS = "moontable-voice"  # the folder's name: on the card, on a stick and among the table's own files
SUFFIX = ".wav"
LONGEST_UNTRIMMED_SECONDS = 60


def take_in(source: Path, target: Path) -> Message | None:
    """Decode, trim and level one recording. It may take seconds, so it is not for the frame loop.

    Returns why the recording can't be used, to follow "is skipped:", and then leaves `target` as it was.
    Raises OSError if the table's own disk is full or broken.
    """
    try:
        keep(make_clip(source), target)
    except RecordingError as error:
        return error.why
    return None


def make_clip(source: Path) -> "array[int]":
    clip = polished(decode(source, LONGEST_UNTRIMMED_SECONDS))
    if not 0 < len(clip) <= LONGEST_SECONDS * RATE:
        raise RecordingError(TOO_LONG if clip else EMPTY)
    return clip


def keep(clip: "array[int]", target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    with replacing(target) as draft:
        draft.write_bytes(as_wav(clip))
