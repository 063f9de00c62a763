"""Reads a backup, and raises BackupError at the first thing in it that isn't sound."""

from collections.abc import Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from moontable.service.backup.file_format import (
    CHUNK_BYTES,
    DAMAGED,
    FORMAT,
    MOST_STARS,
    NEWER,
    TOO_BIG,
    BackupError,
    Line,
    Step,
    is_fact,
    opened,
    read_lines,
)
from moontable.service.backup.parts import FACTS, PARTS, Item, Part


class Summary(NamedTuple):
    """A backup's first line. The facts are JSON, by name."""

    stars: int
    facts: Mapping[str, str]


def check(path: Path, room: int, step: Step) -> Summary:
    """Reads all of it. `room` is the most bytes that it may unpack to."""
    summary = summary_of(path)
    with opened(path) as file:  # unpacking alone is quick, and finds what is too big or fails its checksum
        while file.read(CHUNK_BYTES):
            step()
            if file.tell() > room:
                raise BackupError(TOO_BIG)
    for part in PARTS:
        for _ in items_of(path, part):
            step()
    return summary


def summary_of(path: Path) -> Summary:
    """It reads only the first line, and doesn't vouch for the rest."""
    first = next(read_lines(path), {})
    version, stars, facts = first.get("moontable backup"), first.get("stars"), first.get("facts")
    if type(version) is not int or version < 1:
        raise BackupError(DAMAGED)
    if version > FORMAT:
        raise BackupError(NEWER)
    if type(stars) is not int or not 0 <= stars <= MOST_STARS or type(facts) is not dict:
        raise BackupError(DAMAGED)
    family = {name: facts.get(name, "null") for name in FACTS}
    if not all(map(is_fact, family.values())):
        raise BackupError(DAMAGED)
    return Summary(stars, family)


def items_of(path: Path, part: Part[Item]) -> Iterator[Item]:
    """Damage may show only after the last, where gzip keeps its checksum."""
    try:
        yield from part.parse(_lines_of(path, PARTS.index(part)))
    except (KeyError, TypeError, ValueError) as error:
        raise BackupError(DAMAGED) from error


def _lines_of(path: Path, wanted: int) -> Iterator[Line]:
    """Each part's lines follow those of the part before, so a line that is out of its place is damage."""
    place = 0
    for line in islice(read_lines(path), 1, None):
        while PARTS[place].key not in line:
            place += 1
            if place == len(PARTS):
                raise BackupError(DAMAGED)
        if place > wanted:
            return
        if place == wanted:
            yield line
