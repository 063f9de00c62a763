"""The WAV file in which the table keeps a family's clip, and the reasons why a recording may not make one."""

import io
import wave
from array import array
from pathlib import Path

from moontable.text.messages import Message

RATE = 22_050  # that of the shipped sounds
SHORTEST_SECONDS = 0.05  # SDL_mixer 2.8 aborts the process over a WAV file with no samples
LONGEST_SECONDS = 20

EMPTY = Message("it is empty")
TOO_LONG = Message("it is too long, so keep it under {seconds} seconds", {"seconds": LONGEST_SECONDS})
UNREADABLE = Message("it is damaged, or not an M4A, Opus, MP3, WAV, OGG or FLAC file")
CUT_SHORT = Message("its end is missing, so copy it again")

_FORMAT = (1, 2, RATE)  # channels, bytes a sample, and samples a second


class RecordingError(Exception):
    """A recording can't be used. `why` finishes the sentence that tells a parent so."""

    def __init__(self, why: Message) -> None:
        super().__init__(str(why))
        self.why = why


def as_wav(clip: "array[int]") -> bytes:
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((*_FORMAT, 0, "NONE", ""))
        writer.writeframes(clip)
    return file.getvalue()


def read_wav(path: Path) -> "array[int]":
    """What `as_wav` made. Raises RecordingError if the file is anything else by now."""
    if not path.is_file():  # reading a pipe would never end
        raise RecordingError(UNREADABLE)
    try:
        with wave.open(str(path)) as reader:
            found, count = reader.getparams()[:3], reader.getnframes()
            if found != _FORMAT or not SHORTEST_SECONDS <= count / RATE <= LONGEST_SECONDS:
                raise RecordingError(UNREADABLE)
            data = reader.readframes(count)
    except (OSError, EOFError, RuntimeError, wave.Error) as error:
        raise RecordingError(UNREADABLE) from error
    if len(data) < 2 * count:
        raise RecordingError(CUT_SHORT)
    return array("h", data)
