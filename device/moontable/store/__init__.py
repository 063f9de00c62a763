"""Saved games and small facts, in SQLite. Nothing that goes wrong with the disk stops play."""

from moontable.store.codec import Json
from moontable.store.database_file import StoreError
from moontable.store.saves import Store

__all__ = ["Json", "Store", "StoreError"]
