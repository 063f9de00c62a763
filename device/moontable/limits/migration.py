"""Earlier releases kept two of the record's facts in the database."""

from moontable.limits.record import Record
from moontable.store import Store


def move_facts_out_of_database(store: Store, record: Record) -> None:
    """They go from the database once they are safe, so that they can't count twice."""
    for name in ("play time", "wrong tries"):
        if (value := store.recall(name)) is not None:
            if record.recall(name) is None and not record.was_damaged:
                record.remember(name, value)
            if not record.failing:
                record.flush()
                store.remember(name, None)
