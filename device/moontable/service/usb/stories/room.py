"""How much of the SD card the stories may take."""

import shutil
from contextlib import suppress
from pathlib import Path

BYTES_A_SECOND = 6000  # of a stored story, at the most. Speech takes 4,600
# An update copies the state, and a migration then writes the database twice more: as a copy, and to its -wal.
STATE_COPIES = 3
CACHE_BYTES = 550_000_000  # every picture at 1920x1080, which each of the two systems may come to hold
GAMES_BYTES = 200_000_000  # for those to come, with their copies
SPARE_BYTES = 2 * CACHE_BYTES + GAMES_BYTES


def room_for_stories(folder: Path, state_dir: Path) -> int:
    """In bytes, and below 0 if there is too little already. What an earlier update left counts as taken."""
    state = 0
    for path in state_dir.rglob("*"):
        if not path.is_relative_to(folder):
            with suppress(FileNotFoundError):
                state += path.lstat().st_blocks * 512
    return shutil.disk_usage(folder).free - STATE_COPIES * state - SPARE_BYTES
