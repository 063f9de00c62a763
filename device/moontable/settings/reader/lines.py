"""From lines of text to headings and `key = value` pairs. Nothing here knows what the settings mean."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from moontable.settings.words import QUOTES

_LONGEST_LINE = 300
_NOTE_MARKS = ("#", ";", "//")
_NOTE = re.compile(r"[#;]|//")
_INVISIBLE = re.compile("[\x1a\xad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]+")
_FULL_WIDTH_TO_ASCII = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
_RULER = re.compile(r"[-–—=_*~ ]*")
_HEADING = re.compile(r"\[+([^\]=:]*)\]*:?(.*)")


class Heading(NamedTuple):
    name: str


class KeyValue(NamedTuple):
    key: str
    separator: str
    value: str  # with its quotes and comment: where these end depends on the kind of value

    @property
    def text(self) -> str:
        return f"{self.key}{self.separator}{_NOTE.split(self.value)[0]}"


class Prose(NamedTuple):
    text: str
    whole: str  # with what may be a note


Piece = Heading | KeyValue | Prose


def scan(lines: Iterable[str]) -> Iterator[tuple[int, Piece | None]]:
    """Each piece with its line's number. None is a piece that took work but says nothing, such as `----`."""
    for number, raw in enumerate(lines, 1):
        line = (raw if raw.isascii() and "\x1a" not in raw else _INVISIBLE.sub("", raw)).strip()
        if line and not line.startswith(_NOTE_MARKS):
            for piece in _pieces(" ".join(line.split())):
                yield number, piece


def _pieces(line: str) -> Iterator[Piece | None]:
    too_long = len(line) > _LONGEST_LINE
    # Not NFKC, which would change a sound device's name.
    line = unicodedata.normalize("NFC", line[:_LONGEST_LINE].translate(_FULL_WIDTH_TO_ASCII))
    if heading := _HEADING.fullmatch(_NOTE.split(line)[0]):
        yield Heading(_bare(heading[1]))
        line = line[heading.start(2) :]
    before_note = _NOTE.split(line)[0]
    separator = re.search("[=:]", before_note)
    if _RULER.fullmatch(before_note):
        yield None
    elif not separator or (too_long and before_note == line):
        yield Prose(_bare(before_note), line)
    else:
        yield KeyValue(_bare(line[: separator.start()]), separator[0], line[separator.end() :].strip())


def _bare(name: str) -> str:
    return name.strip(QUOTES + " ")
