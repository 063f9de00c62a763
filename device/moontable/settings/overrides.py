"""The changes made in the parents' corner, and which of them the file has since overruled."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from moontable.settings.kinds import RESET
from moontable.settings.reader import Reading
from moontable.settings.schema import FIXED_SECTIONS, PIN, Schema, Setting, Values

_KEYS = ("language", "pin", "volume", "brightness", "play_minutes", "bedtime", "wake")
CORNER_SETTINGS: Mapping[str, Setting] = {
    f"{setting.section}.{setting.key}": setting
    for section in FIXED_SECTIONS.values()
    for setting in section.values()
    if setting.key in _KEYS
}


@dataclass(frozen=True)
class Overrides:
    """The settings that the parents' corner has changed, which win over the file's."""

    changes: Values = field(default_factory=dict)
    seen: Values = field(default_factory=dict)  # what the file last said, where that was not the default

    def entry(self, setting: Setting) -> list[object]:
        """All that is held about one setting."""
        return [(setting in values, values.get(setting)) for values in (self.changes, self.seen)]

    def changed(self, setting: Setting, value: object) -> "Overrides":
        return Overrides({**self.changes, setting: value}, self.seen)

    def after(self, schema: Schema, reading: Reading) -> "Overrides":
        """Without the changes whose setting has been edited in the file since the table last saw it."""
        changes, seen = dict(self.changes), {}
        for setting in CORNER_SETTINGS.values():
            before = self.seen.get(setting, setting.default)
            now = reading.stated.get(setting, setting.default)
            if setting in changes and not _speaks_for(schema, reading, setting):
                now = before
            tidied_up = setting == PIN and (before, now) == (RESET, None)
            if now != before and not tidied_up:
                changes.pop(setting, None)
            if now != setting.default:
                seen[setting] = now
        return Overrides(changes, seen)


def _speaks_for(schema: Schema, reading: Reading, setting: Setting) -> bool:
    """A line that is gone asks for the default, unless it may be mistyped or the file may be cut short."""
    if setting in reading.stated:
        return True
    later = schema.settings[schema.settings.index(setting) + 1 :]
    return not reading.problems and any(other in reading.stated for other in later)
