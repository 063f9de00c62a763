"""What has been changed on the table, in the corner or from a stick, and what the card's file overrules."""

from dataclasses import dataclass, field, replace

from moontable.settings.kinds import RESET
from moontable.settings.limits import TimeSettings
from moontable.settings.reader import Reading
from moontable.settings.schema import PIN, Schema, Setting, Values


@dataclass(frozen=True)
class Overrides:
    """Two layers over the card's file: a file that was loaded from a stick, and then the corner."""

    changes: Values = field(default_factory=dict)  # made in the corner
    seen: Values = field(default_factory=dict)  # what the card last said, where that was not the default
    loaded: Values = field(default_factory=dict)  # from a stick

    def entry(self, setting: Setting) -> list[object]:
        """All that is held about one setting."""
        return [(setting in values, values.get(setting)) for values in vars(self).values()]

    def over(self, card: Values) -> Values:
        return {**card, **self.loaded, **self.changes}

    def changed(self, setting: Setting, value: object) -> "Overrides":
        return replace(self, changes={**self.changes, setting: value})

    def with_loaded(self, values: Values) -> "Overrides":
        changes = {setting: value for setting, value in self.changes.items() if setting not in values}
        return replace(self, changes=changes, loaded={**self.loaded, **values})

    def after(self, schema: Schema, reading: Reading) -> "Overrides":
        """Without whatever has been edited in the card's file since the table last saw it."""
        changes, seen, loaded = dict(self.changes), {}, dict(self.loaded)
        for setting in schema.settings:
            before = self.seen.get(setting, setting.default)
            now = reading.stated.get(setting, setting.default)
            if (setting in changes or setting in loaded) and not _speaks_for(schema, reading, setting):
                now = before
            tidied_up = setting == PIN and (before, now) == (RESET, None)
            if now != before and not tidied_up:
                changes.pop(setting, None)
                loaded.pop(setting, None)
            if now != setting.default:
                seen[setting] = now
        return Overrides(changes, seen, loaded)

    def within_limits(self, card: Values) -> "Overrides":
        """With no PIN, neither layer may allow more play than the files below it."""
        if has_pin(self.over(card)):
            return self
        loaded = _no_looser(self.loaded, card)
        return Overrides(_no_looser(self.changes, {**card, **loaded}), self.seen, loaded)


def has_pin(values: Values) -> bool:
    return values.get(PIN) not in (None, RESET)


def limits_in(values: Values) -> TimeSettings:
    return TimeSettings(**{row.key: value for row, value in values.items() if row.section == "time"})


def _no_looser(layer: Values, below: Values) -> Values:
    floor = limits_in(below)
    if not limits_in({**below, **layer}).is_looser_than(floor):
        return layer
    kept: dict[Setting, object] = {}
    for setting, value in layer.items():
        if not limits_in({**below, **kept, setting: value}).is_looser_than(floor):
            kept[setting] = value
    return kept


def _speaks_for(schema: Schema, reading: Reading, setting: Setting) -> bool:
    """A line that is gone asks for the default, unless it may be mistyped or the file may be cut short."""
    if setting in reading.stated:
        return True
    later = schema.settings[schema.settings.index(setting) + 1 :]
    return not reading.problems and any(other in reading.stated for other in later)
