"""What is lost, or has no room. A parent may look days later, so each notice stays until it is read."""

from collections.abc import Sequence

from moontable.limits.record_file import Record
from moontable.session.own_moons import MOST_OWN_MOONS
from moontable.settings import LiveSettings
from moontable.store import Store
from moontable.store.disk import DAMAGED
from moontable.text.messages import Message

NOTICES = {
    "games": DAMAGED,
    "stars": Message(
        "Some saved games were lost. If you have saved to a USB stick, Load can bring them back."
    ),
    "settings": Message(
        "The settings from the corner and from a stick were lost. The limits and the PIN have a second copy."
    ),
    "play time": Message(
        "The table lost count of the day's play, so it took the minutes as used up. "
        "See Today in the parents' corner."
    ),
    "no room": Message(
        "The table has room for {most} of the children's own moons, and is full. "
        "To make room, remove some under Rules in the parents' corner.",
        {"most": MOST_OWN_MOONS},
    ),
}
UNREAD, STARS = "unread", "stars"


def stars_in(record: Record) -> int:
    """The record has a second count of them, for when the database has lost its own."""
    stars = record.recall(STARS)
    return stars if isinstance(stars, int) else 0


class Losses:
    def __init__(self, live: LiveSettings, store: Store, record: Record, lost_count: bool) -> None:
        self._record, self._store = record, store
        self._games_noted = self._had_room = False
        stars = stars_in(record)
        has_fewer = store.finished_count < stars - 1  # a power cut may take the last move, and so one star
        if store.saving and stars and DAMAGED not in store.faults and (has_fewer or not store.was_found):
            self._note("stars")
        if live.changes_were_lost:
            self._note("settings")
        if lost_count and not record.failing:
            self._note("play time")

    @property
    def notices(self) -> list[Message]:
        return [notice for name, notice in NOTICES.items() if name in self._unread]

    def mark_read(self, shown: Sequence[Message]) -> None:
        unread = [name for name in self._unread if NOTICES.get(name) not in shown]
        if unread != self._unread:
            self._record.remember(UNREAD, unread)

    def watch_store(self) -> list[Message]:
        """Returns the store's other faults, which go when their cause does."""
        store, faults = self._store, self._store.faults
        if DAMAGED in faults and not self._games_noted:
            self._games_noted = True
            self._note("games")
        if store.saving and store.finished_count != stars_in(self._record):
            self._record.remember(STARS, store.finished_count)
        return [fault for fault in faults if fault != DAMAGED]

    def watch_moons(self, has_room: bool) -> None:
        """A parent is told once, so that a full sky doesn't hide the next fault."""
        if has_room:
            self.mark_read([NOTICES["no room"]])
        elif self._had_room:
            self._note("no room")
        self._had_room = has_room

    def _note(self, name: str) -> None:
        if name not in self._unread:
            self._record.remember(UNREAD, [*self._unread, name])

    @property
    def _unread(self) -> list[str]:
        stored = self._record.recall(UNREAD)
        return [str(name) for name in stored] if isinstance(stored, list) else []
