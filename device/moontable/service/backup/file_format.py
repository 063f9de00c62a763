"""A backup's file: gzipped lines of JSON. Any backup may be damaged or made up, so all of it is checked.

It is written and read a line at a time, so a store of any size fits in memory.
"""

import gzip
import json
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from moontable.store.codec import to_json
from moontable.text.messages import Message

FORMAT = 2  # format 1 is the same without recordings, so it needs no migration

# These two bound the memory that parsing a line takes. They allow a game of half a million moves.
LONGEST_LINE_BYTES = 32_000_000
MOST_VALUES_IN_A_LINE = 1_500_000
MOST_STARS = 999_999_999_999
DEEPEST_FACT = 8
CHUNK_BYTES = 1 << 20

DAMAGED = Message("This backup is damaged, or is not a Moontable's.")
NEWER = Message("This backup is from a newer Moontable. Update the table first.")
TOO_BIG = Message("This backup is too big for the table.")

# Long work calls it often, to show that it is getting on. It may raise, to stop the work.
Step = Callable[[], object]


class BackupError(Exception):
    """A backup can't be used, and `message` tells a parent why."""

    def __init__(self, message: Message) -> None:
        super().__init__(str(message))
        self.message = message


class Summary(NamedTuple):
    """A backup's first line. The facts are JSON, by name."""

    stars: int
    facts: Mapping[str, str]


def first_line(stars: int, facts: Mapping[str, str]) -> bytes:
    return to_line({"moontable backup": FORMAT, "stars": min(stars, MOST_STARS), "facts": facts})


def summary_of(path: Path) -> Summary:
    """It reads only the first line, and doesn't vouch for the rest."""
    first = next(read_lines(path), {})
    version, stars, facts = first.get("moontable backup"), first.get("stars"), first.get("facts")
    if type(version) is not int or version < 1:
        raise BackupError(DAMAGED)
    if version > FORMAT:
        raise BackupError(NEWER)
    if type(stars) is not int or not 0 <= stars <= MOST_STARS:
        raise BackupError(DAMAGED)
    if type(facts) is not dict or not all(map(is_fact, facts.values())):
        raise BackupError(DAMAGED)
    return Summary(stars, facts)


def to_line(value: object) -> bytes:
    return to_json(value).encode() + b"\n"


def fits(line: bytes, share: float = 1) -> bool:
    """Whether it takes no more than this share of what a line may."""
    objects = line.count(b"{") - line.count(b"{\\")  # one with a backslash after it is only text
    values = line.count(b",") + line.count(b"[") + 3 * objects  # which take thrice the memory
    return len(line) <= LONGEST_LINE_BYTES * share and values <= MOST_VALUES_IN_A_LINE * share


@contextmanager
def opened(path: Path) -> Iterator[gzip.GzipFile]:
    try:
        with gzip.GzipFile(path) as file:
            yield file
    except (gzip.BadGzipFile, EOFError, zlib.error, ValueError, RecursionError) as error:
        raise BackupError(DAMAGED) from error


def read_lines(path: Path) -> Iterator[dict[str, Any]]:
    with opened(path) as file:
        while data := file.readline(LONGEST_LINE_BYTES + 1):
            if not fits(data):
                raise BackupError(TOO_BIG)
            if type(line := json.loads(data)) is not dict:
                raise BackupError(DAMAGED)
            yield line


def is_text(value: object) -> bool:
    """JSON can spell half a character, which SQLite refuses."""
    return type(value) is str and (value.isascii() or value == value.encode(errors="replace").decode())


def is_fact(text: Any) -> bool:
    try:
        return is_text(text) and _is_shallow(json.loads(text), DEEPEST_FACT)
    except (ValueError, RecursionError):
        return False


def _is_shallow(value: object, depth: int) -> bool:
    """Or a fact that just parses here might overflow the stack at every start."""
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return all(depth > 0 and _is_shallow(part, depth - 1) for part in parts)
