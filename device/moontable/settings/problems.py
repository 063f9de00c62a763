"""All that the table can say about a settings file.

No sentence repeats a refused value: children see the screen, and any value may be a stray PIN.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from moontable.settings.kinds import either
from moontable.settings.schema import SEAT_SECTIONS, Setting
from moontable.settings.words import fit_to_show
from moontable.text.messages import Message

BAD_LINE = Message('A line must be a setting as "name = value", a [heading], or a note that starts with #.')
ONE_A_LINE = Message("Each setting needs a line of its own.")
TOO_MANY = Message("There are too many mistakes to list. Start again from a fresh settings file.")
MISSING = Message("There is no file called {name}. Check its name and folder.")
UNREADABLE = Message("{name} can't be opened as a file. Check its name and permissions.")
TOO_BIG = Message("{name} is over 1 MiB. Start again from a fresh settings file.")
NO_SETTINGS = Message("{name} has no settings. Start again from a fresh settings file.")
NOT_PLAIN_TEXT = Message(
    "{name} must be plain text. Save it again from Notepad, or from TextEdit after Make Plain Text."
)


@dataclass(frozen=True)
class Problem:
    """One thing that is wrong with a settings file, or a note on it."""

    line: int | None  # counted from 1; None when no single line is to blame
    message: Message

    def text(self, language: str = "en") -> str:
        """The message with its line number."""
        if self.line is None:
            return self.message.text(language)
        return Message("Line {line}: {problem}", {"line": self.line, "problem": self.message}).text(language)

    def __str__(self) -> str:
        return self.text()


def with_advice(problem: Message, fix: str | None = None, stands: str | None = None) -> Message:
    """`fix` is what to type instead. `stands` is the line that the table goes by meanwhile."""
    values = {"problem": problem, "fix": fix, "line": stands}
    if fix and stands:
        return Message('{problem} Try "{fix}". The table goes by that for now.', values)
    if fix:
        return Message('{problem} Try "{fix}".', values)
    if stands:
        return Message('{problem} For now the table goes by "{line}".', values)
    return problem


def bad_value(setting: Setting, typed: str) -> Message:
    rule = Message("{key} must be {allowed}.", {"key": setting.key, "allowed": setting.kind.allowed()})
    reason = setting.kind.reason(typed)
    return Message("{problem} {reason}", {"problem": rule, "reason": reason}) if reason else rule


def unknown_name(typed: str, names: Iterable[str]) -> Message:
    values = {"name": fit_to_show(typed, digits=2), "names": ", ".join(names)}
    return Message('The table doesn\'t know "{name}". It knows {names}.', values)


def with_no_advice(problem: Message) -> Message:
    return Message("{problem} Correct the line, or delete it.", {"problem": problem})


def needs_its_section(key: str, sections: Sequence[str]) -> Message:
    if sections[0] not in SEAT_SECTIONS:
        headings = either(*(f"[{section}]" for section in sections))
        return Message(
            "{key} belongs to one game. Move it under {headings}.", {"key": key, "headings": headings}
        )
    return Message("{key} belongs to a seat. Move it under one of [seat1] to [seat6].", {"key": key})


def given_twice(setting: Setting, first_line: int, is_limit: bool) -> Message:
    problem = Message(
        "{key} may be set only once, and line {line} sets it too. Delete one of them.",
        {"key": setting.key, "line": first_line},
    )
    return (
        Message("{problem} For now the stricter one counts.", {"problem": problem}) if is_limit else problem
    )


def clash(setting: Setting, other: Setting, value: object) -> Message:
    return Message(
        "{setting} and {other} can't both be {value}. Change one of them.",
        {"setting": str(setting), "other": str(other), "value": value},
    )


def cut_short(settings: Iterable[Setting]) -> Message:
    keys = sorted({setting.key for setting in settings})
    return Message(
        "The file may have been cut short, so these stay as they were: {keys}. "
        "Give each a line again, and end it with Enter.",
        {"keys": ", ".join(keys[:4]) + ", ..." * (len(keys) > 4)},
    )


def misnamed(name: str, right_name: str) -> Message:
    return Message(
        "The table reads only {right_name}, not {name}. Save it as plain text under that name, or delete it.",
        {"name": fit_to_show(name), "right_name": fit_to_show(right_name)},
    )
