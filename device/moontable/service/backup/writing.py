"""Writes a backup of all that can be read, and tells what couldn't be."""

import gzip
import logging
from pathlib import Path
from typing import BinaryIO

from moontable.jobs import Job, Progress
from moontable.service.backup import parts
from moontable.service.backup.file_format import Step, first_line, fits, is_fact, to_line
from moontable.service.backup.parts import FACTS, LeftOut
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
    """Only the target's trouble is raised.

    `undoing` is a backup that is about to be restored: this one then takes away the recordings that it adds.
    """
    family = {name: text for name, text in table.facts.items() if name in FACTS}
    share = 1 / (len(FACTS) + 1)
    facts = {name: text for name, text in family.items() if fits(to_line(text), share) and is_fact(text)}
    left_out = LeftOut(games=table.forgotten, more=not table.whole or facts != family)
    with gzip.GzipFile("", "wb", compresslevel=6, fileobj=target, mtime=0) as file:
        file.write(first_line(table.stars, facts))
        for line in parts.save(table, undoing, left_out, step):
            file.write(line)
    if left_out != LeftOut():
        log.warning("A backup is incomplete: %s", left_out)
    return left_out
