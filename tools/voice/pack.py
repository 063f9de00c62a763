"""A pack on disk: one Ogg file a prompt, and a manifest of what each one says."""

import json
import re
from pathlib import Path

from moontable.games.registry import PROMPTS


class PackError(Exception):
    """A mistake that one line can explain."""


def script(language: str) -> dict[str, str]:
    """Each prompt's words in this language."""
    words = {prompt: message.text(language) for prompt, message in PROMPTS.items()}
    if language != "en" and words == script("en"):
        raise PackError(f"the prompts have no translation into '{language}' in assets/locale")
    return words


def spoken_words(text: str) -> list[str]:
    """What can be heard of a text: neither its capitals nor its punctuation."""
    return re.findall(r"\w+", re.sub("['’]", "", text.casefold()))


class Pack:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._manifest = folder / "manifest.json"
        self.voice = ""
        self.texts: dict[str, str] = {}
        if self._manifest.exists():
            try:
                saved = json.loads(self._manifest.read_text(encoding="utf-8"))
                self.voice, self.texts = saved["voice"], dict(saved["clips"])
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

    def _save(self) -> None:
        saved = {"voice": self.voice, "clips": dict(sorted(self.texts.items()))}
        self._manifest.write_text(json.dumps(saved, indent=2, ensure_ascii=False) + "\n", encoding="utf-8")
