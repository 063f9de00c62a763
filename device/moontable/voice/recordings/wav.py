"""The WAV file in which the table keeps a family's clip, and the reasons why a recording may not make one."""

import io
import wave
from pathlib import Path

from moontable.text.messages import Message

SUFFIX = ".wav"
# A backup holds bare samples, so these are part of its format too. The rate is that of the shipped sounds.
CHANNELS, SAMPLE_BYTES, RATE = 1, 2, 22_050
LONGEST_SECONDS = 20
LONGEST_BYTES = LONGEST_SECONDS * RATE * SAMPLE_BYTES

EMPTY = Message("it is empty")
TOO_LONG = Message("it is too long, so keep it under {seconds} seconds", {"seconds": LONGEST_SECONDS})
UNREADABLE = Message("it is damaged, or not an M4A, Opus, MP3, WAV, OGG or FLAC file")
CUT_SHORT = Message("its end is missing, so copy it again")

_FORMAT = (CHANNELS, SAMPLE_BYTES, RATE)


class RecordingError(Exception):
    """A recording can't be used. `why` finishes the sentence that tells a parent so."""

    def __init__(self, why: Message) -> None:
        super().__init__(str(why))
        self.why = why


def to_wav(samples: bytes) -> bytes:
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((*_FORMAT, 0, "NONE", ""))
        writer.writeframes(samples)
    return file.getvalue()


def read_wav(path: Path) -> bytes:
    """The samples that `to_wav` was given. Raises RecordingError if the file is anything else by now."""
    try:
        if not path.is_file():  # reading a pipe would never end
            raise RecordingError(UNREADABLE)
        with wave.open(str(path)) as reader:
            size = reader.getnframes() * SAMPLE_BYTES
            if reader.getparams()[:3] != _FORMAT or not 0 < size <= LONGEST_BYTES:
                raise RecordingError(UNREADABLE)
            samples: bytes = reader.readframes(reader.getnframes())
    except (OSError, EOFError, RuntimeError, wave.Error) as error:
        raise RecordingError(UNREADABLE) from error
    if len(samples) < size:
        raise RecordingError(CUT_SHORT)
    return samples
