"""The voice of last resort, so that no language is mute."""

import io
import subprocess
import wave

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
        return _with_true_length(done.stdout)
    except (subprocess.SubprocessError, wave.Error, EOFError) as error:
        raise OSError(f"espeak-ng failed: {error}") from error


def _with_true_length(piped: bytes) -> bytes:
    """Writing to a pipe, espeak-ng declares 2 GB of samples, which a decoder may try to allocate."""
    mended = io.BytesIO()
    with wave.open(io.BytesIO(piped)) as source, wave.open(mended, "wb") as target:
        target.setparams(source.getparams()._replace(nframes=0))
        target.writeframes(source.readframes(len(piped)))
    return mended.getvalue()
