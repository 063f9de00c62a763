"""Matches the files in a stick's voice folder to clips, however a phone or a parent has named them."""

import re
from pathlib import Path
from typing import NamedTuple

from moontable.games.registry import PROMPTS
from moontable.service.usb import files
from moontable.text.messages import Message
from moontable.voice.recordings.folders import is_clutter, language_of, misnamed
from moontable.voice.recordings.intake import RECORDINGS

MOST_FILES = 1000
LARGEST_BYTES = 20_000_000

# What a computer adds to the name of a second file: "(1)", " 2", " - Copy", " copy 3".
_COPY_MARK = re.compile(r"\s*\((\d+)\)$|\s+(\d+)$|[\s-]+(?:copy|kopie|copie|copia|kopia)$")


class Take(NamedTuple):
    """One file that is to become a clip."""

    path: Path  # from the top of the stick
    clip: Path  # its name with no ending, in its language's folder if it has one


class Takes(NamedTuple):
    """A voice folder, sorted into what will be tried and what won't."""

    usable: list[Take]
    skipped: list[Message]


def find(top: Path) -> Takes:
    best: dict[Path, tuple[int, Path]] = {}  # by clip: the highest copy number, and its file
    skipped = []
    for language, path in _files(files.named(top, RECORDINGS)):
        name, copy = clip_named(path.name)
        if why := _flaw(path, name):
            skipped.append(skipping(path, why))
            continue
        clip, take = Path(language, name), (copy, path)
        if clip in best:
            (_, loser), take = sorted((best[clip], take))
            instead = Message("{name} is taken instead", {"name": files.printable(take[1].name)})
            skipped.append(skipping(loser, instead))
        best[clip] = take
    return Takes([Take(path.relative_to(top), clip) for clip, (_, path) in best.items()], skipped)


def clip_named(file_name: str) -> tuple[str, int]:
    """The clip that a file's name means, or "", and which copy it is. `fits 2` is the clip `fits-2`."""
    stem, copy = file_name.casefold().partition(".")[0].strip(), 0
    while _letters(stem) not in _CLIPS and (mark := _COPY_MARK.search(stem)):
        stem, copy = stem[: mark.start()], copy + int(mark[1] or mark[2] or 1)
    return _CLIPS.get(_letters(stem), ""), copy


def skipping(path: Path, why: Message) -> Message:
    name = path.name if path.parent.name.casefold() == RECORDINGS else f"{path.parent.name}/{path.name}"
    return Message("The recording {file} is skipped: {why}.", {"file": files.printable(name), "why": why})


def _letters(name: str) -> str:
    return re.sub(r"[\s_-]", "", name)


_CLIPS = {_letters(name): name for name in PROMPTS}


def _files(folder: Path) -> list[tuple[str, Path]]:
    """Each with its language's code, or with "" if it is for every language."""
    found = []
    for path in files.contents(folder):
        if (language := language_of(path)) and files.is_folder(path):
            found += [(language, inner) for inner in files.contents(path)]
        else:
            found.append(("", path))
    found = [(language, path) for language, path in found if not is_clutter(path)]
    if len(found) > MOST_FILES:
        raise files.too_many(folder, MOST_FILES)
    return found


def _flaw(path: Path, clip: str) -> Message | None:
    if not (files.is_file(path) or files.is_folder(path)):
        return Message("it is only a link to a file")
    if files.is_folder(path) or not clip:
        return misnamed(path, PROMPTS)
    if path.lstat().st_size > LARGEST_BYTES:
        return Message("it is over {size} MB", {"size": LARGEST_BYTES // 1_000_000})
    return None
