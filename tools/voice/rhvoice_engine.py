"""RHVoice, for Polish."""

import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

import soundfile

from tools.voice.narrator import Samples
from tools.voice.pack import PackError

VOICES = Path("/usr/share/RHVoice/voices")
SPEED = 88  # per cent of the voice's own


class RHVoice:
    rate = 24_000

    def __init__(self, voice: str, language: str) -> None:
        self._name = voice.removeprefix("rhvoice-")
        about = VOICES / self._name / "README.md"
        # Asked for a voice that it lacks, RHVoice would use another without a word.
        if not shutil.which("RHVoice-test") or not about.is_file():
            raise PackError(f"{voice} is missing: install rhvoice and rhvoice-polish, from Debian's non-free")
        terms = about.read_text(encoding="utf-8")
        if language != "pl" or "Polish" not in terms:
            raise PackError(f"{voice} does not speak '{language}', or RHVoice is not used for it")
        if "NonCommercial" in terms:  # as all were in Debian 12
            raise PackError(f"this release of {voice} is not free to share: see {about}")

    def sentences(self, text: str, pace: float) -> Iterator[Samples]:
        for sentence in re.split(r"(?<=[.!?]) ", text):
            with tempfile.NamedTemporaryFile(suffix=".wav") as wav:
                options = ["-p", self._name, "-q", "max", "-r", str(round(SPEED * pace)), "-o", wav.name]
                if subprocess.run(["RHVoice-test", *options], input=sentence.encode()).returncode:
                    raise PackError(f"RHVoice cannot speak as {self._name}")
                yield soundfile.read(wav.name)[0]
