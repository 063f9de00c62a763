"""The moons that the family has made, and those that are still being made."""

from collections.abc import Callable
from typing import Any

from moontable.rules.own_moon import OwnMoon, read_moon, spell

MOST_OWN_MOONS = 48  # two each for a nursery class
MOONS_FACT, DRAFTS_FACT = "own moons", "moon drafts"


class OwnMoons:
    """Only `remove` ever drops one. What makes no sense in the store is kept, but not shown."""

    def __init__(
        self,
        recall: Callable[[str], object] = lambda fact: None,
        remember: Callable[[str, Any], None] = lambda fact, value: None,
    ) -> None:
        self._remember = remember
        self._spelt: dict[OwnMoon, str] = {}  # so that a save spells only what is new
        self._unread: list[Any] = []
        stored, drafts = recall(MOONS_FACT), recall(DRAFTS_FACT)
        for entry in stored if isinstance(stored, list) else ():
            if (moon := read_moon(entry)) and moon.finished:
                self._spelt[moon] = entry
            else:
                self._unread.append(entry)
        self.made = tuple(self._spelt)  # oldest first
        self._drafts: dict[str, Any] = dict(drafts) if isinstance(drafts, dict) else {}

    @property
    def has_room(self) -> bool:
        return len(self.made) < MOST_OWN_MOONS

    def add(self, moon: OwnMoon) -> bool:
        """False if there is no room. The very same moon is kept only once."""
        if moon not in self._spelt and self.has_room:
            self._keep((*self.made, _checked(moon)))
        return moon in self._spelt

    def replace(self, old: OwnMoon, new: OwnMoon) -> bool:
        """It takes the old one's place, or is added if that has gone."""
        if old not in self._spelt:
            return self.add(new)
        self._keep(tuple(_checked(new) if moon == old else moon for moon in self.made))
        return True

    def remove(self, moon: OwnMoon) -> None:
        self._keep(tuple(other for other in self.made if other != moon))

    def draft(self, seat: int) -> OwnMoon | None:
        return read_moon(self._drafts.get(str(seat)))

    def keep_draft(self, seat: int, moon: OwnMoon | None) -> None:
        """None clears it. There is room for a draft even when there is none for a moon."""
        drafts = {key: entry for key, entry in self._drafts.items() if key != str(seat)}
        if moon:
            drafts[str(seat)] = spell(moon)
        if drafts != self._drafts:
            self._drafts = drafts
            self._remember(DRAFTS_FACT, drafts)

    def _keep(self, moons: tuple[OwnMoon, ...]) -> None:
        self._spelt = {moon: self._spelt.get(moon) or spell(moon) for moon in moons}
        self.made = tuple(self._spelt)
        self._remember(MOONS_FACT, [*self._spelt.values(), *self._unread])


def _checked(moon: OwnMoon) -> OwnMoon:
    if not (moon.finished and moon.well_formed()):
        raise ValueError("the moon is unfinished, or could not be read back")
    return moon
