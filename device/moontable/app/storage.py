"""Opens all that a table stores: its settings, its saved games, the limits' record and the stories."""

from pathlib import Path
from typing import NamedTuple

from moontable.app import game_codec, paths
from moontable.durable import ReservedFile
from moontable.games.registry import SCHEMA
from moontable.hal.devices import RootHelper
from moontable.hal.system.root_protocol import Storage
from moontable.limits.migration import move_facts_out_of_database
from moontable.limits.record_file import Record
from moontable.service.data_loss import stars_in
from moontable.service.limits_copy import BootDriveCopy
from moontable.settings import LiveSettings
from moontable.settings.layers.overrides_file import SafePlace
from moontable.store import Store
from moontable.voice.family_stories.shelf import Shelf


class PersistentState(NamedTuple):
    live: LiveSettings
    store: Store
    record: Record
    shelf: Shelf


def open_state(
    config: Path | None, state_dir: Path | None, root_helper: RootHelper, games: bool = True
) -> PersistentState:
    """Without `games`, only the settings are read and written."""
    # Damaged storage has its own notice, so nothing tries to save there and complains as well.
    is_lost = root_helper.status is not None and root_helper.status.storage is Storage.DAMAGED
    usable = None if is_lost else state_dir
    live = LiveSettings(SCHEMA, config, usable, _safe_place(config, state_dir, root_helper))
    record = Record(usable if games else None, is_lost)
    store = open_store(usable if games else None, stars_in(record))
    move_facts_out_of_database(store, record)
    return PersistentState(
        live, store, record, Shelf(paths.stories_dir(usable) if usable and games else None)
    )


def open_store(state_dir: Path | None, stars: int = 0) -> Store:
    return Store(state_dir, game_codec, stars)


def _safe_place(config: Path | None, state_dir: Path | None, root_helper: RootHelper) -> SafePlace | None:
    if config and root_helper.status:
        return BootDriveCopy(config.parent, root_helper)
    return ReservedFile(paths.limits_copy(state_dir)) if state_dir else None
