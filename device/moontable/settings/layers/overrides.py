"""What has been changed on the table, in the corner or from a stick, and how far that may go."""

from dataclasses import dataclass, field, replace

from moontable.settings.kinds import RESET
from moontable.settings.schema import GAME_LIST, PIN, WAKE, ZONE, Schema, Setting, Values
from moontable.settings.schema.strictness import has_pin, is_guarded, is_looser, limits_in


@dataclass(frozen=True)
class Overrides:
    """Three layers over the SD card's file: `held`, then `loaded`, and then `changes`.

    Only a PIN on the SD card makes the corner the master of all limits. Without one, its own limits and
    those that are `held` make a floor, and nothing else may allow more play than that.
    """

    changes: Values = field(default_factory=dict)  # made in the corner
    seen: Values = field(default_factory=dict)  # what the SD card last said, where that was not the default
    loaded: Values = field(default_factory=dict)  # from a stick
    held: Values = field(default_factory=dict)  # limits from a stick that no PIN guarded
    typed: Values = field(default_factory=dict)  # the file's lines in order, to tell if it is cut short

    def entry(self, setting: Setting) -> list[object]:
        """All that is held about one setting."""
        return [(setting in values, values.get(setting)) for values in vars(self).values()]

    def matches(self, other: "Overrides") -> bool:
        """Unlike ==, it minds the order of the SD card's lines."""
        return self == other and list(self.typed) == list(other.typed)

    def over(self, sd_card: Values) -> Values:
        return {**sd_card, **self.held, **self.loaded, **self.changes}

    def floor(self, sd_card: Values) -> Values:
        floor = {**sd_card, **self.held}
        return {} if has_pin(floor) else floor

    def changed(self, setting: Setting, value: object) -> "Overrides":
        return replace(self, changes={**self.changes, setting: value})

    def with_loaded(self, values: Values) -> "Overrides":
        return replace(self, changes=without(self.changes, values), loaded={**self.loaded, **values})

    def guarded(self) -> "Overrides":
        """The limits and the PIN alone."""
        layers = {name: _guarded(values) for name, values in vars(self).items()}
        layers["typed"] = {row: text for row, text in self.typed.items() if row in layers["seen"]}
        return Overrides(**layers)

    def with_guarded(self, other: "Overrides") -> "Overrides":
        """With the other's limits and PIN in place of its own."""
        layers = {
            name: {**without(values, _guarded(values)), **getattr(other, name)}
            for name, values in vars(self).items()
        }
        return replace(Overrides(**layers), typed=other.typed)

    def after(self, schema: Schema, sd_card: Values, has_doubts: bool) -> "Overrides":
        """Without whatever has been edited in the SD card's file since the table last saw it."""
        seen, edited = {}, {}
        for setting in schema.settings:
            before, now = self.seen.get(setting, setting.default), sd_card.get(setting, setting.default)
            if has_doubts and setting not in sd_card and setting in self.over({}):
                now = before
            tidied_up = setting == PIN and (before, now) == (RESET, None)
            if now != before and not tidied_up:
                edited[setting] = now
            # Stating the moons stops the sunrise's climb, even at the default.
            if now != setting.default or (setting.key == "moons" and setting in sd_card):
                seen[setting] = now
        # What was within the SD card's limits must be within its new ones.
        outgrown = without(no_looser(self.held, self.seen), no_looser(self.held, sd_card))
        held = {} if PIN in edited else without(self.held, {**edited, **outgrown})
        return Overrides(without(self.changes, edited), seen, without(self.loaded, edited), held, self.typed)

    def refused(self, sd_card: Values, wanted: Values) -> list[Setting]:
        """Those of these changes that would go through the floor."""
        floor, in_force = self.floor(sd_card), self.over(sd_card)
        limits = limits_in(floor)
        # Moving the day either way would lend it the minutes, or the extra, that the day before has left.
        fixed = [ZONE] * limits.limits_play + [WAKE] * limits.counts_minutes
        moved = {
            row: None for row in fixed if row in wanted and wanted[row] != in_force.get(row, row.default)
        }
        return list(without(wanted, no_looser(without(wanted, moved), floor, in_force)))

    def within_limits(self, sd_card: Values) -> "Overrides":
        """Without whatever is looser than the floor. With no PIN, a stick's limits become part of it."""
        held, has_no_pin = dict(self.held), not has_pin(self.over(sd_card))
        if has_no_pin and has_pin(sd_card):
            held[PIN] = None  # or whoever chose the next one would have the SD card's say
        elif has_pin(sd_card) and self.over(sd_card)[PIN] == sd_card[PIN]:
            held.pop(PIN, None)
        floor = replace(self, held=held).floor(sd_card)
        loaded = no_looser(self.loaded, floor)
        if has_no_pin:
            has_limits = limits_in({**floor, **loaded}).limits_play
            held |= {
                row: value
                for row, value in loaded.items()
                if row == GAME_LIST or (has_limits and row.section == "time")
            }
            floor = {**floor, **held}
        changes = no_looser(self.changes, floor, {**floor, **loaded})
        return replace(self, changes=changes, loaded=loaded, held=held)


def _guarded(values: Values) -> Values:
    return {setting: value for setting, value in values.items() if is_guarded(setting)}


def without(values: Values, others: Values) -> Values:
    return {setting: value for setting, value in values.items() if setting not in others}


def no_looser(layer: Values, floor: Values, below: Values | None = None) -> Values:
    """What can stay of a layer, if it lies on the floor, or on other values that are within the floor."""
    below = floor if below is None else below
    if not is_looser({**below, **layer}, floor):
        return layer
    kept: dict[Setting, object] = {}
    for setting, value in layer.items():
        if not is_looser({**below, **kept, setting: value}, floor):
            kept[setting] = value
    return kept
