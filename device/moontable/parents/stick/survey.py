"""One look at a stick, for all that could be loaded from it."""

from pathlib import Path
from typing import NamedTuple

from moontable.hal.devices import StickError
from moontable.parents.card import bundles
from moontable.parents.job import Progress
from moontable.parents.stick import backups, files, takes
from moontable.parents.stick.backups import FoundBackup
from moontable.parents.stick.saving import KnownFile
from moontable.parents.stick.takes import Takes
from moontable.settings import LiveSettings, Reading
from moontable.settings.reader import read
from moontable.settings.source import Source, fetch


class Survey(NamedTuple):
    """The settings are read whole, so what is applied is what was shown, even if the stick is swapped."""

    reading: Reading
    file: KnownFile | None  # None if there is no `moontable.txt` that can be read
    takes: Takes
    backups: list[FoundBackup]
    updates: list[str]

    @property
    def has_settings(self) -> bool:
        return bool(self.file or self.reading.problems)

    @property
    def has_recordings(self) -> bool:
        return any(self.takes)


def survey(top: Path, live: LiveSettings, progress: Progress) -> Survey:
    path = files.named(top, files.SETTINGS)
    source = Source() if path.is_symlink() else fetch(path, may_be_absent=True)
    file = None if source.text is None else KnownFile.of(source.text.encode(), written=False)
    progress.step()
    try:
        found = takes.find(top)
    except StickError as error:  # a crowded voice folder is no reason to refuse the rest
        found = Takes([], [error.message])
    progress.step()
    offers = backups.on_stick(top) + backups.on_card(live.state_dir)
    return Survey(read(live.schema, source, live.values), file, found, offers, bundles.find(top))
