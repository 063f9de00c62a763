"""The children's own moons again, in a file of their own, for when the database has lost them."""

import logging
from pathlib import Path

from moontable.durable import replacing

log = logging.getLogger(__name__)

FILE_NAME = "own-moons.txt"


def read(state_dir: Path) -> list[str]:
    """One a line. Each has its own checksum, so damage spoils only the lines that it touches."""
    try:
        return (state_dir / FILE_NAME).read_text("ascii", errors="replace").split()
    except (OSError, ValueError):
        return []


def write(state_dir: Path, lines: list[str]) -> None:
    try:
        with replacing(state_dir / FILE_NAME) as draft:
            draft.write_text("".join(f"{line}\n" for line in lines))
    except OSError as error:  # the next start or change tries again
        log.warning("The second copy of the children's moons can't be written: %s", error)
