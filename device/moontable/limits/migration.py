"""Reads what earlier releases stored for the limits."""

from datetime import UTC, datetime, timedelta

from moontable.limits.record_file import Record
from moontable.store import Json, Store


def move_facts_out_of_database(store: Store, record: Record) -> None:
    """They go from the database once they are safe in the record, so that they can't count twice."""
    for name in ("play time", "wrong tries"):
        if (value := store.recall(name)) is not None:
            if record.recall(name) is None and not record.was_damaged:
                record.remember(name, upgraded_ledger(value) if name == "play time" else value)
            if not record.failing:
                record.flush()
                store.remember(name, None)


def upgraded_ledger(stored: Json) -> Json:
    """The first had only `played`, `rested`, `extra`, and `noted` as a local time."""
    if not isinstance(stored, dict) or "resting since" in stored:
        return stored
    try:
        noted = datetime.fromisoformat(stored["noted"]).astimezone(UTC)
        since = noted - timedelta(seconds=max(stored.get("rested", 0), 0))
    except (KeyError, TypeError, ValueError, OverflowError):
        return stored
    return {**stored, "noted": noted.isoformat(), "resting since": since.isoformat()}
