"""Finding a thing by what the parents' corner calls it, in any of the table's languages."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Generic, TypeVar

from moontable.settings.words import fold
from moontable.text.messages import LANGUAGES, Message

T = TypeVar("T")


class Names(Generic[T]):
    """Things by their names. The translations are loaded only for a name that isn't English."""

    def __init__(self, names: Mapping[T, Message]) -> None:
        self._names = names

    def find(self, typed: str) -> list[T]:
        word = fold(typed)
        return self.english.get(word) or self.everywhere.get(word, [])

    @cached_property
    def english(self) -> dict[str, list[T]]:
        return self._index(["en"])

    @cached_property
    def everywhere(self) -> dict[str, list[T]]:
        return self._index(LANGUAGES)

    def _index(self, languages: Iterable[str]) -> dict[str, list[T]]:
        index: dict[str, list[T]] = {}
        for thing, name in self._names.items():
            for word in {fold(name.text(language)) for language in languages}:
                index.setdefault(word, []).append(thing)
        return index
