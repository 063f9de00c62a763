"""The results of finished games, read from outside the running table."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from moontable.rules import Result
from moontable.store import files, tables
from moontable.store.codec import restore

# Read in batches, so that a slow reader holds nothing open and the table's -wal file can't grow.
BATCH_SIZE = 200


def history(state_dir: Path) -> Iterator[Result]:
    """Each finished game, oldest first, by replaying it. Nothing is written or created.

    A game that no longer replays hides none of the others: the StoreError comes after them.
    """
    path = state_dir / files.FILE_NAME
    last_id, spoilt = 0, []
    while games := files.read(path, partial(tables.finished, after_id=last_id, limit=BATCH_SIZE)):
        for last_id, rows in games.items():
            if result := _result(rows):
                yield result
            else:
                spoilt.append(last_id)
    if spoilt:
        raise files.DamagedError(path, f"{len(spoilt)} of its games won't replay, first game {spoilt[0]}")


def _result(rows: tables.GameRows) -> Result | None:
    with suppress(ValueError):
        _, game = restore(rows.lineup, rows.moves)
        if game.over:
            return game.result()
    return None
