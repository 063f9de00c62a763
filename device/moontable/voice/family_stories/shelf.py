"""The stories on the table's disk: a folder each, which appears whole and goes whole."""

import json
import re
import unicodedata
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

AUDIO, COVER, LABEL = "story.ogg", "cover.png", "story.json"
COVER_PIXELS = 384


class FamilyStory(NamedTuple):
    id: str  # the same for the same files, whatever they are called
    title: str
    seconds: float
    audio: Path  # Ogg Vorbis, with the recordings' rate and level, and one channel
    cover: Path | None  # a square of COVER_PIXELS, clear where the picture doesn't fill it


class Shelf:
    """One thread at a time may change it, and any may read `stories`. With no folder, it stays empty."""

    def __init__(self, folder: Path | None) -> None:
        self.folder = folder
        self.stories: tuple[FamilyStory, ...] = ()  # in natural order
        self.look_again()

    def look_again(self) -> None:
        found = []
        for place in self._places():
            with suppress(OSError, ValueError, LookupError, TypeError):
                found.append(_read(place))
        self.stories = tuple(sorted(found, key=lambda story: (natural(story.title), story.id)))

    def find(self, story_id: str) -> FamilyStory | None:
        return next((story for story in self.stories if story.id == story_id), None)

    def _places(self) -> list[Path]:
        with suppress(OSError):
            return [path for path in self.folder.iterdir() if path.name.isalnum()] if self.folder else []
        return []


def natural(name: str) -> list[str | int]:
    """A key that puts 2 before 10, and minds neither capitals nor accents."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", name.casefold()) if not unicodedata.combining(c))
    return [int(piece) if at % 2 else piece.strip() for at, piece in enumerate(re.split(r"(\d+)", plain))]


def _read(place: Path) -> FamilyStory:
    label, cover = json.loads((place / LABEL).read_bytes()), place / COVER
    title, seconds = str(label["title"]), float(label["seconds"])
    return FamilyStory(place.name, title, seconds, place / AUDIO, cover if cover.exists() else None)
