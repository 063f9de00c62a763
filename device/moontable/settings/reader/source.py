"""From a path to lines of text, whatever editor saved the file."""

import errno
import os
import re
import stat
from dataclasses import dataclass
from pathlib import Path

from moontable.settings import problems
from moontable.settings.problems import Problem
from moontable.settings.words import fit_to_show
from moontable.text.decoding import text_of
from moontable.text.messages import Message

LARGEST_FILE = 1024 * 1024

_WRONG_ENDINGS = (".txt", ".rtf", ".docx", ".doc", ".odt")
_SIGNATURES = {
    b"{\\rtf": "RTF",
    b"PK\x03\x04": "Word, ZIP",
    b"\xd0\xcf\x11\xe0": "Word",
    b"%PDF": "PDF",
    b"<!DOCTYPE": "HTML",
    b"<html": "HTML",
}


@dataclass(frozen=True)
class Source:
    """What one look at the disk found. Two looks are equal if nothing has changed."""

    name: str = ""  # fit to show
    text: str | None = None  # None when the file is of no use
    problems: tuple[Problem, ...] = ()

    def lines(self) -> list[str]:
        # TextEdit breaks a line with U+2028 or U+2029 when Ctrl is held.
        return re.split("\r\n?|[\n\u2028\u2029]", self.text or "")


def fetch(path: Path, may_be_absent: bool = False) -> Source:
    name = fit_to_show(path.name or str(path))
    strays = _strays(path)

    def refusal(message: Message, line: int | None = None, form: str | None = None) -> Source:
        named = message.filled(name=f"{name} ({form})" if form else name)
        return Source(name, None, (Problem(line, named), *strays))

    try:
        data = read_start(path)
    except (FileNotFoundError, NotADirectoryError):
        return Source(name, None, strays) if strays or may_be_absent else refusal(problems.MISSING)
    except (OSError, ValueError):  # ValueError: a name that no file can have
        return refusal(problems.UNREADABLE)
    if len(data) > LARGEST_FILE:
        return refusal(problems.TOO_BIG)
    form = next((form for start, form in _SIGNATURES.items() if data.lstrip().startswith(start)), None)
    if form or (text := text_of(data)) is None or "\0" in text:
        return refusal(problems.NOT_PLAIN_TEXT, line=1, form=form)
    return Source(name, text, strays)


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
    names = [path.name + ending for ending in _WRONG_ENDINGS]
    if path.suffix == ".txt":
        names += [path.stem + ending for ending in _WRONG_ENDINGS if ending != ".txt"]
    # Unlike Path.is_file, this never raises.
    found = (name for name in names if os.path.isfile(path.parent / name))  # noqa: PTH113
    return tuple(Problem(None, problems.misnamed(name, path.name)) for name in found)
