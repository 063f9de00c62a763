"""Sorts a stick's folder of stories, by names alone, into stories with their parts and their pictures."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from pathlib import Path
from typing import NamedTuple

from moontable.service.usb import files
from moontable.voice.family_stories.shelf import natural

MOST_FILES = 500  # in one story
LONGEST_TITLE = 80
LONGEST_GAP = 3  # a longer leap is a way of numbering, as from 112 to 201

PICTURES = {".jpg", ".jpeg", ".jfif", ".png", ".webp", ".bmp", ".gif", ".heic", ".tif", ".tiff"}
_COVERS = ("cover", "folder", "front")
# What computers, rippers and shops leave beside the sound.
_CLUTTER = {
    *(".db", ".ini", ".lnk", ".url", ".xml", ".json", ".opf", ".nfo", ".log", ".sfv", ".md5", ".accurip"),
    *(".m3u", ".m3u8", ".pls", ".wpl", ".xspf", ".cue", ".lrc", ".srt"),
    *(".txt", ".md", ".rtf", ".pdf", ".epub", ".doc", ".docx", ".odt", ".htm", ".html"),
}
_CLUTTER_NAMES = {"Icon\r", "Icon\uf00d", "@eaDir"}  # a Mac's picture for a folder, and a NAS's thumbnails


class FoundStory(NamedTuple):
    path: Path  # its file, or its folder
    title: str
    parts: list[Path]  # in the order in which they are heard
    covers: list[Path]  # pictures that were meant as its cover, best first
    pictures: list[Path]  # any others


def listed(top: Path) -> list[Path]:
    """Each story's file or folder."""
    found = _contents(files.named(top, files.STORIES))
    return [path for path in found if not is_picture(path)]


def look_into(path: Path, is_alone: bool) -> FoundStory:
    """A `cover.jpg` beside several stories belongs to none of them."""
    inside = list(islice(_walk(path), MOST_FILES + 1))
    if len(inside) > MOST_FILES:
        raise files.too_many(path, MOST_FILES)
    name, beside = _name(path), [other for other in _contents(path.parent) if is_picture(other)]
    pictures = sorted(filter(is_picture, inside), key=lambda picture: len(picture.parts))
    covers = [
        *_called([name, path.name], [*beside, *pictures]),
        *_called(_COVERS, [*pictures, *beside * is_alone]),
    ]
    parts = [part for part in inside if not is_picture(part)]
    return FoundStory(path, _title(name), parts, covers, [other for other in pictures if other not in covers])


def after_a_gap(parts: Sequence[Path]) -> Path | None:
    """The first part whose number, or whose disc's, shows that one before it is missing."""
    for before, part in pairwise(parts):
        pieces = zip(natural(str(before)), natural(str(part)), strict=False)
        match next((pair for pair in pieces if pair[0] != pair[1]), None):
            case int(first), int(second) if 1 < second - first <= LONGEST_GAP:
                return part
    return None


def _contents(folder: Path) -> list[Path]:
    kept = [
        path
        for path in files.contents(folder)
        if path.name not in _CLUTTER_NAMES and (path.suffix.lower() not in _CLUTTER or files.is_folder(path))
    ]
    return sorted(kept, key=lambda path: natural(_name(path)))


def _walk(path: Path) -> Iterator[Path]:
    if files.is_folder(path):
        for inner in _contents(path):
            yield from _walk(inner)
    else:
        yield path


def is_picture(path: Path) -> bool:
    return path.suffix.lower() in PICTURES and files.is_file(path)


def _called(names: Sequence[str], pictures: Sequence[Path]) -> list[Path]:
    return [path for name in dict.fromkeys(names) for path in pictures if natural(path.stem) == natural(name)]


def _name(path: Path) -> str:
    return path.name if files.is_folder(path) else path.stem


def _title(name: str) -> str:
    """A Mac writes a letter and its accent apart, which the table's font can't join."""
    words = unicodedata.normalize("NFC", name).replace("_", " ").split()
    return files.printable(" ".join(words) or name, LONGEST_TITLE)
