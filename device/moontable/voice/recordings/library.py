"""The recordings that the table can play, in folders that may be missing, untidy, or changed at any time."""

import logging
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from moontable.text.messages import Message
from moontable.voice.recordings.folder import VoiceFile, walk
from moontable.voice.recordings.names import PromptNames, skipped

log = logging.getLogger(__name__)

MOST_FAULTS = 5  # a misplaced music album must not bury the parent's screen


class Recording(NamedTuple):
    """One version of a file: saving over it makes another."""

    file: VoiceFile
    size: int
    modified: int
    prompt: str
    copy: int
    installed: bool  # from a USB stick, and so already trimmed and levelled


class Recordings:
    """For one thread, though any may read `faults`."""

    def __init__(
        self, folder: Path | None, prompts: Mapping[str, Message], installed: Path | None = None
    ) -> None:
        """`folder` is the family's own. `installed` is the table's, for what came from a USB stick."""
        self.faults: tuple[Message, ...] = ()
        self.prompts, self._names = prompts, PromptNames(prompts)
        self._folder, self._installed = folder, installed
        self._flaws: dict[Recording, Message | None] = {}

    def scan(self) -> None:
        """Notice what has been added, changed or taken away."""
        known, self._flaws = self._flaws, {}
        for recording in [
            *self._found_in(self._installed, installed=True),
            *self._found_in(self._folder, installed=False),
        ]:
            if recording in known:
                self._flaws[recording] = known[recording]
            else:
                self._judge(recording, self._names.mistake(recording.file.path))
        self._publish()

    def usable(self) -> list[Recording]:
        return [recording for recording, why in self._flaws.items() if why is None]

    def find(self, prompt: str, language: str = "") -> list[Recording]:
        """The usable recordings of a prompt, best first. With no language, only the loose ones.

        A stick's win, or replacing a clip could take a screwdriver. Then loose files win over a language's,
        and a later copy over an earlier.
        """
        found = [r for r in self.usable() if r.prompt == prompt and r.file.language in ("", language)]
        return sorted(found, key=lambda r: (not r.installed, bool(r.file.language), -r.copy))

    def reject(self, recording: Recording, why: Message) -> None:
        """Skip a file that failed in the decoder, until it changes."""
        self._judge(recording, why)
        self._publish()

    def _found_in(self, folder: Path | None, installed: bool) -> Iterator[Recording]:
        for file in walk(folder, _contents) if folder else ():
            try:
                status = file.path.stat()
            except OSError:
                continue  # taken away while we looked
            prompt, copy = self._names.match(file.path.name)
            yield Recording(file, status.st_size, status.st_mtime_ns, prompt, copy, installed)

    def _judge(self, recording: Recording, why: Message | None) -> None:
        self._flaws[recording] = why
        if why:
            log.warning("%s", skipped(recording.file.name, why))

    def _publish(self) -> None:
        faults = [skipped(recording.file.name, why) for recording, why in self._flaws.items() if why]
        self.faults = tuple(faults[:MOST_FAULTS])


def _contents(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except OSError:
        return []
