"""All that a backup holds beside the stars.

To add a small fact that the store remembers, put its name in `FACTS`. For anything bigger, write a `Part`,
put it in `PARTS`, and raise `FORMAT` in `file_format.py`.
"""

import logging
import re
from base64 import b64decode, b64encode
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol, TypeVar

from moontable.games.registry import PROMPTS
from moontable.service.backup.file_format import Line, Step, fits, is_text, to_line
from moontable.store import StoreError, salvage
from moontable.store.snapshot import Snapshot
from moontable.store.tables import GameRows, State
from moontable.text.messages import LANGUAGES
from moontable.voice.recordings import installed
from moontable.voice.recordings.wav import LONGEST_BYTES, SAMPLE_BYTES, SUFFIX

log = logging.getLogger(__name__)

# Only these travel. The rest, such as whether the set-up is done, belong to one table.
FACTS = ("sky", "bests", "choices", "next story", "story told")

Item = TypeVar("Item")
# A name like `de/fits`, and its samples. With none, it says that the table had no such recording.
Clip = tuple[str, bytes | None]


@dataclass
class LeftOut:
    """What the table has, or had, and a backup lacks."""

    games: int = 0
    recordings: list[str] = field(default_factory=list)
    more: bool = False  # stars or facts, or games that can't be counted
    damaged: bool = False  # the database in use has some of it


@dataclass
class Restored:
    """What a backup has brought, and what is missing from the copy of all that it replaced."""

    stars: int
    recordings: int = 0
    unknown_recordings: int = 0  # a later release may have more prompts and languages
    not_kept: LeftOut = field(default_factory=LeftOut)


class Part(Protocol[Item]):
    """One kind of item, with a line for each."""

    key: str  # only its own lines have this

    def save(
        self, table: Snapshot, incoming: Iterable[Item], left_out: LeftOut, step: Step
    ) -> Iterator[bytes]:
        """Before a restore, `incoming` is what that will bring, so that these lines can undo it."""

    def parse(self, lines: Iterable[Line]) -> Iterator[Item]:
        """A KeyError, TypeError or ValueError refuses the backup as damaged."""

    def restore(self, items: Iterable[Item], state_dir: Path, restored: Restored) -> None:
        """Called just before the games are committed, and perhaps twice."""


class RecordingsPart:
    """The installed clips, each once, in the order of their names."""

    key = "recording"
    _NAME = re.compile(r"([a-z]{2,3}/)?[a-z0-9-]{1,64}")

    def save(
        self, table: Snapshot, incoming: Iterable[Clip], left_out: LeftOut, step: Step
    ) -> Iterator[bytes]:
        found = {file.removesuffix(SUFFIX): file for file in installed.listed(table.state_dir)}
        for name in sorted({*found, *(name for name, _ in incoming if self._is_known(name))}):
            step()
            if name not in found:
                yield to_line({"recording": name, "samples": None})
            elif self._NAME.fullmatch(name) and (samples := installed.read(table.state_dir, name)):
                yield to_line({"recording": name, "samples": b64encode(samples).decode()})
            else:
                left_out.recordings.append(found[name])

    def parse(self, lines: Iterable[Line]) -> Iterator[Clip]:
        last = ""
        for line in lines:
            name, text = line["recording"], line["samples"]
            if not (self._NAME.fullmatch(name) and name > last):
                raise ValueError("a recording's name is wrong")
            samples = None if text is None else b64decode(text, validate=True)
            if samples is not None and (not 0 < len(samples) <= LONGEST_BYTES or len(samples) % SAMPLE_BYTES):
                raise ValueError("a recording's length is wrong")
            last = name
            yield name, samples

    def restore(self, items: Iterable[Clip], state_dir: Path, restored: Restored) -> None:
        restored.recordings = restored.unknown_recordings = 0
        for name, samples in items:
            if not self._is_known(name):
                restored.unknown_recordings += 1
            elif samples is None:
                installed.put_away(state_dir, name)
            else:
                installed.install(state_dir, name, samples)
                restored.recordings += 1

    def _is_known(self, name: str) -> bool:
        language, _, prompt = name.rpartition("/")
        return prompt in PROMPTS and language in ("", *LANGUAGES)


class GamesPart:
    """Every game that can be read, oldest first, as the database's own text."""

    key = "lineup"

    def save(
        self, table: Snapshot, incoming: Iterable[GameRows], left_out: LeftOut, step: Step
    ) -> Iterator[bytes]:
        left_out.games += table.forgotten
        for database in table.databases:
            left_out.damaged = False
            try:
                for game in salvage.every_game(database, step):
                    if game and fits(line := to_line(game._asdict())):
                        yield line
                    else:
                        left_out.games, left_out.damaged = left_out.games + 1, True
            except StoreError as error:
                log.warning("%s", error)
                left_out.more = left_out.damaged = True
        yield from filter(fits, (to_line(game._asdict()) for game in table.unsaved))

    def parse(self, lines: Iterable[Line]) -> Iterator[GameRows]:
        for line in lines:
            lineup, moves = line["lineup"], line["moves"]
            if type(moves) is not list or not all(map(is_text, (lineup, *moves))):
                raise ValueError("a game is garbled")
            yield GameRows(lineup, tuple(moves), State(line["state"]))

    def restore(self, items: Iterable[GameRows], state_dir: Path, restored: Restored) -> None:
        """The store has taken them already, with the stars and the facts."""


RECORDINGS_PART, GAMES_PART = RecordingsPart(), GamesPart()
# In the order of the file. The games go last, so that the rest can be read without them.
PARTS: tuple[Part[Any], ...] = (RECORDINGS_PART, GAMES_PART)
