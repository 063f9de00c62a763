"""The stories on the table's disk: a folder each, whose label is written last and deleted first."""

import json
import re
import shutil
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from moontable.durable import replacing

AUDIO, COVER, LABEL = "story.ogg", "cover.png", "story.json"
COVER_PIXELS = 384
ID_DIGITS = 32


class FamilyStory(NamedTuple):
    id: str  # the same for the same files, whatever they are called
    title: str
    seconds: float
    audio: Path  # Ogg Vorbis, with the recordings' rate and level, and one channel
    cover: Path | None  # a square of COVER_PIXELS, clear where the picture doesn't fill it
    cover_edition: int = 0


class Shelf:
    """One thread at a time may change it, and any may read `stories`. With no folder, it stays empty."""

    def __init__(self, folder: Path | None) -> None:
        self.folder = folder
        self.stories: tuple[FamilyStory, ...] = ()  # in natural order
        for place in self._places():
            with suppress(OSError):
                if not (place / LABEL).exists():  # the power went while it was being added or removed
                    shutil.rmtree(place)
        self.look_again()

    def look_again(self) -> None:
        found = []
        for place in self._places():
            with suppress(OSError, ValueError, LookupError, TypeError):
                found.append(_read(place))
        self.stories = tuple(sorted(found, key=lambda story: (natural(story.title), story.id)))

    def find(self, story_id: str) -> FamilyStory | None:
        return next((story for story in self.stories if story.id == story_id), None)

    @contextmanager
    def adding(self, place: Path) -> Iterator[None]:
        """Makes an empty folder, to fill and then to `label`. If that fails, nothing is left."""
        shutil.rmtree(place, ignore_errors=True)
        try:
            place.mkdir(parents=True)
            yield
        except BaseException:
            shutil.rmtree(place, ignore_errors=True)
            raise
        self.look_again()

    def remove(self, story: FamilyStory) -> None:
        story.audio.with_name(LABEL).unlink(missing_ok=True)
        self.look_again()
        shutil.rmtree(story.audio.parent, ignore_errors=True)

    def _places(self) -> list[Path]:
        with suppress(OSError):
            return [*self.folder.glob("[0-9a-f]" * ID_DIGITS)] if self.folder else []
        return []


def label(place: Path, title: str, seconds: float) -> None:
    with replacing(place / LABEL) as draft:
        draft.write_text(json.dumps({"title": title, "seconds": seconds}))


def natural(name: str) -> list[str | int]:
    """A key that puts 2 before 10, and minds neither capitals nor accents."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", name.casefold()) if not unicodedata.combining(c))
    return [int(piece) if at % 2 else piece.strip() for at, piece in enumerate(re.split(r"(\d+)", plain))]


def _read(place: Path) -> FamilyStory:
    facts, cover = json.loads((place / LABEL).read_bytes()), place / COVER
    title, seconds = str(facts["title"]), float(facts["seconds"])
    if not cover.exists():
        return FamilyStory(place.name, title, seconds, place / AUDIO, None)
    return FamilyStory(place.name, title, seconds, place / AUDIO, cover, cover.stat().st_mtime_ns)
