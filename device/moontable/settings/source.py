"""From a path to lines of text, whatever editor saved the file."""

import codecs
import errno
import os
import re
import stat
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from moontable.settings import problems
from moontable.settings.problems import Problem
from moontable.speech.messages import Message

LARGEST_FILE = 1024 * 1024
_LARGEST_MIXED_FILE = 64 * 1024

_WRONG_ENDINGS = (".txt", ".rtf", ".docx", ".doc", ".odt")
_SIGNATURES = {
    b"{\\rtf": "RTF",
    b"PK\x03\x04": "Word, ZIP",
    b"\xd0\xcf\x11\xe0": "Word",
    b"%PDF": "PDF",
    b"<!DOCTYPE": "HTML",
    b"<html": "HTML",
}
# UTF-32 comes first, because its little-endian mark starts with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


@dataclass(frozen=True)
class Source:
    """What one look at the disk found. Two looks are equal if nothing has changed."""

    name: str = ""
    data: bytes | None = None  # None when the file is of no use
    problems: tuple[Problem, ...] = ()

    def lines(self) -> list[str]:
        data = self.data or b""
        # A pasted line may have another encoding than the rest. Allowing for that is too slow in a huge file.
        if len(data) <= _LARGEST_MIXED_FILE:
            return [_decode(line) for line in data.splitlines()]
        return re.split(r"\r\n?|\n", _decode(data))


def fetch(path: Path, may_be_absent: bool = False) -> Source:
    name = path.name or str(path)
    strays = _strays(path)

    def refusal(message: Message, line: int | None = None) -> Source:
        return Source(name, None, (Problem(line, message), *strays))

    try:
        data = read_start(path)
    except (FileNotFoundError, NotADirectoryError):
        return Source(name, None, strays) if strays or may_be_absent else refusal(problems.missing(name))
    except (OSError, ValueError):  # ValueError: a name that no file can have
        return refusal(problems.unreadable(name))
    if len(data) > LARGEST_FILE:
        return refusal(problems.too_big(name))
    data = _without_wide_encoding(data)
    form = next((form for start, form in _SIGNATURES.items() if data.lstrip().startswith(start)), None)
    if form or b"\0" in data:
        return refusal(problems.not_plain_text(name, form), line=1)
    # TextEdit breaks a line with U+2028 or U+2029 when Ctrl is held.
    return Source(name, re.sub(rb"\xe2\x80[\xa8\xa9]", b"\n", data), strays)


def read_start(path: Path) -> bytes:
    """A regular file's bytes, to one past the limit. Never waits for a pipe or opens a device."""
    if not stat.S_ISREG(path.stat().st_mode):
        raise OSError(errno.EINVAL, "Not a regular file", str(path))
    with path.open("rb") as file:
        return file.read(LARGEST_FILE + 1)


def _strays(path: Path) -> tuple[Problem, ...]:
    """Copies that an editor saved under another name, whose changes the table would never see."""
    if path.name.lower().endswith(".txt.txt"):
        return (Problem(None, problems.misnamed(path.name, path.name[: -len(".txt")])),)
    # Unlike Path.is_file, this never raises.
    found = (copy for copy in _wrong_names(path) if os.path.isfile(copy))  # noqa: PTH113
    return tuple(Problem(None, problems.misnamed(copy.name, path.name)) for copy in found)


@lru_cache(maxsize=4)  # they are looked for every second, between two frames
def _wrong_names(path: Path) -> list[Path]:
    names = [path.name + ending for ending in _WRONG_ENDINGS]
    if path.suffix == ".txt":
        names += [path.stem + ending for ending in _WRONG_ENDINGS if ending != ".txt"]
    return [path.parent / name for name in names]


def _decode(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def _without_wide_encoding(data: bytes) -> bytes:
    encoding = next((encoding for mark, encoding in _MARKS.items() if data.startswith(mark)), None)
    # With no mark, UTF-16 shows by the zero in every other byte of plain letters.
    for guess, zeros, letters in (("utf-16-le", data[1::2], data[::2]), ("utf-16-be", data[::2], data[1::2])):
        if not encoding and zeros.count(0) - letters.count(0) > len(data) / 4:
            encoding = guess
    if encoding:
        data = data.decode(encoding, "replace").encode()
    return data.removeprefix(codecs.BOM_UTF8)
