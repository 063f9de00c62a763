"""A backup's file: gzipped lines of JSON. Any backup may be damaged or made up, so all of it is checked.

It is written and read a line at a time, so a store of any size fits in memory.
"""

import gzip
import json
import shutil
import zlib
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from moontable.store import clips
from moontable.store.clips import StoredClip
from moontable.store.codec import to_json
from moontable.store.tables import GameRows, State
from moontable.text.messages import Message

FORMAT = 2  # format 1 is the same, but has no recordings
# Only these travel. The rest, such as play time and wrong tries, belong to one table and its limits.
FAMILY_FACTS = ("sky", "bests", "choices", "next story", "story told")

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


def first_line(summary: Summary) -> tuple[bytes, bool]:
    """And whether it has all of the family's facts. One that a restore would refuse is left out."""
    family = {name: text for name, text in summary.facts.items() if name in FAMILY_FACTS}
    share = 1 / (len(FAMILY_FACTS) + 1)
    facts = {name: text for name, text in family.items() if _fits(_line(text), share) and _is_fact(text)}
    first = {"moontable backup": FORMAT, "stars": min(summary.stars, MOST_STARS), "facts": facts}
    return _line(first), facts == family


def clip_line(clip: StoredClip) -> bytes:
    return _line({"recording": clip.name, "samples": clip.samples and b64encode(clip.samples).decode()})


def game_line(game: GameRows) -> bytes | None:
    """None if a restore would refuse it."""
    return line if _fits(line := _line(game._asdict())) else None


def room_in(state_dir: Path) -> int:
    """The most that a backup may unpack to. Restoring writes it twice: to the -wal, then to the database."""
    return shutil.disk_usage(state_dir).free // 2


def check(path: Path, room: int, step: Step) -> Summary:
    """Raises BackupError unless every line is sound."""
    summary = summary_of(path)
    with _opened(path) as file:  # unpacking alone is quick, and finds what is too big or fails its checksum
        while file.read(CHUNK_BYTES):
            step()
            if file.tell() > room:
                raise BackupError(TOO_BIG)
    for read in (clips_of, games_of):
        for _ in read(path):
            step()
    return summary


def summary_of(path: Path) -> Summary:
    """It reads only the first line, and doesn't vouch for the rest."""
    first = next(_records(path), {})
    version, stars, facts = first.get("moontable backup"), first.get("stars"), first.get("facts")
    if type(version) is not int or version < 1:
        raise BackupError(DAMAGED)
    if version > FORMAT:
        raise BackupError(NEWER)
    if type(stars) is not int or not 0 <= stars <= MOST_STARS or type(facts) is not dict:
        raise BackupError(DAMAGED)
    family = {name: facts.get(name, "null") for name in FAMILY_FACTS}
    if not all(map(_is_fact, family.values())):
        raise BackupError(DAMAGED)
    return Summary(stars, family)


def clips_of(path: Path) -> Iterator[StoredClip]:
    """They come before the games, each once, in the order of their names."""
    records, last = _records(path), ""
    next(records, None)
    for record in records:
        if "recording" not in record:
            return
        try:
            name, text = record["recording"], record["samples"]
            clip = StoredClip(name, None if text is None else b64decode(text, validate=True))
        except (KeyError, TypeError, ValueError) as error:
            raise BackupError(DAMAGED) from error
        if type(name) is not str or name <= last or not clips.is_sound(clip):
            raise BackupError(DAMAGED)
        last = name
        yield clip


def games_of(path: Path) -> Iterator[GameRows]:
    """Oldest first. Damage may show only after the last, where gzip keeps its checksum."""
    records, begun = _records(path), False
    next(records, None)
    for record in records:
        if begun := begun or "recording" not in record:
            lineup, moves, state = record.get("lineup"), record.get("moves"), record.get("state")
            if type(moves) is not list or not all(map(_is_text, (lineup, *moves))):
                raise BackupError(DAMAGED)
            if state not in tuple(State):
                raise BackupError(DAMAGED)
            yield GameRows(record["lineup"], tuple(moves), State(record["state"]))


def _line(record: object) -> bytes:
    return to_json(record).encode() + b"\n"


def _fits(line: bytes, share: float = 1) -> bool:
    objects = line.count(b"{") - line.count(b"{\\")  # one with a backslash after it is only text
    values = line.count(b",") + line.count(b"[") + 3 * objects  # which take thrice the memory
    return len(line) <= LONGEST_LINE_BYTES * share and values <= MOST_VALUES_IN_A_LINE * share


@contextmanager
def _opened(path: Path) -> Iterator[gzip.GzipFile]:
    try:
        with gzip.GzipFile(path) as file:
            yield file
    except (gzip.BadGzipFile, EOFError, zlib.error, ValueError, RecursionError) as error:
        raise BackupError(DAMAGED) from error


def _records(path: Path) -> Iterator[dict[str, Any]]:
    with _opened(path) as file:
        while line := file.readline(LONGEST_LINE_BYTES + 1):
            if not _fits(line):
                raise BackupError(TOO_BIG)
            if type(record := json.loads(line)) is not dict:
                raise BackupError(DAMAGED)
            yield record


def _is_text(value: object) -> bool:
    """JSON can spell half a character, which SQLite refuses."""
    return type(value) is str and (value.isascii() or value == value.encode(errors="replace").decode())


def _is_fact(text: Any) -> bool:
    try:
        return _is_text(text) and _is_shallow(json.loads(text), DEEPEST_FACT)
    except (ValueError, RecursionError):
        return False


def _is_shallow(value: object, depth: int) -> bool:
    """Or a fact that just parses here might overflow the stack at every start."""
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return all(depth > 0 and _is_shallow(part, depth - 1) for part in parts)
