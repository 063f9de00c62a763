"""Keeps the corner's changes in the state folder. No fault of the disk reaches the caller."""

import itertools
import json
import logging
import os
from pathlib import Path
from typing import Any

from moontable.settings.overrides import CORNER_SETTINGS, Overrides
from moontable.settings.schema import Values
from moontable.settings.source import read_start

FILE_NAME = "corner.json"
VERSION = 1

log = logging.getLogger(__name__)


class OverridesFile:
    def __init__(self, state_dir: Path | None) -> None:
        self._path = state_dir and state_dir / FILE_NAME  # None when nothing may be written
        self._stored = Overrides()

    def load(self) -> Overrides:
        if self._path:
            try:
                self._stored = self._load(self._path)
            except OSError as error:
                self._leave_alone(f"it can't be used ({error.strerror})")
        return self._stored

    def save(self, overrides: Overrides) -> None:
        if not self._path or overrides == self._stored:
            return
        document = {"version": VERSION, "changes": _spelt(overrides.changes), "seen": _spelt(overrides.seen)}
        try:
            _replace(self._path, json.dumps(document, indent=2) + "\n")
        except OSError as error:
            log.warning("Can't save %s (%s): changes last until switch-off", self._path, error.strerror)
        else:
            self._stored = overrides

    def _load(self, path: Path) -> Overrides:
        try:
            document = json.loads(read_start(path))
            if document["version"] == VERSION:
                return Overrides(_parsed(document["changes"]), _parsed(document["seen"]))
            if document["version"] > VERSION:
                self._leave_alone("it is from a newer release")
                return Overrides()
        except FileNotFoundError:
            return Overrides()
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            pass  # damaged, as is a file with any other version
        names = (path.with_name(f"{path.name}.damaged-{number}") for number in itertools.count(1))
        aside = path.rename(next(name for name in names if not name.exists()))
        log.warning("%s was damaged, and is set aside as %s", path, aside.name)
        return Overrides()

    def _leave_alone(self, reason: str) -> None:
        log.warning("Leaving %s alone, as %s: changes last until switch-off", self._path, reason)
        self._path = None


def _spelt(values: Values) -> dict[str, str]:
    """Values are stored as a parent would type them, which every release must go on reading anyway."""
    return {name: row.kind.spell(values[row]) for name, row in CORNER_SETTINGS.items() if row in values}


def _parsed(texts: Any) -> Values:
    return {CORNER_SETTINGS[name]: CORNER_SETTINGS[name].kind.parse(text) for name, text in texts.items()}


def _replace(path: Path, text: str) -> None:
    """After a power cut at any moment, the file is either the old one or the new one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(path.name + ".new")
    draft.touch(mode=0o600)  # it may hold the PIN
    with draft.open("w", encoding="utf-8") as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
    if os.name == "posix":  # Windows can't open a folder
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
