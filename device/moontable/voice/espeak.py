"""The voice of last resort, so that no language is mute."""

import io
import subprocess
import wave

from moontable.voice.recordings.wav import to_wav

WORDS_A_MINUTE = 140
TIMEOUT_SECONDS = 5


def synthesise(text: str, language: str) -> bytes:
    """A WAV file, made without touching the disk. Raises OSError if espeak-ng is missing or fails."""
    voice = f"{language}+f3"  # a lighter variant than the default
    command = ["espeak-ng", "--stdout", "--stdin", "-b", "1", "-s", str(WORDS_A_MINUTE), "-v", voice]
    try:
        done = subprocess.run(
            command, input=text.encode(), capture_output=True, check=True, timeout=TIMEOUT_SECONDS
        )
        # Writing to a pipe, espeak-ng declares 2 GB of samples, which a decoder may try to allocate.
        with wave.open(io.BytesIO(done.stdout)) as piped:
            return to_wav(piped.readframes(len(done.stdout)))  # its own voices all have our rate
    except (subprocess.SubprocessError, wave.Error, EOFError) as error:
        raise OSError(f"espeak-ng failed: {error}") from error
