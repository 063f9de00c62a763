"""A pack on disk: one Ogg file a prompt, and a manifest of what each one says and what Whisper heard."""

import json
import zlib
from pathlib import Path

from moontable.games.registry import PROMPTS
from moontable.voice.recordings.wav import LONGEST_SECONDS
from moontable.voice.stories import PAGE_SECONDS, STORY_PROMPTS

CACHE = Path.home() / ".cache" / "moontable-voice"  # for what is fetched or converted once


class PackError(Exception):
    """A mistake that one line can explain."""


def script(language: str) -> dict[str, str]:
    """Each prompt's words in this language."""
    words = {prompt: message.text(language) for prompt, message in PROMPTS.items()}
    if language != "en" and words == script("en"):
        raise PackError(f"the prompts have no translation into '{language}' in assets/locale")
    return words


def longest_seconds(prompt: str) -> float:
    """A story's page turns by itself, and its words must end a second before."""
    return PAGE_SECONDS - 1 if prompt in STORY_PROMPTS else LONGEST_SECONDS


class Pack:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._manifest = folder / "manifest.json"
        self.voice = ""
        self.texts: dict[str, str] = {}
        self._heard: dict[str, str] = {}  # by each file's checksum, so that a changed file is heard again
        if self._manifest.exists():
            try:
                saved = json.loads(self._manifest.read_text(encoding="utf-8"))
                self.voice, self.texts = saved["voice"], dict(saved["clips"])
                self._heard = dict(saved.get("heard", {}))
            except (ValueError, KeyError, TypeError) as error:
                raise PackError(f"{self._manifest} is damaged: delete it and render again") from error

    def clip(self, prompt: str) -> Path:
        return self.folder / f"{prompt}.ogg"

    def stale(self, words: dict[str, str]) -> list[str]:
        """The prompts whose clip is missing, or was rendered from other words."""
        return [p for p, text in words.items() if self.texts.get(p) != text or not self.clip(p).is_file()]

    def start(self, voice: str) -> None:
        """Forget clips in another voice, and delete those of prompts that are gone."""
        self.folder.mkdir(parents=True, exist_ok=True)
        for path in self.folder.glob("*.ogg"):
            if path.stem in self.texts and path.stem not in PROMPTS:
                path.unlink()
        self.texts = {p: text for p, text in self.texts.items() if p in PROMPTS and voice == self.voice}
        self.voice = voice
        self._save()

    def add(self, prompt: str, text: str, ogg: bytes) -> None:
        self.clip(prompt).write_bytes(ogg)
        self.texts[prompt] = text
        self._save()

    def heard(self, prompt: str) -> str | None:
        """What Whisper made of the clip as it is now, if it has been asked."""
        return self._heard.get(_checksum(self.clip(prompt))) if self.clip(prompt).is_file() else None

    def note_heard(self, prompt: str, transcript: str) -> None:
        self._heard[_checksum(self.clip(prompt))] = transcript
        self._save()

    def _save(self) -> None:
        checksums = map(_checksum, sorted(self.folder.glob("*.ogg")))
        saved = {
            "voice": self.voice,
            "clips": dict(sorted(self.texts.items())),
            "heard": {checksum: self._heard[checksum] for checksum in checksums if checksum in self._heard},
        }
        self._manifest.write_text(json.dumps(saved, indent=2, ensure_ascii=False) + "\n", encoding="utf-8")


def _checksum(clip: Path) -> str:
    return f"{clip.stem} {zlib.crc32(clip.read_bytes()):08x}"
