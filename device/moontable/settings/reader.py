"""Reads the settings file. A mistake costs one setting, and is always reported."""

from dataclasses import dataclass, field
from pathlib import Path

from moontable.settings import problems
from moontable.settings.clashes import settle
from moontable.settings.lines import Heading, KeyValue, Piece, Prose, scan
from moontable.settings.problems import Problem
from moontable.settings.schema import SEATS, SECTIONS, SETTINGS, Setting, Values, snapshot
from moontable.settings.sections import Settings
from moontable.settings.source import Source, fetch
from moontable.settings.words import closest, fold
from moontable.speech.messages import Message

MOST_PROBLEMS = 100
MOST_LINES = 1000  # the default file has about 70; this keeps any other file from stalling the table

_BY_KEY = {fold(setting.key): setting for setting in reversed(SETTINGS)}  # for a seat's keys, the first seat
_KEYS = sorted({setting.key for setting in SETTINGS})
_HEADINGS = [f"[{heading}]" for heading in SECTIONS]


@dataclass(frozen=True)
class Reading:
    settings: Settings
    problems: tuple[Problem, ...] = ()
    stated: Values = field(default_factory=dict, repr=False, hash=False)  # what the file validly sets


def read_file(path: Path) -> Reading:
    """The settings in force with this file, and what is wrong with it. Never raises."""
    return read(fetch(path))


def read(source: Source) -> Reading:
    reader = _Reader()
    for count, (line, piece) in enumerate(scan(source.lines())):
        if count == MOST_LINES or len(reader.problems) == MOST_PROBLEMS:
            reader.problems.append(Problem(line, problems.too_many()))
            break
        if piece:
            reader.take(line, piece)
    stated, clashes = settle(reader.values)
    found = reader.problems + [Problem(reader.lines[clash.setting], clash.message) for clash in clashes]
    if reader.title_line and not (found or reader.lines or reader.section):
        found.append(Problem(reader.title_line, problems.no_settings(source.name)))
    found.sort(key=lambda problem: problem.line or 0)
    return Reading(snapshot(stated), (*source.problems, *found), stated)


class _Reader:
    def __init__(self) -> None:
        self.values: dict[Setting, object] = {}
        self.lines: dict[Setting, int] = {}
        self.problems: list[Problem] = []
        self.section: str | None = None  # None above the first heading
        self.title_line: int | None = None

    def take(self, line: int, piece: Piece) -> None:
        message = None
        heading = _heading(piece)
        if self.section is None and not self.lines and _is_title(piece, heading):
            self.title_line = line
        elif heading is not None:
            message = self._enter(heading)
        elif isinstance(piece, KeyValue):
            message = self._set(line, piece)
        elif isinstance(piece, Prose):
            message = problems.bad_line(_split(piece.text)[0] or _BY_KEY["volume"])
        if message:
            self.problems.append(Problem(line, message))

    def _enter(self, heading: str) -> Message | None:
        self.section = fold(heading) or "?"
        if self.section in SECTIONS:
            return None
        return problems.unknown_name(f"[{heading}]", _HEADINGS, closest(f"[{heading}]", _HEADINGS))

    def _set(self, line: int, pair: KeyValue) -> Message | None:
        setting = _BY_KEY.get(fold(pair.key))
        if setting is None:
            return self._unknown_key(pair.key)
        if setting.section in SEATS:
            if self.section not in SEATS:
                return problems.needs_a_seat(setting.key)
            setting = SECTIONS[self.section][setting.key]
        if setting in self.lines:
            self.values.pop(setting, None)
            return problems.given_twice(setting, self.lines[setting])
        self.lines[setting] = line
        typed = setting.kind.trim(pair.value)
        try:
            self.values[setting] = setting.kind.parse(typed)
        except ValueError:
            return problems.bad_value(setting, typed)
        return None

    def _unknown_key(self, key: str) -> Message:
        nearby = SECTIONS.get(self.section or "", {})
        likely = closest(key, _KEYS, likeness=0.8) or closest(key, nearby) or closest(key, _KEYS)
        if likely and likely not in nearby:
            nearby = SECTIONS[_BY_KEY[fold(likely)].section]
        return problems.unknown_name(key, nearby or _HEADINGS, likely)


def _heading(piece: Piece) -> str | None:
    """Also one that lost its brackets, or the lines below it would land on the seat before."""
    if isinstance(piece, Heading):
        return piece.name
    if isinstance(piece, KeyValue) and piece.value:
        return None
    name = (piece.key if isinstance(piece, KeyValue) else piece.text).strip("(){}<>] ")
    return name if fold(name) in SECTIONS else None


def _is_title(piece: Piece, heading: str | None) -> bool:
    """Above the settings anything goes, but for what looks like a try at a heading or a setting."""
    if isinstance(piece, Heading) or heading:
        return "moontable" in fold(heading or "")
    if isinstance(piece, KeyValue) and piece.separator == "=":
        return not any(map(str.isalnum, piece.key))
    setting, rest = _split(piece.key if isinstance(piece, KeyValue) else piece.text)
    if isinstance(piece, KeyValue) and not rest:
        return setting is None
    return not (setting and (rest[:1].isdigit() or _accepts(setting, rest)))


def _split(text: str) -> tuple[Setting | None, str]:
    """The setting that a line with no = sign starts with, and the rest of the line."""
    words = text.split()
    for length, likeness in ((2, 0.9), (1, 0.75)):
        start = "".join(words[:length])
        if not start[-1:].isdigit() and (key := closest(start, _KEYS, likeness)):
            return _BY_KEY[fold(key)], " ".join(words[length:])
    return None, text


def _accepts(setting: Setting, typed: str) -> bool:
    try:
        setting.kind.parse(typed)
    except ValueError:
        return False
    return True
