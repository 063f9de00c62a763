"""All that the store offers to backups: a `Snapshot` to copy from, and a way to put a `Replacement` in."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

from moontable.store.tables import GameRows


class Snapshot(NamedTuple):
    """The table at one moment. Any thread may read it, and that needs no room on the disk."""

    state_dir: Path
    stars: int
    facts: Mapping[str, str]  # as JSON, by name
    databases: Sequence[Path] = ()  # for `salvage`: damaged ones with older games, and then the one in use
    unsaved: Sequence[GameRows] = ()  # games that the disk hasn't taken
    forgotten: int = 0  # finished games that are neither stored nor among those
    whole: bool = True  # false if the stars or the facts could not be read at the start
    blank: bool = False  # the store isn't saving, and could read nothing


class Replacement(Protocol):
    """What takes the place of the games, the stars and some facts. It is called on the writer's thread."""

    stars: int
    facts: Mapping[str, str]

    def keep_old(self, old: Snapshot) -> bool:
        """Comes first. False if the database has games that couldn't be copied, and so must be set aside."""

    def games(self) -> Iterable[GameRows]: ...

    def before_commit(self) -> None:
        """For whatever lies outside the database. If it fails, the games stay as they were."""
