"""The questions that a new table asks the first grown-up who passes its gate."""

from functools import partial

from moontable.parents.choosers import LanguagePage, ZonePage
from moontable.parents.corner.base import Corner
from moontable.parents.gate import NewPinPage
from moontable.settings.render import NEW_TABLE
from moontable.settings.schema import LANGUAGE, PIN, ZONE, Values
from moontable.store import Store

FACT = "setup"


class Setup:
    """Language, zone, date and time, and a PIN. The zone comes first, since the time is given in it."""

    def __init__(self, corner: Corner, store: Store) -> None:
        self._corner, self._live, self._store = corner, corner.live, store
        used = store.recall("story told") or store.finished_count or store.unfinished
        if not used and not _sets_something(corner.live.values):
            store.remember(FACT, "due")

    @property
    def due(self) -> bool:
        """It is offered until it has been gone through, or a parent has shown that they need no offer."""
        from_files = _sets_something(self._live.from_files)
        return self._store.recall(FACT) == "due" and not from_files and self._live.settings.table.pin is None

    def begin(self) -> None:
        editor, leave, show = self._corner.editor, self._corner.come_back, self._corner.manager.open

        def finish(pin: str | None) -> None:
            editor.change(PIN, pin)
            self._store.remember(FACT, "done")
            leave()

        ask_pin = partial(show, NewPinPage, finish, leave, setting_up=True)
        ask_time = partial(editor.show_clock, ask_pin, leave)
        ask_zone = partial(show, ZonePage, partial(editor.change, ZONE), ask_time, leave)
        show(LanguagePage, partial(editor.change, LANGUAGE), ask_zone, leave)


def _sets_something(values: Values) -> bool:
    """A builder's settings don't count, nor those that the package wrote."""
    return any(
        row.about and value not in (row.default, NEW_TABLE.get(row.name, row.default))
        for row, value in values.items()
    )
