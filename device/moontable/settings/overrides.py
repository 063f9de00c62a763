"""What has been changed on the table, in the corner or from a stick, and how far that may go."""

from dataclasses import dataclass, field, replace

from moontable.settings.kinds import RESET
from moontable.settings.limits import ALLOWANCES
from moontable.settings.schema import GAME_LIST, PIN, WAKE, ZONE, Schema, Setting, Values
from moontable.settings.strictness import has_pin, is_guarded, is_looser, limits_in


@dataclass(frozen=True)
class Overrides:
    """Three layers over the card's file: `held`, then `loaded`, and then `changes`.

    Only a PIN on the card makes the corner the master of all limits. Without one, the card's own limits and
    those that are `held` make a floor, and nothing else may allow more play than that.
    """

    changes: Values = field(default_factory=dict)  # made in the corner
    seen: Values = field(default_factory=dict)  # what the card last said, where that was not the default
    loaded: Values = field(default_factory=dict)  # from a stick
    held: Values = field(default_factory=dict)  # limits from a stick that no PIN guarded
    typed: Values = field(default_factory=dict)  # the card's lines in their order, to tell if it is cut short

    def entry(self, setting: Setting) -> list[object]:
        """All that is held about one setting."""
        return [(setting in values, values.get(setting)) for values in vars(self).values()]

    def matches(self, other: "Overrides") -> bool:
        """Unlike ==, it minds the order of the card's lines."""
        return self == other and list(self.typed) == list(other.typed)

    def over(self, card: Values) -> Values:
        return {**card, **self.held, **self.loaded, **self.changes}

    def floor(self, card: Values) -> Values:
        floor = {**card, **self.held}
        return {} if has_pin(floor) else floor

    def changed(self, setting: Setting, value: object) -> "Overrides":
        return replace(self, changes={**self.changes, setting: value})

    def with_loaded(self, values: Values) -> "Overrides":
        return replace(self, changes=_without(self.changes, values), loaded={**self.loaded, **values})

    def guarded(self) -> "Overrides":
        """The limits and the PIN alone."""
        layers = {name: _guarded(values) for name, values in vars(self).items()}
        layers["typed"] = {row: text for row, text in self.typed.items() if row in layers["seen"]}
        return Overrides(**layers)

    def with_guarded(self, other: "Overrides") -> "Overrides":
        """With the other's limits and PIN in place of its own."""
        layers = {
            name: {**_without(values, _guarded(values)), **getattr(other, name)}
            for name, values in vars(self).items()
        }
        return replace(Overrides(**layers), typed=other.typed)

    def after(self, schema: Schema, card: Values, has_doubts: bool) -> "Overrides":
        """Without whatever has been edited in the card's file since the table last saw it."""
        seen, edited = {}, {}
        for setting in schema.settings:
            before, now = self.seen.get(setting, setting.default), card.get(setting, setting.default)
            if has_doubts and setting not in card and setting in self.over({}):
                now = before
            tidied_up = setting == PIN and (before, now) == (RESET, None)
            if now != before and not tidied_up:
                edited[setting] = now
            # Stating the moons stops the sunrise's climb, even at the default.
            if now != setting.default or (setting.key == "moons" and setting in card):
                seen[setting] = now
        # What was within the card's limits must be within its new ones.
        outgrown = _without(_no_looser(self.held, self.seen), _no_looser(self.held, card))
        held = {} if PIN in edited else _without(self.held, {**edited, **outgrown})
        return Overrides(
            _without(self.changes, edited), seen, _without(self.loaded, edited), held, self.typed
        )

    def refused(self, card: Values, wanted: Values) -> list[Setting]:
        """Those of these changes that would go through the floor."""
        floor, in_force = self.floor(card), self.over(card)
        limits = limits_in(floor)
        # Moving the day either way would lend it the minutes, or the extra, that the day before has left.
        fixed = [ZONE] * limits.limits_play + [WAKE] * limits.counts_minutes
        moved = {
            row: None for row in fixed if row in wanted and wanted[row] != in_force.get(row, row.default)
        }
        return list(_without(wanted, _no_looser(_without(wanted, moved), floor, in_force)))

    def within_limits(self, card: Values) -> "Overrides":
        """Without whatever is looser than the floor. With no PIN, a stick's limits become part of it."""
        held, has_no_pin = dict(self.held), not has_pin(self.over(card))
        if has_no_pin and has_pin(card):
            held[PIN] = None  # or whoever chose the next one would have the card's say
        elif has_pin(card) and self.over(card)[PIN] == card[PIN]:
            held.pop(PIN, None)
        floor = replace(self, held=held).floor(card)
        loaded = _no_looser(self.loaded, floor)
        if has_no_pin:
            has_limits = limits_in({**floor, **loaded}).limits_play
            held |= {
                row: value
                for row, value in loaded.items()
                if row == GAME_LIST or (has_limits and row.section == "time")
            }
            floor = {**floor, **held}
        changes = _no_looser(self.changes, floor, {**floor, **loaded})
        return replace(self, changes=changes, loaded=loaded, held=held)

    def upgraded(self, card: Values) -> "Overrides":
        """From a release in which any PIN could loosen the card's limits. What it has set is kept."""
        own, held = self.over({}), dict(self.held)
        # `never` meant no limit then, so reading it as no play is no edit.
        seen = {**self.seen, **{row: 0 for row in own if row.key in ALLOWANCES and card.get(row) == 0}}
        while has_pin(own) and not has_pin(seen):
            if not (looser := _without(_without(own, _no_looser(own, {**seen, **held})), held)):
                break
            held |= looser
        return replace(self, seen=seen, held=held)


def _guarded(values: Values) -> Values:
    return {setting: value for setting, value in values.items() if is_guarded(setting)}


def _without(values: Values, others: Values) -> Values:
    return {setting: value for setting, value in values.items() if setting not in others}


def _no_looser(layer: Values, floor: Values, below: Values | None = None) -> Values:
    """What can stay of a layer, if it lies on the floor, or on other values that are within the floor."""
    below = floor if below is None else below
    if not is_looser({**below, **layer}, floor):
        return layer
    kept: dict[Setting, object] = {}
    for setting, value in layer.items():
        if not is_looser({**below, **kept, setting: value}, floor):
            kept[setting] = value
    return kept
