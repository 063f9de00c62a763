"""Opens all that a table keeps."""

from pathlib import Path
from typing import NamedTuple

from moontable.app import paths
from moontable.durable import ReservedFile
from moontable.games.registry import SCHEMA
from moontable.hal.devices import Keeper
from moontable.hal.system.card_protocol import Storage
from moontable.parents.card.safe_place import CardSafePlace
from moontable.parents.limits.record import Record
from moontable.parents.losses import stars_in
from moontable.settings import LiveSettings
from moontable.settings.second_copy import SafePlace
from moontable.store import Store, open_store


class Kept(NamedTuple):
    live: LiveSettings
    store: Store
    record: Record


def open_kept(config: Path | None, state_dir: Path | None, keeper: Keeper, games: bool = True) -> Kept:
    """Without `games`, only the settings are read and written."""
    # Damaged storage has its own notice, so nothing tries to save there and complains as well.
    is_lost = keeper.status is not None and keeper.status.storage is Storage.DAMAGED
    usable = None if is_lost else state_dir
    live = LiveSettings(SCHEMA, config, usable, _safe_place(config, state_dir, keeper))
    record = Record(usable if games else None, is_lost)
    store = open_store(usable if games else None, stars_in(record))
    record.take_over_from(store)
    return Kept(live, store, record)


def _safe_place(config: Path | None, state_dir: Path | None, keeper: Keeper) -> SafePlace | None:
    if config and keeper.status:
        return CardSafePlace(config.parent, keeper)
    return ReservedFile(paths.limits_copy(state_dir)) if state_dir else None
