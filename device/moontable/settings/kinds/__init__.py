"""The kinds of value. Each reads, spells and describes itself.

Here are those that any setting may have: a switch, a choice, a number. The modules beside this one have
times, time zones, lists, and the builder's pins and buttons.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from moontable.settings import words
from moontable.text.messages import LANGUAGES, Message

RESET = "reset"
UNCLEAR = Message("This one is unclear.")

_COMMENT = r"(?:[#;]|//).*"
_QUOTED = re.compile(rf"[{words.QUOTES}](.*?)[{words.QUOTES}] ?(?:{_COMMENT})?")
_AMOUNT = re.compile(r"([+-]?(?:[0-9]+(?:[.,][0-9]+)?|[.,][0-9]+)) ?([^0-9]*?)\.?")
_MAYBE_THOUSANDS = re.compile(r"\+?[1-9][0-9]{0,2}[.,][0-9]{3}(?![0-9])")


def either(*options: object) -> Message:
    *others, last = options
    return Message("{first} or {last}", {"first": ", ".join(map(str, others)), "last": last})


def or_else(phrase: Message, word: object) -> Message:
    return Message("{first}, or {last}", {"first": phrase, "last": word})


def _unquoted(typed: str) -> str:
    quoted = _QUOTED.fullmatch(typed)
    return (quoted[1] if quoted else re.sub(_COMMENT, "", typed)).strip(words.QUOTES + " ")


class Kind(ABC):
    """A kind of value: how it is read from what a parent typed, written back, and described."""

    is_list = False

    @abstractmethod
    def parse(self, typed: str) -> Any:
        """The value that was typed. Raises ValueError."""

    @abstractmethod
    def allowed(self) -> Message: ...

    def spell(self, value: Any) -> str:
        """The text that `parse` reads as this value."""
        return str(value)

    def allows(self, value: Any) -> bool:
        """Whether `parse` could have given this value."""
        try:
            return bool(self.parse(self.spell(value)) == value)
        except (ValueError, TypeError):
            return False

    def accepts(self, typed: str) -> bool:
        try:
            self.parse(typed)
        except ValueError:
            return False
        return True

    def reason(self, typed: str) -> Message | None:
        """Why `parse` refused this, where `allowed` doesn't make it plain."""
        return None

    def guess(self, typed: str) -> str | None:
        """What was surely meant by something that `parse` refused. Never the typed text itself."""
        return None

    def meant(self, typed: str) -> list[Any]:
        """The value that was surely meant, if there is one. In a list, since None is a value too."""
        return [self.parse(text) for text in (typed, self.guess(typed)) if text and self.accepts(text)][:1]

    def made_out(self, typed: str) -> list[Any]:
        """Like `meant`, but a part of the value will do. That may tighten a limit, but is no advice."""
        return self.meant(typed)

    def trim(self, typed: str) -> str:
        """The value without its quotes, a full stop, or the comment after it."""
        return _unquoted(typed).removesuffix(".")


class Switch(Kind):
    """Yes or no, in any of the table's languages."""

    def parse(self, typed: str) -> bool:
        word = words.fold(typed)
        if word not in words.YES | words.NO:
            raise ValueError
        return word in words.YES

    def allowed(self) -> Message:
        return either("yes", "no")

    def spell(self, value: bool) -> str:
        return "yes" if value else "no"

    def guess(self, typed: str) -> str | None:
        slips = words.mistyped(typed, words.YES | words.NO)
        return words.the_one(self.spell(word in words.YES) for word in slips)


class OneOf(Kind):
    """One of a few words or numbers."""

    def __init__(
        self, *options: str | int, suffixes: frozenset[str] = frozenset(), names: tuple[Message, ...] = ()
    ) -> None:
        self.options = options
        self.names = dict(zip(options, names, strict=False))  # in the parents' corner
        self._spellings = {f"{option}{suffix}": option for option in options for suffix in {"", *suffixes}}
        for option, synonyms in (("off", words.OFF), ("auto", words.AUTO)):
            if option in options:
                self._spellings |= dict.fromkeys(synonyms, option)

    @cached_property
    def _by_name(self) -> dict[str, list[str | int]]:
        return words.by_name(self.names)

    def parse(self, typed: str) -> str | int:
        # Drops the dot in RPi.GPIO, the space in `90 degrees` and the end of `90.0`.
        word = re.sub(r"(?<=[a-z])\.|(?<=\d) (?=\D)|(?<=\d)[.,]00?$", "", words.fold(typed))
        if word in self._spellings:
            return self._spellings[word]
        if named := self._by_name.get(words.fold(typed)):
            return named[0]
        raise ValueError

    def allowed(self) -> Message:
        return either(*self.options)

    def guess(self, typed: str) -> str | None:
        slips = words.mistyped(typed, [*filter(str.isalpha, map(str, self.options)), *self._by_name])
        return words.the_one(str(self.parse(word)) for word in slips)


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


class Language(Kind):
    def parse(self, typed: str) -> str:
        name = re.sub(r"[_-][a-z]{2}(\.utf-?8)?$| ?\([a-z ]+\)$", "", words.plain(typed))
        if name not in words.LANGUAGE_CODES:
            raise ValueError
        return words.LANGUAGE_CODES[name]

    def allowed(self) -> Message:
        return either(*LANGUAGES)

    def guess(self, typed: str) -> str | None:
        # Not the codes: `est` is no slip for `es`, but another language.
        slips = words.mistyped(typed, words.LANGUAGE_CODES.keys() - LANGUAGES.keys())
        return words.the_one(words.LANGUAGE_CODES[name] for name in slips)


class Passcode(Kind):
    """The parents' PIN. It stays text, so that a leading zero counts."""

    def parse(self, typed: str) -> str | None:
        word = words.fold(typed)
        if word in words.OFF:
            return None
        if word != RESET and not re.fullmatch(r"[0-9]{4,8}", word):
            raise ValueError
        return word

    def allowed(self) -> Message:
        return or_else(Message("4 to 8 digits"), either("none", RESET))

    def spell(self, value: str | None) -> str:
        return "none" if value is None else str(value)


class DeviceName(Kind):
    def parse(self, typed: str) -> str:
        if not 0 < len(typed) <= 120 or not typed.isprintable():
            raise ValueError
        return "auto" if words.fold(typed) in words.AUTO else typed

    def allowed(self) -> Message:
        return or_else(Message("the name of a sound device"), "auto")

    def trim(self, typed: str) -> str:
        return _unquoted(typed)  # a name may end in "Inc."


class OrElse(Kind):
    """Another kind of value, or a word for `value`. The word is never guessed, as it may lift a limit."""

    def __init__(self, kind: Kind, word: str, value: object) -> None:
        self._kind, self._word, self._value = kind, word, value
        self.is_list = kind.is_list

    def allowed(self) -> Message:
        return or_else(self._kind.allowed(), self._word)

    def spell(self, value: Any) -> str:
        return self._word if value == self._value else self._kind.spell(value)

    def reason(self, typed: str) -> Message | None:
        return self._kind.reason(typed)

    def guess(self, typed: str) -> str | None:
        return self._kind.guess(typed)

    def trim(self, typed: str) -> str:
        return self._kind.trim(typed)


class OrOff(OrElse):
    """Another kind of value, or None."""

    def __init__(self, kind: Kind, word: str = "off") -> None:
        super().__init__(kind, word, None)

    def parse(self, typed: str) -> Any:
        return None if words.fold(typed) in words.OFF else self._kind.parse(typed)
