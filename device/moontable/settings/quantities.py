"""The kinds of value that are typed as figures: numbers, times of day and pins."""

import datetime
import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from moontable.settings import words
from moontable.settings.kinds import Kind, either
from moontable.speech.messages import Message

_AMOUNT = re.compile(r"([+-]?(?:[0-9]+(?:[.,][0-9]+)?|[.,][0-9]+)) ?([^0-9]*?)\.?")
_MAYBE_THOUSANDS = re.compile(r"\+?[1-9][0-9]{0,2}[.,][0-9]{3}(?![0-9])")
_TIME = re.compile(
    r"(?P<hour>[0-9]{1,2})(?: ?[:.,hu]? ?(?P<minute>[0-9]{2})(?::00)?)?"
    r" ?(?:(?P<half>[ap])\.? ?m\.?|h|u|uhr|uur|heures|o.?clock)?"
)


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
        amount = self.low if words.fold(typed) in words.OFF else self._amount(typed)
        return None if amount is None else str(min(max(round(amount), self.low), self.high))

    def _amount(self, typed: str) -> float | None:
        match = _AMOUNT.fullmatch(words.plain(typed))
        if not match or len(match[1]) > 30 or _MAYBE_THOUSANDS.match(match[1]):
            return None
        unit = words.fold(match[2])
        if unit and unit not in self.units:
            return None
        return round(float(match[1].replace(",", ".")) * self.units.get(unit, 1), 6)


class GpioPin(Number):
    """A pin of the header by its BCM number. Pins 0 and 1 belong to an add-on board's memory chip."""

    def __init__(self) -> None:
        super().__init__(2, 27, whole=True)

    def parse(self, typed: str) -> float:
        return super().parse(_without_pin_prefixes(typed))


class DiePins(Kind):
    def parse(self, typed: str) -> tuple[float, ...]:
        numbers = re.findall(rf"[^ ,/\[\](){words.QUOTES}]+", _without_pin_prefixes(typed))
        pins = tuple(map(GpioPin().parse, numbers))
        if not len(pins) == len(set(pins)) == 4:
            raise ValueError
        return pins

    def allowed(self) -> Message:
        pin = GpioPin()
        return Message("four different numbers from {low} to {high}", {"low": pin.low, "high": pin.high})

    def spell(self, value: tuple[int, ...]) -> str:
        return ", ".join(map(str, value))

    def trim(self, typed: str) -> str:
        return super().trim(re.sub(r"^(\w+); ?(\w+); ?(\w+);", r"\1,\2,\3,", typed))


@dataclass(frozen=True)
class TimeOfDay(Kind):
    evening: bool = False  # then a bare `7:30` is refused: read as morning, it would close the table all day

    def parse(self, typed: str) -> datetime.time:
        match = _TIME.fullmatch(words.plain(typed))
        if not match or self._may_be_evening(match):
            raise ValueError
        hour, minute = int(match["hour"]), int(match["minute"] or 0)
        if match["half"] and hour <= 12:
            hour = hour % 12 + (12 if match["half"] == "p" else 0)
        elif match["half"] == "a":
            raise ValueError
        return datetime.time(0 if (hour, minute) == (24, 0) else hour, minute)

    def allowed(self) -> Message:
        examples = either("19:30", "7:30 pm") if self.evening else either("07:30", "7:30 am")
        return Message("a time such as {examples}", {"examples": examples})

    def spell(self, value: datetime.time) -> str:
        return f"{value:%H:%M}"

    def guess(self, typed: str) -> str | None:
        match = _TIME.fullmatch(words.plain(typed))
        if match and self._may_be_evening(match) and int(match["minute"] or 0) < 60:
            return self.spell(self.parse(f"{match['hour']}:{match['minute'] or '00'} pm"))
        return "19:30" if self.evening else None

    def _may_be_evening(self, match: re.Match[str]) -> bool:
        return self.evening and not match["half"] and len(match["hour"]) == 1 and match["hour"] != "0"


def _without_pin_prefixes(typed: str) -> str:
    return re.sub(r"\b(?:gpio|bcm)[ _-]?", "", words.plain(typed))
