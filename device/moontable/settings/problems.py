"""All that the table can say about a settings file.

No sentence repeats a refused value: children see the screen, and any value may be a stray PIN.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from moontable.settings.schema import Setting
from moontable.speech.messages import Message

_LONGEST_NAME = 32


@dataclass(frozen=True)
class Problem:
    """One thing that is wrong with a settings file."""

    line: int | None  # counted from 1; None when no single line is to blame
    message: Message

    def text(self, language: str = "en") -> str:
        """The message with its line number."""
        if self.line is None:
            return self.message.text(language)
        return Message("Line {line}: {problem}", {"line": self.line, "problem": self.message}).text(language)

    def __str__(self) -> str:
        return self.text()


def bad_value(setting: Setting, typed: str) -> Message:
    kind = setting.kind
    rule = Message("{key} must be {allowed}.", {"key": setting.key, "allowed": kind.allowed()})
    return _with_fix(rule, f"{setting.key} = {kind.guess(typed) or kind.spell(setting.default)}")


def unknown_name(typed: str, names: Iterable[str], likely: str | None) -> Message:
    values = {"name": _short(_without_pins(typed)), "names": ", ".join(names)}
    rule = Message('The table doesn\'t know "{name}". It knows {names}.', values)
    if likely is None:
        return Message("{problem} Correct the line, or delete it.", {"problem": rule})
    return _with_fix(rule, likely)


def bad_line(example: Setting) -> Message:
    rule = Message("A line must be a setting, a [heading], or a note that starts with #.")
    return _with_fix(rule, f"{example.key} = {example.kind.spell(example.default)}")


def needs_a_seat(key: str) -> Message:
    return Message("{key} belongs to a seat. Move it under one of [seat1] to [seat6].", {"key": key})


def given_twice(setting: Setting, first_line: int) -> Message:
    return Message(
        "{key} may be set only once, and line {line} sets it too. Delete one of them.",
        {"key": setting.key, "line": first_line},
    )


def clash(setting: Setting, other: Setting, value: object) -> Message:
    return Message(
        "{setting} and {other} can't both be {value}. Change one of them.",
        {"setting": str(setting), "other": str(other), "value": value},
    )


def too_many() -> Message:
    return Message("There are too many mistakes to list. Start again from a fresh settings file.")


def missing(name: str) -> Message:
    return Message("There is no file called {name}. Check its name and folder.", {"name": _short(name)})


def unreadable(name: str) -> Message:
    return Message(
        "{name} can't be opened as a file. Check its name and permissions.", {"name": _short(name)}
    )


def too_big(name: str) -> Message:
    return Message("{name} is over 1 MiB. Start again from a fresh settings file.", {"name": _short(name)})


def no_settings(name: str) -> Message:
    return Message("{name} has no settings. Start again from a fresh settings file.", {"name": _short(name)})


def not_plain_text(name: str, form: str | None) -> Message:
    return Message(
        "{name} must be plain text. Save it again from Notepad, or from TextEdit after Make Plain Text.",
        {"name": _short(name) + (f" ({form})" if form else "")},
    )


def misnamed(name: str, right_name: str) -> Message:
    return Message(
        "The table reads only {right_name}, not {name}. Save it as plain text under that name, or delete it.",
        {"name": _short(name), "right_name": _short(right_name)},
    )


def _with_fix(problem: Message, fix: str) -> Message:
    return Message('{problem} Try "{fix}".', {"problem": problem, "fix": fix})


def _without_pins(typed: str) -> str:
    return re.sub(r"\d", "*", typed) if len(re.findall(r"\d", typed)) > 2 else typed


def _short(name: str) -> str:
    shown = "".join(letter if letter.isprintable() else "?" for letter in name[:_LONGEST_NAME])
    return shown + ("..." if len(name) > _LONGEST_NAME else "")
