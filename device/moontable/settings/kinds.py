"""The kinds of value that are typed as words. Each reads, spells and describes itself."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any

from moontable.settings import words
from moontable.speech.messages import LANGUAGES, Message

RESET = "reset"

_COMMENT = r"(?:[#;]|//).*"
_QUOTED = re.compile(rf"[{words.QUOTES}](.*?)[{words.QUOTES}] ?(?:{_COMMENT})?")


def either(*options: object) -> Message:
    *others, last = options
    return Message("{first} or {last}", {"first": ", ".join(map(str, others)), "last": last})


def or_else(phrase: Message, word: object) -> Message:
    return Message("{first}, or {last}", {"first": phrase, "last": word})


class Kind(ABC):
    """A kind of value: how it is read from what a parent typed, written back, and described."""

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

    def guess(self, typed: str) -> str | None:
        """What was probably meant by something that `parse` refused. Never the typed text itself."""
        return None

    def trim(self, typed: str) -> str:
        """The value without its quotes, and without the comment after it."""
        quoted = _QUOTED.fullmatch(typed)
        return (quoted[1] if quoted else re.sub(_COMMENT, "", typed)).strip(words.QUOTES + " ")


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
        word = words.closest(typed, sorted(words.YES | words.NO))
        return word and self.spell(word in words.YES)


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

    def parse(self, typed: str) -> str | int:
        # Drops the dot in RPi.GPIO, the space in `90 degrees` and the end of `90.0`.
        word = re.sub(r"(?<=[a-z])\.|(?<=\d) (?=\D)|(?<=\d)[.,]00?$", "", words.fold(typed))
        if word not in self._spellings:
            raise ValueError
        return self._spellings[word]

    def allowed(self) -> Message:
        return either(*self.options)

    def guess(self, typed: str) -> str | None:
        return words.closest(typed, map(str, self.options))


class Language(Kind):
    def parse(self, typed: str) -> str:
        name = re.sub(r"[_-][a-z]{2}(\.utf-?8)?$| ?\([a-z ]+\)$", "", words.plain(typed))
        if name not in words.LANGUAGE_CODES:
            raise ValueError
        return words.LANGUAGE_CODES[name]

    def allowed(self) -> Message:
        return either(*LANGUAGES)

    def guess(self, typed: str) -> str | None:
        name = words.closest(typed, words.LANGUAGE_CODES)
        return name and words.LANGUAGE_CODES[name]


class GameList(Kind):
    def __init__(self, games: tuple[str, ...], titles: Mapping[str, Message] | None = None) -> None:
        self._games = games
        self.titles = titles or {}  # in the parents' corner

    def parse(self, typed: str) -> tuple[str, ...]:
        names = self._names(typed)
        if not names or not names <= {*self._games, *words.ALL}:
            raise ValueError
        return self._games if names & words.ALL else tuple(game for game in self._games if game in names)

    def allowed(self) -> Message:
        return or_else(Message("one or more of {names}", {"names": ", ".join(self._games)}), "all")

    def spell(self, value: tuple[str, ...]) -> str:
        return "all" if value == self._games else ", ".join(value)

    def guess(self, typed: str) -> str | None:
        names = sorted(self._names(typed))
        if len(names) > len(self._games):
            return None
        meant = {words.closest(name, self._games) for name in names}
        return ", ".join(game for game in self._games if game in meant) or None

    def trim(self, typed: str) -> str:
        # A semicolon with a game after it is part of the list. Any other starts a comment.
        second = re.match(r"[^;]*[^; ]; ?(\w+)", typed)
        if second and words.closest(second[1], self._games, likeness=0.75):
            typed = re.sub(r"(?<=\S);", ",", typed)
        return super().trim(typed)

    def _names(self, typed: str) -> set[str]:
        text = words.plain(typed)
        for game in self._games:  # a name may be typed as two words
            text = re.sub("[ _-]?".join(game), game, text)
        return set(re.findall(rf"[^ ,+&/\[\]{words.QUOTES}]+", text)) - words.AND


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

    def guess(self, typed: str) -> str | None:
        return words.closest(typed, [RESET])


class DeviceName(Kind):
    def parse(self, typed: str) -> str:
        if not 0 < len(typed) <= 120 or not typed.isprintable():
            raise ValueError
        return "auto" if words.fold(typed) in words.AUTO else typed

    def allowed(self) -> Message:
        return or_else(Message("the name of a sound device"), "auto")


class OrOff(Kind):
    """Another kind of value, or None."""

    def __init__(self, kind: Kind, word: str = "off") -> None:
        self._kind = kind
        self._word = word

    def parse(self, typed: str) -> Any:
        return None if words.fold(typed) in words.OFF else self._kind.parse(typed)

    def allowed(self) -> Message:
        return or_else(self._kind.allowed(), self._word)

    def spell(self, value: Any) -> str:
        return self._word if value is None else self._kind.spell(value)

    def guess(self, typed: str) -> str | None:
        if typed in ("", "0") or words.closest(typed, ["off", "none"]):
            return self._word
        return self._kind.guess(typed)

    def trim(self, typed: str) -> str:
        return self._kind.trim(typed)
