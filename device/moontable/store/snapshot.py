"""Writes a backup of all that can be read, and tells what couldn't be."""

import gzip
import logging
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import BinaryIO, NamedTuple

from moontable.store import backup, clips, database_file, salvage
from moontable.store.backup import Step, Summary
from moontable.store.clips import StoredClip
from moontable.store.database_file import StoreError
from moontable.store.tables import GameRows
from moontable.voice.recordings.intake import SUFFIX

log = logging.getLogger(__name__)


@dataclass
class LeftOut:
    """What the table has, or had, and a backup lacks."""

    games: int = 0
    recordings: list[str] = field(default_factory=list)
    more: bool = False  # stars or facts, or games that can't be counted
    damaged: bool = False  # the database in use has some of it


class Snapshot(NamedTuple):
    """What a backup takes from memory. Any thread may write it, and that needs no room on the card."""

    state_dir: Path
    summary: Summary
    unsaved: Sequence[GameRows] = ()  # games that the card hasn't taken
    forgotten: int = 0  # finished games that are neither stored nor among those
    whole: bool = True  # false if the stars or the facts could not be read at the start
    set_aside: Sequence[str] = ()  # the folders of damaged databases, which hold the older games

    def write(self, target: BinaryIO, step: Step = lambda: None, incoming: Collection[str] = ()) -> LeftOut:
        """It notes which of the `incoming` recordings the table lacks, so that restoring it takes them away.

        Only the target's trouble is raised.
        """
        first, has_facts = backup.first_line(self.summary)
        left_out = LeftOut(games=self.forgotten, more=not (self.whole and has_facts))
        with gzip.GzipFile("", "wb", compresslevel=6, fileobj=target, mtime=0) as file:
            file.write(first)
            for clip in self._clips(incoming, left_out):
                step()
                file.write(backup.clip_line(clip))
            for line in self._games(step, left_out):
                file.write(line)
        if left_out != LeftOut():
            log.warning("A backup is incomplete: %s", left_out)
        return left_out

    def _clips(self, incoming: Collection[str], left_out: LeftOut) -> Iterator[StoredClip]:
        found = {file.removesuffix(SUFFIX): file for file in clips.listed(self.state_dir)}
        for name in sorted({*found, *incoming}):
            if name not in found:
                yield StoredClip(name, None)
            elif clip := clips.read(self.state_dir, name):
                yield clip
            else:
                left_out.recordings.append(found[name])

    def _games(self, step: Step, left_out: LeftOut) -> Iterator[bytes]:
        for folder in (*self.set_aside, "."):
            left_out.damaged = False
            try:
                for game in salvage.every_game(self.state_dir / folder / database_file.FILE_NAME, step):
                    if line := game and backup.game_line(game):
                        yield line
                    else:
                        left_out.games, left_out.damaged = left_out.games + 1, True
            except StoreError as error:
                log.warning("%s", error)
                left_out.more = left_out.damaged = True
        yield from filter(None, map(backup.game_line, self.unsaved))
