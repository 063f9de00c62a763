"""The settings of a running table: the file as it changes, and the parents' corner on top."""

import logging
import math
from pathlib import Path

from moontable.settings.clashes import settle
from moontable.settings.overrides import CORNER_SETTINGS
from moontable.settings.overrides_file import OverridesFile
from moontable.settings.problems import Problem
from moontable.settings.reader import Reading, read
from moontable.settings.schema import Schema
from moontable.settings.source import Source, fetch

LOOK_SECONDS = 1.0
SECOND_LOOK_SECONDS = 0.5

log = logging.getLogger(__name__)


class LiveSettings:
    """For each setting, the change that the table saw last wins: in the corner, or in the file."""

    def __init__(self, schema: Schema, path: Path | None, state_dir: Path | None) -> None:
        self.settings = schema.defaults
        self.problems: tuple[Problem, ...] = ()
        self.next_poll = 0.0 if path else math.inf
        self._schema, self._path = schema, path
        self._overrides_file = OverridesFile(state_dir)
        self._overrides = self._overrides_file.load()
        self._reading = Reading(self.settings)
        self._had_file = False
        self._source = self._last_look = self._look()
        self._adopt(self._source)

    @property
    def stated(self) -> set[str]:
        """The settings that the file has a line for, each as `section.key`."""
        return {f"{setting.section}.{setting.key}" for setting in self._reading.stated}

    def poll(self, now: float) -> bool:
        """Looks at the file if it is time to. True if the settings or the problems have changed.

        New content counts once two looks in a row agree, so a file in the middle of a save is passed over.
        """
        if now < self.next_poll:
            return False
        previous, self._last_look = self._last_look, self._look()
        is_new = self._last_look != self._source
        if is_new and self._last_look != previous:
            self.next_poll = now + SECOND_LOOK_SECONDS
            return False
        self.next_poll = now + LOOK_SECONDS
        return is_new and self._adopt(self._last_look)

    def change(self, section: str, key: str, value: object) -> None:
        """A change in the parents' corner. Raises ValueError for what the corner can't set."""
        setting = CORNER_SETTINGS.get(f"{section}.{key}")
        if setting is None:
            raise ValueError(f"The corner sets only {', '.join(CORNER_SETTINGS)}")
        try:
            value = setting.kind.parse(setting.kind.spell(value))
        except (ValueError, TypeError):
            raise ValueError(f"{key} must be {setting.kind.allowed()}") from None
        if value != {**self._reading.stated, **self._overrides.changes}.get(setting, setting.default):
            self._overrides = self._overrides.changed(setting, value)
        self._publish()

    def _look(self) -> Source:
        return fetch(self._path, may_be_absent=not self._had_file) if self._path else Source()

    def _adopt(self, source: Source) -> bool:
        self._source = source
        if source.data is None:
            # A file that has gone or turned unreadable asks for nothing, so its last values stay.
            self._reading = Reading(self._reading.settings, source.problems, self._reading.stated)
        else:
            self._had_file = True
            self._reading = read(self._schema, source)
            self._overrides = self._overrides.after(self._schema, self._reading)
        return self._publish()

    def _publish(self) -> bool:
        self._overrides_file.save(self._overrides)
        values, clashes = settle(self._schema, {**self._reading.stated, **self._overrides.changes})
        settings = self._schema.snapshot(values)
        problems = (*self._reading.problems, *(Problem(None, clash.message) for clash in clashes))
        for problem in problems:
            if problem not in self.problems:
                log.warning("Settings: %s", problem)
        changed = (settings, problems) != (self.settings, self.problems)
        self.settings, self.problems = settings, problems
        return changed
