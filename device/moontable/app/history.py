"""The results of finished games, read from outside the running table."""

import logging
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from moontable.app.game_codec import decode
from moontable.rules import Result
from moontable.store import database_file, tables
from moontable.store.codec import UnknownGameError

log = logging.getLogger(__name__)

# Read in batches, so that a slow reader holds nothing open and the table's -wal file can't grow.
BATCH_SIZE = 200


def history(state_dir: Path) -> Iterator[Result]:
    """Each finished game, oldest first, by replaying it. Nothing is written or created.

    A game that no longer replays hides none of the others: the StoreError comes after them. One that only
    a later release can replay is left out, and is no error.
    """
    path = state_dir / database_file.FILE_NAME
    last_id, unknown, spoilt = 0, 0, []
    while games := database_file.read(path, partial(tables.finished, after_id=last_id, limit=BATCH_SIZE)):
        for last_id, rows in games.items():
            try:
                _, game = decode(rows)
            except UnknownGameError:
                unknown += 1
            except ValueError:
                spoilt.append(last_id)
            else:
                yield game.result()
    if unknown:
        log.warning("Games that are left out, as they are from a newer Moontable or damaged: %d", unknown)
    if spoilt:
        raise database_file.DamagedError(
            path, f"{len(spoilt)} of its games won't replay, first game {spoilt[0]}"
        )
