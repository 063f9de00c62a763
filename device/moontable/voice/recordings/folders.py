"""The family's own recordings: folders that may be missing, untidy, or changed at any time."""

import logging
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from moontable.text.messages import LANGUAGES, Message

log = logging.getLogger(__name__)

MOST_FAULTS = 5  # a misplaced music album must not bury the parent's screen
# Thumbs.db, desktop.ini, a pack's manifest, notes, and a clip that is still being written.
_NOT_SOUND = {".db", ".ini", ".json", ".md", ".txt", ".new"}
_FOLDER_LANGUAGES = {name.lower(): code for code, own in LANGUAGES.items() for name in (code, own)}


class Recording(NamedTuple):
    """One version of a file: saving over it makes another."""

    path: Path
    size: int
    modified: int
    language: str | None  # that of its folder. A loose file has none, and is played in every language
    taken_in: bool  # from a USB stick, and so already trimmed and levelled


class Recordings:
    """Matches files to the table's prompts. For one thread, though any may read `faults`."""

    def __init__(
        self, folder: Path | None, prompts: Mapping[str, Message], taken_in: Path | None = None
    ) -> None:
        """`folder` is the family's own. `taken_in` is the table's, for what came from a USB stick."""
        self.faults: tuple[Message, ...] = ()
        self.prompts = prompts
        self._folder, self._taken_in = folder, taken_in
        self._flaws: dict[Recording, Message | None] = {}

    def scan(self) -> None:
        """Notice what has been added, changed or taken away."""
        known, self._flaws = self._flaws, {}
        for recording in [
            *_contents(self._taken_in, taken_in=True),
            *_contents(self._folder, taken_in=False),
        ]:
            if recording in known:
                self._flaws[recording] = known[recording]
            else:
                self._judge(recording, misnamed(recording.path, self.prompts))
        self._publish()

    def usable(self) -> list[Recording]:
        return [recording for recording, why in self._flaws.items() if why is None]

    def find(self, prompt: str, language: str) -> list[Recording]:
        """The usable recordings of a prompt, best first.

        A stick's win, or replacing a clip could take a screwdriver. Then loose files win over a language's.
        """
        found = [r for r in self._named(prompt) if r.language in (None, language)]
        return sorted(found, key=lambda r: (not r.taken_in, r.language is not None))

    def find_loose(self, prompt: str) -> list[Recording]:
        """Those outside any language's folder, which are played in every language."""
        return [r for r in self._named(prompt) if r.language is None]

    def reject(self, recording: Recording, why: Message) -> None:
        """Skip a file that failed in the decoder, until it changes."""
        self._judge(recording, why)
        self._publish()

    def _named(self, prompt: str) -> list[Recording]:
        return [recording for recording in self.usable() if recording.path.stem.lower() == prompt]

    def _judge(self, recording: Recording, why: Message | None) -> None:
        self._flaws[recording] = why
        if why:
            log.warning("%s", self._fault(recording, why))

    def _publish(self) -> None:
        faults = [self._fault(recording, why) for recording, why in self._flaws.items() if why]
        self.faults = tuple(faults[:MOST_FAULTS])

    def _fault(self, recording: Recording, why: Message) -> Message:
        path = recording.path
        name = f"{path.parent.name}/{path.name}" if recording.language else path.name
        printable = "".join(letter if letter.isprintable() else "?" for letter in name)
        return Message("The recording {file} is skipped: {why}.", {"file": printable, "why": why})


def _contents(folder: Path | None, taken_in: bool, language: str | None = None) -> Iterator[Recording]:
    try:
        paths = sorted(folder.iterdir()) if folder else []
    except OSError:
        return
    for path in paths:
        if is_clutter(path):
            continue
        try:
            status = path.stat()
        except OSError:
            continue  # taken away while we looked
        if not language and path.is_dir() and language_of(path):
            yield from _contents(path, taken_in, language_of(path))
        else:
            yield Recording(path, status.st_size, status.st_mtime_ns, language, taken_in)


def is_clutter(path: Path) -> bool:
    return path.name.startswith((".", "__MACOSX")) or path.suffix.lower() in _NOT_SOUND


def language_of(folder: Path) -> str | None:
    return _FOLDER_LANGUAGES.get(folder.name.lower())


def misnamed(path: Path, prompts: Mapping[str, Message]) -> Message | None:
    if path.is_dir():
        return Message("a folder needs the name of a language: {codes}", {"codes": ", ".join(LANGUAGES)})
    if path.stem.lower() in prompts:
        return None
    for likely in get_close_matches(path.name.lower().partition(".")[0], prompts, n=1):
        return Message("its name should perhaps be {name}", {"name": likely + path.suffix.lower()[:6]})
    return Message("no clip has that name")
