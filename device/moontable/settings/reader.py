"""Reads the settings file. A mistake costs one setting, and is always reported."""

from dataclasses import dataclass, field
from pathlib import Path

from moontable.settings import problems
from moontable.settings.clashes import settle
from moontable.settings.lines import Heading, KeyValue, Piece, Prose, scan
from moontable.settings.problems import Problem
from moontable.settings.schema import SEAT_SECTIONS, Schema, Setting, Values
from moontable.settings.sections import Settings
from moontable.settings.source import Source, fetch
from moontable.settings.words import closest, fold
from moontable.speech.messages import Message

MOST_PROBLEMS = 100
MOST_LINES = 1000  # the default file has about 70; this keeps any other file from stalling the table


@dataclass(frozen=True)
class Reading:
    """What a settings file says, and what is wrong with it."""

    settings: Settings
    problems: tuple[Problem, ...] = ()
    stated: Values = field(default_factory=dict, repr=False, hash=False)  # what the file validly sets


def read_file(schema: Schema, path: Path) -> Reading:
    """The settings in force with this file, and what is wrong with it. Never raises."""
    return read(schema, fetch(path))


def read(schema: Schema, source: Source) -> Reading:
    reader = _Reader(schema)
    for count, (line, piece) in enumerate(scan(source.lines())):
        if count == MOST_LINES or len(reader.problems) == MOST_PROBLEMS:
            reader.problems.append(Problem(line, problems.too_many()))
            break
        if piece:
            reader.take(line, piece)
    stated, clashes = settle(schema, reader.values)
    found = reader.problems + [Problem(reader.lines[clash.setting], clash.message) for clash in clashes]
    if reader.title_line and not (found or reader.lines or reader.section):
        found.append(Problem(reader.title_line, problems.no_settings(source.name)))
    found.sort(key=lambda problem: problem.line or 0)
    return Reading(schema.snapshot(stated), (*source.problems, *found), stated)


class _Reader:
    """Takes a file's pieces in order, and collects its values and its problems."""

    def __init__(self, schema: Schema) -> None:
        self.values: dict[Setting, object] = {}
        self.lines: dict[Setting, int] = {}
        self.problems: list[Problem] = []
        self.section: str | None = None  # None above the first heading
        self.title_line: int | None = None
        self._schema = schema
        self._meant_section: str | None = None  # the same, or what a misspelt heading is most like
        self._headings = [f"[{heading}]" for heading in schema.sections]

    def take(self, line: int, piece: Piece) -> None:
        message = None
        heading = self._heading(piece)
        if self.section is None and not self.lines and self._is_title(piece, heading):
            self.title_line = line
        elif heading is not None:
            message = self._enter(heading)
        elif isinstance(piece, KeyValue):
            message = self._set(line, piece)
        elif isinstance(piece, Prose):
            message = problems.bad_line(
                self._split(piece.text)[0] or self._schema.sections["sound"]["volume"]
            )
        if message:
            self.problems.append(Problem(line, message))

    def _enter(self, heading: str) -> Message | None:
        self.section = self._meant_section = fold(heading) or "?"
        # A game with no section of its own is a fair guess at a heading, and its settings are found anyway.
        if self.section in self._schema.sections or self.section in self._schema.defaults.game_options:
            return None
        likely = closest(f"[{heading}]", self._headings)
        self._meant_section = likely and likely.strip("[]")
        return problems.unknown_name(f"[{heading}]", self._headings, likely)

    def _set(self, line: int, pair: KeyValue) -> Message | None:
        setting = self._schema.find(pair.key, self._meant_section)
        if setting is None:
            return self._unknown_key(pair.key)
        if setting.section in SEAT_SECTIONS and setting.section != self.section:
            return problems.needs_a_seat(setting.key)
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
        sections, keys = self._schema.sections, self._schema.keys
        nearby = sections.get(self.section or "", {})
        likely = closest(key, keys, likeness=0.8) or closest(key, nearby) or closest(key, keys)
        if likely and (setting := self._schema.find(likely, self.section)):
            nearby = sections[setting.section]
        return problems.unknown_name(key, nearby or self._headings, likely)

    def _heading(self, piece: Piece) -> str | None:
        """Also one that lost its brackets, or the lines below it would land on the seat before."""
        if isinstance(piece, Heading):
            return piece.name
        if isinstance(piece, KeyValue) and piece.value:
            return None
        name = (piece.key if isinstance(piece, KeyValue) else piece.text).strip("(){}<>] ")
        return name if fold(name) in self._schema.sections else None

    def _is_title(self, piece: Piece, heading: str | None) -> bool:
        """Above the settings anything goes, but for what looks like a try at a heading or a setting."""
        if isinstance(piece, Heading) or heading:
            return "moontable" in fold(heading or "")
        if isinstance(piece, KeyValue) and piece.separator == "=":
            return not any(map(str.isalnum, piece.key))
        setting, rest = self._split(piece.key if isinstance(piece, KeyValue) else piece.text)
        if isinstance(piece, KeyValue) and not rest:
            return setting is None
        return not (setting and (rest[:1].isdigit() or _accepts(setting, rest)))

    def _split(self, text: str) -> tuple[Setting | None, str]:
        """The setting that a line with no = sign starts with, and the rest of the line."""
        words = text.split()
        for length, likeness in ((2, 0.9), (1, 0.75)):
            start = "".join(words[:length])
            if not start[-1:].isdigit() and (key := closest(start, self._schema.keys, likeness)):
                return self._schema.find(key, self.section), " ".join(words[length:])
        return None, text


def _accepts(setting: Setting, typed: str) -> bool:
    try:
        setting.kind.parse(typed)
    except ValueError:
        return False
    return True
