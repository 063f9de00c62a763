"""Numbers, with or without their unit."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from moontable.settings import words
from moontable.settings.kinds import Kind
from moontable.text.messages import Message

_AMOUNT = re.compile(r"([+-]?(?:[0-9]+(?:[.,][0-9]+)?|[.,][0-9]+)) ?([^0-9]*?)\.?")
_MAYBE_THOUSANDS = re.compile(r"\+?[1-9][0-9]{0,2}[.,][0-9]{3}(?![0-9])")


@dataclass(frozen=True)
class Number(Kind):
    """From `low` to `high`. It may be typed with a unit, which `units` says the worth of."""

    low: float
    high: float
    units: Mapping[str, float] = field(default_factory=dict)
    whole: bool = False

    def parse(self, typed: str) -> float:
        amount = self._amount(typed)
        if amount is None or not self.allows(amount):
            raise ValueError
        return amount if amount % 1 else int(amount)

    def allows(self, value: object) -> bool:
        if isinstance(value, bool) or not isinstance(value, int | float):
            return False
        return self.low <= value <= self.high and not (self.whole and value % 1)

    def allowed(self) -> Message:
        limits = {"low": self.low, "high": self.high}
        if self.whole:
            return Message("a whole number from {low} to {high}", limits)
        return Message("a number from {low} to {high}", limits)

    def guess(self, typed: str) -> str | None:
        """The nearest that is allowed, if it is near. `600` may be a slip for 60, and `0.6` may mean 60 %."""
        amount = 0 if self.low == 0 and words.fold(typed) in words.NO else self._amount(typed)
        # A number that has no unit names something, and its neighbour won't do.
        if amount is None or not self.units or 0 < amount < 1 <= self.high / 100 or amount > 2 * self.high:
            return None
        return str(min(max(round(amount), self.low), self.high)) if amount >= 0 else None

    def trim(self, typed: str) -> str:
        # In `2;5` the semicolon is a slip for a comma or a colon, and starts no note.
        slip = re.match(r"[0-9]+h?;[0-9]+ ?([^ #;/]*) ?(?=$|[#;/])", typed)
        is_slip = slip and (not slip[1] or words.fold(slip[1]).rstrip(".") in self.units)
        return slip[0].strip() if slip and is_slip else super().trim(typed)

    def _amount(self, typed: str) -> float | None:
        match = _AMOUNT.fullmatch(words.plain(typed))
        if not match or len(match[1]) > 30 or _MAYBE_THOUSANDS.match(match[1]):
            return None
        unit = words.fold(match[2])
        if unit and unit not in self.units:
            return None
        return round(float(match[1].replace(",", ".")) * self.units.get(unit, 1), 6)
