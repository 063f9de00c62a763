"""Writes a backup of all that can be read, and tells what couldn't be."""

import gzip
import logging
from pathlib import Path
from typing import BinaryIO

from moontable.jobs import Job, Progress
from moontable.service.backup.file_format import FORMAT, MOST_STARS, Step, fits, is_fact, to_line
from moontable.service.backup.parts import FACTS, PARTS, LeftOut
from moontable.service.backup.reading import items_of
from moontable.store.snapshot import Snapshot
from moontable.voice.recordings import installed

log = logging.getLogger(__name__)


def await_snapshot(job: Job[Snapshot], progress: Progress) -> Snapshot | None:
    """None if there is nothing to back up."""
    while job.running:
        progress.step()  # or a slow SD card would pass for a hung stick
        job.wait(0.2)
    table = job.result()
    return None if table.blank and not installed.listed(table.state_dir) else table


def write(
    table: Snapshot, target: BinaryIO, step: Step = lambda: None, undoing: Path | None = None
) -> LeftOut:
    """`undoing` is a backup that is about to be restored. Only the target's trouble is raised."""
    family = {name: text for name, text in table.facts.items() if name in FACTS}
    facts = {name: text for name, text in family.items() if _can_be_restored(text)}
    left_out = LeftOut(more=not table.whole or facts != family)
    with gzip.GzipFile("", "wb", compresslevel=6, fileobj=target, mtime=0) as file:
        file.write(
            to_line({"moontable backup": FORMAT, "stars": min(table.stars, MOST_STARS), "facts": facts})
        )
        for part in PARTS:
            for line in part.save(table, items_of(undoing, part) if undoing else (), left_out, step):
                file.write(line)
    if left_out != LeftOut():
        log.warning("A backup is incomplete: %s", left_out)
    return left_out


def _can_be_restored(fact: str) -> bool:
    return fits(to_line(fact), share=1 / (len(FACTS) + 1)) and is_fact(fact)
