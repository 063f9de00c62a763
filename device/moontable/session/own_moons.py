"""The moons that the family has made, and those that are still being made."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any

from moontable.rules.own_moon import OwnMoon, read_moon, spell

MOST_OWN_MOONS = 48  # two each for a nursery class
MOST_READ = 4 * MOST_OWN_MOONS  # restoring backups can pass the limit. Any beyond these wait, unread
MOONS_FACT, DRAFTS_FACT = "own moons", "moon drafts"


class OwnMoons:
    """Only `remove` ever drops one. What makes no sense in the store is kept, but not shown."""

    def __init__(
        self,
        recall: Callable[[str], object] = lambda fact: None,
        remember: Callable[[str, Any], None] = lambda fact, value: None,
        second_copy: Iterable[str] = (),
        keep_second_copy: Callable[[list[str]], None] = lambda entries: None,
    ) -> None:
        """A moon that is in either the fact or the second copy is put back in the other."""
        self._recall, self._remember, self._keep_second_copy = recall, remember, keep_second_copy
        self._spelt: dict[OwnMoon, str] = {}  # so that a save spells only what is new
        self._drafts: dict[str, Any] = {}
        self._unread: list[Any] = []
        self._just_made: set[OwnMoon] = set()
        self._played: dict[OwnMoon, int] = {}  # when each last had its chance in a game
        self._chances = 0
        self.made: tuple[OwnMoon, ...] = ()  # oldest first
        self._take_in(second_copy)

    def after_restore(self) -> None:
        """The backup's moons join the table's, and its drafts go to the seats that have none."""
        self._take_in([*self._spelt.values(), *self._unread])

    @property
    def has_room(self) -> bool:
        return len(self.made) < MOST_OWN_MOONS

    def add(self, moon: OwnMoon) -> bool:
        """False if there is no room. The very same moon is kept only once."""
        if moon not in self._spelt and self.has_room:
            self._keep((*self.made, _checked(moon)))
            self._just_made.add(moon)
        return moon in self._spelt

    def remove(self, moon: OwnMoon) -> None:
        self._keep(tuple(other for other in self.made if other != moon))

    def in_turn(self, outfits: Collection[object]) -> list[OwnMoon]:
        """For a game: any that is just made, then those of these sandmen or of guests, and then the rest."""

        def turn(moon: OwnMoon) -> tuple[bool, bool, int]:
            is_theirs = not moon.makers or any(maker in outfits for maker in moon.makers)
            return moon not in self._just_made, not is_theirs, self._played.get(moon, 0)

        newest_first = self.made[::-1]
        return sorted(newest_first, key=turn)

    def had_its_turn(self, moon: OwnMoon) -> None:
        self._chances += 1
        self._played[moon] = self._chances
        self._just_made.discard(moon)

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

    def _take_in(self, kept: Iterable[Any]) -> None:
        stored, drafts = self._recall(MOONS_FACT), self._recall(DRAFTS_FACT)
        entries = {str(entry): entry for entry in (*kept, *(stored if isinstance(stored, list) else ()))}
        self._spelt, self._unread = {}, []
        for entry in entries.values():
            if len(self._spelt) < MOST_READ and (moon := read_moon(entry)) and moon.finished:
                self._spelt[moon] = entry
            else:
                self._unread.append(entry)
        if entries:
            self._keep(tuple(self._spelt))
        self._drafts = (drafts if isinstance(drafts, dict) else {}) | self._drafts
        if self._drafts:
            self._remember(DRAFTS_FACT, self._drafts)

    def _keep(self, moons: Sequence[OwnMoon]) -> None:
        self._spelt = {moon: self._spelt.get(moon) or spell(moon) for moon in moons}
        self.made = tuple(self._spelt)
        self._just_made &= self._spelt.keys()
        self._played = {moon: chance for moon, chance in self._played.items() if moon in self._spelt}
        self._remember(MOONS_FACT, [*self._spelt.values(), *self._unread])
        self._keep_second_copy([*self._spelt.values()])


def _checked(moon: OwnMoon) -> OwnMoon:
    if not (moon.finished and moon.well_formed()):
        raise ValueError("the moon is unfinished, or could not be read back")
    return moon
