"""Keeps the overrides in the state folder, and the limits twice. No fault of the disk reaches the caller."""

import itertools
import logging
from pathlib import Path
from typing import Any, Protocol

from moontable.checksummed import has_seal, sealed, unsealed
from moontable.durable import replacing
from moontable.settings.layers import migration
from moontable.settings.layers.overrides import Overrides
from moontable.settings.reader.source import read_start
from moontable.settings.schema import Schema, Setting

FILE_NAME = "corner.json"
VERSION = 1
# What a document that isn't ours can raise, as it is taken apart.
_MALFORMED = (ValueError, LookupError, TypeError, AttributeError, RecursionError)

log = logging.getLogger(__name__)


class OverridesFile:
    """`corner.json`. What a later release put in it is written back, since an update may be rolled back."""

    def __init__(self, schema: Schema, state_dir: Path | None) -> None:
        self._schema = schema
        self._path = state_dir and state_dir / FILE_NAME  # None when nothing may be written
        self.stored: Overrides | None = None  # None while there is no file that can be read
        self.trouble: str | None = None  # why what was stored is not in force
        self.needs_migration = False
        self._unknown: dict[str, Any] = {}

    def load(self) -> Overrides | None:
        try:
            return self._load(self._path) if self._path else None
        except OSError as error:
            self._leave_alone(f"it can't be used ({error.strerror})")
            return None

    def holds(self, overrides: Overrides) -> bool:
        return overrides.matches(self.stored or Overrides())

    def save(self, overrides: Overrides) -> None:
        if not self._path or self.holds(overrides):
            return
        # An unreadable entry goes for good once its setting has changed, in the corner or in the file.
        stored = self.stored or Overrides()
        changed = {row.name for row in self._schema.settings if overrides.entry(row) != stored.entry(row)}
        for part in vars(overrides):
            entries = self._unknown.get(part, {}).items()
            self._unknown[part] = {name: text for name, text in entries if name not in changed}
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with replacing(self._path) as draft:
                draft.write_bytes(sealed(_document_of(overrides, self._unknown)))
        except OSError as error:
            log.warning("Can't save %s (%s)", self._path, error.strerror)
        else:
            self.stored = overrides

    def _load(self, path: Path) -> Overrides | None:
        try:
            data = read_start(path)
            document = unsealed(data) if has_seal(data) else migration.document_in(data)
            if document["version"] == VERSION:
                self.stored, self._unknown = _overrides_in(document, self._schema)
                self.needs_migration = not has_seal(data)
                return self.stored
            if document["version"] > VERSION:
                self._leave_alone("it is from a newer release")
                return None
        except FileNotFoundError:
            return None
        except _MALFORMED:
            pass  # damaged, as is a file with any other version
        names = (path.with_name(f"{path.name}.damaged-{number}") for number in itertools.count(1))
        aside = path.rename(next(name for name in names if not name.exists()))
        self.trouble = f"{FILE_NAME} was damaged"
        log.warning("%s was damaged, and is set aside as %s", path, aside.name)
        return None

    def _leave_alone(self, reason: str) -> None:
        log.warning("Leaving %s alone, as %s", self._path, reason)
        self._path, self.trouble = None, f"{FILE_NAME} is left alone, as {reason}"


class SafePlace(Protocol):
    """Room for a few kilobytes. Nothing here raises."""

    @property
    def failed(self) -> bool:
        """Whether the last write did."""

    def read(self) -> bytes | None: ...

    def write(self, data: bytes) -> None: ...


class SecondCopy:
    """The limits and the PIN once more, where damage to the state folder can't reach them.

    It counts if `corner.json` can't be read, or could not take the last change.
    """

    def __init__(self, schema: Schema, place: SafePlace | None) -> None:
        self._place = place
        self.stored = Overrides()
        self.is_ahead = False  # of corner.json
        if place and (data := place.read()) is not None:
            try:
                self.stored, rest = _overrides_in(unsealed(data), schema)
                self.is_ahead = rest["ahead"]
            except _MALFORMED:
                log.warning("The second copy of the limits is damaged")

    @property
    def failed(self) -> bool:
        return self._place is not None and self._place.failed

    def save(self, overrides: Overrides, first_has_them: bool) -> None:
        """It is written only when the limits change, or `corner.json` has caught up with them."""
        is_due = (
            not overrides.guarded().matches(self.stored) or (self.is_ahead and first_has_them) or self.failed
        )
        if self._place and is_due:
            self.stored, self.is_ahead = overrides.guarded(), not first_has_them
            self._place.write(sealed(_document_of(self.stored, {"ahead": self.is_ahead})))


def _document_of(overrides: Overrides, more: dict[str, Any]) -> dict[str, Any]:
    """Values are stored as a parent would type them, which every release must go on reading anyway."""
    document = {"version": VERSION, **more}
    for part, values in vars(overrides).items():
        spelt = {
            row.name: value if part == "typed" else row.kind.spell(value) for row, value in values.items()
        }
        document[part] = more.get(part, {}) | spelt
    return document


def _overrides_in(document: dict[str, Any], schema: Schema) -> tuple[Overrides, dict[str, Any]]:
    """What this release can read, and the rest of the document."""
    settings = {setting.name: setting for setting in schema.settings}
    rest = {name: value for name, value in document.items() if name != "check"}
    layers: dict[str, dict[Setting, Any]] = {}
    for part in vars(Overrides()):
        layers[part], rest[part] = {}, {}
        for name, text in document.get(part, {}).items():
            try:
                layers[part][settings[name]] = (
                    str(text) if part == "typed" else settings[name].kind.parse(text)
                )
            except (KeyError, ValueError, TypeError):
                rest[part][name] = text
                if name in settings:
                    log.warning("Passing over %s in %s: it is from a newer release", name, FILE_NAME)
    return Overrides(**layers), rest
