"""The questions that a new table asks the first grown-up who passes its gate."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from moontable.limits.play_time import PlayTime
from moontable.parents.choosers import LanguagePage, ZonePage
from moontable.parents.clock import ClockScene
from moontable.parents.gate import NewPinScene
from moontable.settings import LiveSettings
from moontable.settings.render import NEW_TABLE
from moontable.settings.schema import LANGUAGE, PIN, ZONE, Setting, Values
from moontable.store import Store
from moontable.ui.layout import Action
from moontable.ui.scene_manager import SceneManager

FACT = "setup"


class Setup:
    """Language, zone, date and time, and a PIN. The zone comes first, since the time is given in it."""

    def __init__(self, manager: SceneManager, live: LiveSettings, store: Store, play_time: PlayTime) -> None:
        self._manager, self._live, self._store, self._play_time = manager, live, store, play_time
        used = store.recall("story told") or store.finished_count or store.unfinished
        if not used and not _sets_something(live.values):
            store.remember(FACT, "due")

    @property
    def due(self) -> bool:
        """It is offered until it has been gone through, or a parent has shown that they need no offer."""
        from_files = _sets_something(self._live.from_files)
        return self._store.recall(FACT) == "due" and not from_files and self._live.settings.table.pin is None

    def begin(
        self, change: Callable[[Setting, object], None], set_clock: Callable[[datetime], bool], leave: Action
    ) -> None:
        def finish(pin: str | None) -> None:
            change(PIN, pin)
            self._store.remember(FACT, "done")
            leave()

        show = self._manager.open
        ask_pin = partial(show, NewPinScene, finish, leave, setting_up=True)
        ask_time = partial(show, ClockScene, self._play_time, set_clock, ask_pin, leave)
        ask_zone = partial(show, ZonePage, partial(change, ZONE), ask_time, leave)
        show(LanguagePage, partial(change, LANGUAGE), ask_zone, leave)


def _sets_something(values: Values) -> bool:
    """A builder's settings don't count, nor those that the package wrote."""
    return any(
        row.about and value not in (row.default, NEW_TABLE.get(row.name, row.default))
        for row, value in values.items()
    )
