"""How much of the SD card the stories may take."""

import shutil
from contextlib import suppress
from pathlib import Path

BYTES_A_SECOND = 6000  # of a stored story, at the most. Speech takes 4,600
# An update copies the state, and a migration then writes the database twice more: as a copy, and to its -wal.
STATE_COPIES = 3
CACHE_BYTES = 550_000_000  # every picture at 1920x1080, which each of the two systems may come to hold
GAMES_BYTES = 200_000_000  # for those to come, with their copies


def room_for_stories(folder: Path, state_dir: Path) -> int:
    """In bytes, and below 0 if there is too little already.

    The caches' room is taken from the whole, since what they hold already is missing from what is free.
    """
    card, stories = shutil.disk_usage(folder), _size(folder)
    state = _size(state_dir) - stories * folder.is_relative_to(state_dir)
    beside_the_caches = card.total - 2 * CACHE_BYTES - stories - 2 * state  # each system has a state
    return min(card.free, beside_the_caches) - STATE_COPIES * state - GAMES_BYTES


def _size(folder: Path) -> int:
    size = 0
    for path in folder.rglob("*"):
        with suppress(FileNotFoundError):
            size += path.lstat().st_blocks * 512
    return size
