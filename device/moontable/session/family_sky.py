"""The moons that the children have made whole, which live in the family's sky."""

from collections.abc import Callable
from typing import Any

from moontable.rules.pieces import MOONS, Design

MOST_NEW_MOONS = 360

Resident = int | Design  # a friend's number, or a new moon


class FamilySky:
    """Newest first, and each moon once. When it is full the oldest new moon makes way, but never a friend."""

    def __init__(
        self, stored: object = None, save: Callable[[list[Any]], None] = lambda stored: None
    ) -> None:
        """`stored` is whatever `save` was last given. What makes no sense in it is kept, but not shown."""
        self._entries: list[Any] = stored if isinstance(stored, list) else []
        self._save = save

    def residents(self) -> list[Resident]:
        return list(dict.fromkeys(filter(None, map(_read, self._entries))))

    def welcome(self, moon: Resident) -> None:
        entry = written(moon)
        entries = [entry, *(other for other in self._entries if other != entry)]
        new_moons = [index for index, other in enumerate(entries) if isinstance(other, str)]
        if len(new_moons) > MOST_NEW_MOONS:
            del entries[new_moons[-1]]
        self._entries = entries
        self._save(entries)


def written(moon: Resident) -> int | str:
    """A design is one string, since hundreds of nested lists would be slow to save in mid-game."""
    if isinstance(moon, int):
        return moon
    return " ".join(map(str, moon.numbers()))


def _read(entry: object) -> Resident | None:
    if not isinstance(entry, str):
        return entry if type(entry) is int and entry in MOONS else None
    try:
        design = Design.from_numbers(map(int, entry.split()))
    except ValueError:
        return None
    return design if design.well_formed() else None
