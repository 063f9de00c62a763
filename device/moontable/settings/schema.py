"""The table of settings as rows, by the section and key that the file uses."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, get_args

from moontable.settings.kinds import RESET, Kind
from moontable.settings.sections import Settings


@dataclass(frozen=True)
class Setting:
    section: str
    key: str
    kind: Kind = field(compare=False, repr=False)
    explanation: str = field(compare=False, repr=False)
    default: Any = field(compare=False, repr=False)

    def __str__(self) -> str:
        return f"[{self.section}] {self.key}"


Values = Mapping[Setting, Any]


def sections_of(settings: Settings) -> dict[str, Any]:
    """A snapshot's sections under their headings, in the file's order."""
    sections: dict[str, Any] = {}
    for name, section in vars(settings).items():
        if name == "seats":
            sections |= {f"seat{number}": seat for number, seat in enumerate(section, 1)}
        else:
            sections[name] = section
    return sections


def _rows(heading: str, section: Any) -> dict[str, Setting]:
    rows = {}
    for column in fields(section):
        _, kind, explanation = get_args(column.type)
        rows[column.name] = Setting(heading, column.name, kind, explanation, getattr(section, column.name))
    return rows


SECTIONS = {heading: _rows(heading, section) for heading, section in sections_of(Settings()).items()}
SETTINGS = tuple(setting for section in SECTIONS.values() for setting in section.values())
SEATS = tuple(heading for heading in SECTIONS if heading.startswith("seat"))

PIN = SECTIONS["table"]["pin"]
WAKE = SECTIONS["time"]["wake"]


def snapshot(values: Values) -> Settings:
    """These values, and the defaults for the rest."""
    sections = sections_of(Settings())
    for setting, value in values.items():
        in_force = None if setting == PIN and value == RESET else value
        sections[setting.section] = replace(sections[setting.section], **{setting.key: in_force})
    seats = tuple(sections.pop(heading) for heading in SEATS)
    return Settings(seats=seats, **sections)
