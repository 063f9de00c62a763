"""A backup's bytes: gzipped lines of JSON. Any backup may be damaged or made up, so all of it is checked."""

import gzip
import json
import zlib
from collections.abc import Iterable, Iterator, Mapping
from io import BytesIO
from typing import Any, NamedTuple

from moontable.speech.messages import Message
from moontable.store.codec import encode
from moontable.store.tables import GameRows, State

FORMAT = 1
# Only these travel. The rest, such as play time and wrong tries, belong to one table and its limits.
FAMILY_FACTS = ("sky", "bests", "choices", "next story", "story told")

LARGEST_BYTES = 32_000_000
LARGEST_UNPACKED_BYTES = 300_000_000
LONGEST_LINE_BYTES = 1_000_000
MOST_GAMES = 100_000
MOST_MOVES = 5_000_000
MOST_STARS = 1_000_000
DEEPEST_FACT = 8

DAMAGED = Message("This backup is damaged, or is not a Moontable's.")
NEWER = Message("This backup is from a newer Moontable. Update the table first.")
TOO_BIG = Message("This backup is too big for the table.")


class BackupError(Exception):
    """A backup can't be used, and `message` tells a parent why."""

    def __init__(self, message: Message) -> None:
        super().__init__(str(message))
        self.message = message


class Summary(NamedTuple):
    """A backup's first line: all but the games. The facts are JSON, by name."""

    stars: int
    facts: Mapping[str, str]


def pack(summary: Summary, games: Iterable[GameRows]) -> bytes:
    facts = {name: text for name, text in summary.facts.items() if name in FAMILY_FACTS and _is_fact(text)}
    packed = BytesIO()
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=6, mtime=0) as file:
        file.write(_line({"moontable backup": FORMAT, "stars": summary.stars, "facts": facts}))
        for game in games:
            file.write(_line(game._asdict()))
    return packed.getvalue()


def summary_of(data: bytes) -> Summary:
    """It needs only the first `LONGEST_LINE_BYTES`, and doesn't vouch for the rest."""
    first = next(_records(data), {})
    version, stars, facts = first.get("moontable backup"), first.get("stars"), first.get("facts")
    if type(version) is int and version > FORMAT:
        raise BackupError(NEWER)
    if version != FORMAT or type(stars) is not int or not 0 <= stars <= MOST_STARS or type(facts) is not dict:
        raise BackupError(DAMAGED)
    family = {name: facts.get(name, "null") for name in FAMILY_FACTS}
    if not all(map(_is_fact, family.values())):
        raise BackupError(DAMAGED)
    return Summary(stars, family)


def games_of(data: bytes) -> Iterator[GameRows]:
    """Oldest first. Damage may show only after the last, where gzip keeps its checksum."""
    records, all_moves = _records(data), 0
    next(records, None)
    for count, record in enumerate(records, 1):
        lineup, moves, state = record.get("lineup"), record.get("moves"), record.get("state")
        if type(moves) is not list or not all(map(_is_text, (lineup, *moves))) or state not in tuple(State):
            raise BackupError(DAMAGED)
        all_moves += len(moves)
        if count > MOST_GAMES or all_moves > MOST_MOVES:
            raise BackupError(TOO_BIG)
        yield GameRows(record["lineup"], tuple(moves), State(record["state"]))


def _line(record: Mapping[str, object]) -> bytes:
    return encode(record).encode() + b"\n"


def _records(data: bytes) -> Iterator[dict[str, Any]]:
    if len(data) > LARGEST_BYTES:
        raise BackupError(TOO_BIG)
    try:
        with gzip.GzipFile(fileobj=BytesIO(data)) as file:
            while line := file.readline(LONGEST_LINE_BYTES + 1):
                if len(line) > LONGEST_LINE_BYTES or file.tell() > LARGEST_UNPACKED_BYTES:
                    raise BackupError(TOO_BIG)
                if type(record := json.loads(line)) is not dict:
                    raise BackupError(DAMAGED)
                yield record
    except (OSError, EOFError, zlib.error, ValueError, RecursionError) as error:
        raise BackupError(DAMAGED) from error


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
