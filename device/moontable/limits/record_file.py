"""The facts that the limits need, in a file of their own that a full disk can't stop."""

from pathlib import Path

from moontable.checksummed import sealed, unsealed
from moontable.durable import ReservedFile
from moontable.jobs import Job
from moontable.store import Json

FILE_NAME = "play-time.json"


class Record:
    """`play-time.json` in the state folder. With no folder it lasts until switch-off."""

    def __init__(self, state_dir: Path | None, storage_is_lost: bool = False) -> None:
        self._file = ReservedFile(state_dir / FILE_NAME) if state_dir else None
        self._storage_is_lost = storage_is_lost
        self._syncing: Job[None] | None = None
        self._facts: dict[str, Json] = {}
        self.was_damaged = False
        if (data := self._file.read() if self._file else None) is not None:
            try:
                self._facts = unsealed(data)
            except ValueError:
                self.was_damaged = True

    @property
    def failing(self) -> bool:
        """Whether a pulled plug would lose what it has been told."""
        return self._storage_is_lost or bool(self._file and self._file.failed)

    def recall(self, name: str) -> Json:
        return self._facts.get(name)

    def remember(self, name: str, value: Json) -> None:
        self._facts[name] = value
        if (file := self._file) and file.write_unsynced(sealed(self._facts)):
            self._syncing = Job(lambda _: file.sync())

    def flush(self) -> None:
        if self._syncing:
            self._syncing.result()
