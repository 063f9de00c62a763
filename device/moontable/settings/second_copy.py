"""The limits and the PIN once more, kept where damage to the state folder can't reach them."""

import logging
from typing import Protocol

from moontable.sealed import sealed, unsealed
from moontable.settings.overrides import Overrides
from moontable.settings.overrides_file import MALFORMED, document_of, overrides_in
from moontable.settings.schema import Schema

log = logging.getLogger(__name__)


class SafePlace(Protocol):
    """Room for a few kilobytes. Nothing here raises."""

    @property
    def failed(self) -> bool:
        """Whether the last write did."""

    def read(self) -> bytes | None: ...

    def write(self, data: bytes) -> None: ...


class SecondCopy:
    """It counts if `corner.json` can't be read, or could not take the last change."""

    def __init__(self, schema: Schema, place: SafePlace | None) -> None:
        self._place = place
        self.stored = Overrides()
        self.is_ahead = False  # of corner.json
        if place and (data := place.read()) is not None:
            try:
                self.stored, rest = overrides_in(unsealed(data), schema)
                self.is_ahead = rest["ahead"]
            except MALFORMED:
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
            self._place.write(sealed(document_of(self.stored, {"ahead": self.is_ahead})))
