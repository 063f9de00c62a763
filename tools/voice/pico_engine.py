"""SVOX Pico, for German."""

import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterator

import soundfile

from tools.voice.narrator import Samples
from tools.voice.pack import PackError

SPEED = 88  # per cent of Pico's own
VOLUME = 50  # per cent: at its own, Pico clips


class Pico:
    rate = 16_000

    def __init__(self, voice: str, language: str) -> None:
        self._locale = voice.removeprefix("pico-")
        if not self._locale.startswith(f"{language}-"):
            raise PackError(f"{voice} does not speak '{language}'")
        if not shutil.which("pico2wave"):
            raise PackError("pico2wave is missing: install libttspico-utils, from Debian's non-free")

    def sentences(self, text: str, pace: float) -> Iterator[Samples]:
        for sentence in re.split(r"(?<=[.!?]) ", text):
            marked = f'<volume level="{VOLUME}"><speed level="{round(SPEED * pace)}">{sentence}'
            with tempfile.NamedTemporaryFile(suffix=".wav") as wav:
                if subprocess.run(["pico2wave", "-l", self._locale, "-w", wav.name, marked]).returncode:
                    raise PackError(f"pico2wave cannot speak '{self._locale}'")
                yield soundfile.read(wav.name)[0]
