"""Brings a stick's recordings onto the card, where the table plays them from."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from moontable.jobs import Progress
from moontable.service.usb import files, takes
from moontable.service.usb.takes import Take
from moontable.store.clips import REPLACED, keep, listed
from moontable.text.messages import Message
from moontable.voice.recordings.intake import RECORDINGS, SUFFIX, take_in

_SCRATCH = "incoming-voice"


class SdCardError(Exception):
    """The table's own card has failed, which the stick must not be blamed for."""


@contextmanager
def blaming_sd_card() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SdCardError(error) from error


class Taken(NamedTuple):
    clips: int
    replaced: int
    skipped: list[Message]


def take_all(top: Path, found: Sequence[Take], state_dir: Path, progress: Progress) -> Taken:
    """Each is whole or absent, so after any trouble it is enough to load again."""
    clips, replaced, skipped = 0, 0, []
    try:
        for number, (path, clip) in enumerate(found, 1):
            progress.step((number, len(found)))
            if not files.is_file(top / path):
                skipped.append(takes.skipping(path, Message("it is no longer on the stick")))
                continue
            data = files.read(top / path, takes.LARGEST_BYTES)
            with blaming_sd_card():
                if why := _decode(data, fresh := state_dir / _SCRATCH / f"fresh{SUFFIX}"):
                    skipped.append(takes.skipping(path, why))
                else:
                    replaced += _install(fresh, clip, state_dir)
                    clips += 1
    finally:
        shutil.rmtree(state_dir / _SCRATCH, ignore_errors=True)
    return Taken(clips, replaced, skipped)


def has_recordings(state_dir: Path) -> bool:
    return bool(listed(state_dir))


def put_away(state_dir: Path) -> None:
    """All that sticks have brought, so that the usual voice is heard again."""
    names = (state_dir / REPLACED / f"all-{number}" for number in count(1))
    with blaming_sd_card():
        (state_dir / REPLACED).mkdir(exist_ok=True)
        (state_dir / RECORDINGS).rename(next(name for name in names if not name.exists()))


def _decode(data: bytes, target: Path) -> Message | None:
    """From a copy, so that a stick which is pulled out isn't taken for a damaged recording."""
    target.parent.mkdir(parents=True, exist_ok=True)
    (copy := target.with_name("copy")).write_bytes(data)
    return take_in(copy, target)


def _install(fresh: Path, clip: Path, state_dir: Path) -> bool:
    """True if it has replaced another recording, which is kept."""
    target = (state_dir / RECORDINGS / clip).with_suffix(SUFFIX)
    with suppress(OSError):  # there may be none, or one that can't be read
        if target.read_bytes() == fresh.read_bytes():
            return False
    target.parent.mkdir(parents=True, exist_ok=True)
    replaces = keep(state_dir, clip.as_posix())
    fresh.replace(target)
    return replaces
