"""Time zones, by their names in the system's database."""

import re
import zoneinfo
from functools import cache
from pathlib import Path

from moontable.settings import words
from moontable.settings.kinds import Kind, or_else
from moontable.speech.messages import Message


class Zone(Kind):
    """A name such as `Europe/Berlin`, or its city alone. `auto` is the system's zone."""

    def parse(self, typed: str) -> str:
        if words.fold(typed) in words.AUTO:
            return "auto"
        # Listing every zone is slow, so a name that is spelt right is only looked up.
        name = typed if _exists(typed) else _by_spelling().get(_spelling(typed))
        if name is None:
            raise ValueError
        return name

    def allowed(self) -> Message:
        return or_else(Message("a time zone such as {example}", {"example": "Europe/Berlin"}), "auto")

    def guess(self, typed: str) -> str | None:
        spelling = words.closest(typed, _by_spelling(), likeness=0.8)
        return spelling and _by_spelling()[spelling]


@cache
def places() -> tuple[str, ...]:
    """The zones that people live in, without their old names. Empty on a system that has no list."""
    for folder in zoneinfo.TZPATH:
        try:
            rows = (Path(folder) / "zone.tab").read_text(encoding="utf-8").splitlines()
        except OSError:
            continue
        return tuple(sorted(row.split("\t")[2] for row in rows if row and not row.startswith("#")))
    return ()


def _exists(name: str) -> bool:
    # Not `Etc/GMT+1` or `EST`: one is an hour behind, and the other has no summer time.
    if not re.fullmatch(r"UTC|[A-Z][A-Za-z]+(/[A-Z][A-Za-z_-]+){1,2}", name):
        return False
    try:
        zoneinfo.ZoneInfo(name)
    except (zoneinfo.ZoneInfoNotFoundError, OSError, ValueError):
        return False
    return True


@cache
def _by_spelling() -> dict[str, str]:
    names = (*places(), "UTC")
    return {_spelling(part): name for name in names for part in (name.rpartition("/")[2], name)}


def _spelling(name: str) -> str:
    return re.sub(r"[^a-z0-9+]", "", words.plain(name))
