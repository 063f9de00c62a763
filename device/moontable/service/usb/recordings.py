"""Finds the recordings on a stick, and installs them on the table."""

import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from moontable.games.registry import PROMPTS
from moontable.jobs import Progress
from moontable.service.sd_card_error import blaming_sd_card
from moontable.service.usb import files
from moontable.text.messages import Message
from moontable.voice.recordings import installed
from moontable.voice.recordings.folder import RECORDINGS, VoiceFile, walk
from moontable.voice.recordings.intake import make_clip
from moontable.voice.recordings.names import PromptNames, skipped
from moontable.voice.recordings.wav import RecordingError

MOST_FILES = 1000
LARGEST_BYTES = 20_000_000

_NAMES = PromptNames(PROMPTS)
_SCRATCH = "incoming-voice"


class FoundRecordings(NamedTuple):
    """A voice folder, sorted into what will be tried and what won't."""

    usable: Mapping[str, VoiceFile]  # by their clips' names, with paths from the top of the stick
    skipped: list[Message]


class LoadedRecordings(NamedTuple):
    clips: int
    replaced: int
    skipped: list[Message]


def find(top: Path) -> FoundRecordings:
    folder = files.named(top, RECORDINGS)
    if len(found := list(walk(folder, files.contents, files.is_folder))) > MOST_FILES:
        raise files.too_many(folder, MOST_FILES)
    best: dict[str, tuple[int, VoiceFile]] = {}  # by clip: the highest copy number, and its file
    skips = []
    for file in found:
        prompt, copy = _NAMES.match(file.path.name)
        if why := _flaw(file.path, prompt):
            skips.append(_skip(file, why))
            continue
        clip, winner = Path(file.language, prompt).as_posix(), (copy, file)
        if clip in best:
            (_, loser), winner = sorted((best[clip], winner))
            instead = Message("{name} is taken instead", {"name": files.printable(winner[1].path.name)})
            skips.append(_skip(loser, instead))
        best[clip] = winner
    usable = {clip: file._replace(path=file.path.relative_to(top)) for clip, (_, file) in best.items()}
    return FoundRecordings(usable, skips)


def load(top: Path, found: FoundRecordings, state_dir: Path, progress: Progress) -> LoadedRecordings:
    """Each is whole or absent, so after any trouble it is enough to load again."""
    clips, replaced, skips = 0, 0, [*found.skipped]
    try:
        for number, (clip, file) in enumerate(found.usable.items(), 1):
            progress.step((number, len(found.usable)))
            try:
                replaced += _load_one(top / file.path, clip, state_dir)
                clips += 1
            except RecordingError as error:
                skips.append(_skip(file, error.why))
    finally:
        shutil.rmtree(state_dir / _SCRATCH, ignore_errors=True)
    return LoadedRecordings(clips, replaced, skips)


def unload_all(state_dir: Path) -> None:
    with blaming_sd_card():
        installed.put_all_away(state_dir)


def _load_one(path: Path, clip: str, state_dir: Path) -> bool:
    """From a copy, so that a stick which is pulled out isn't taken for a damaged recording."""
    if not files.is_file(path):
        raise RecordingError(Message("it is no longer on the stick"))
    data, copy = files.read(path, LARGEST_BYTES), state_dir / _SCRATCH / "copy"
    with blaming_sd_card():
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(data)
        return installed.install(state_dir, clip, make_clip(copy))


def _flaw(path: Path, prompt: str) -> Message | None:
    if not (files.is_file(path) or files.is_folder(path)):
        return Message("it is only a link to a file")
    if mistake := _NAMES.mistake(path, prompt):
        return mistake
    if path.lstat().st_size > LARGEST_BYTES:
        return Message("it is over {size} MB", {"size": LARGEST_BYTES // 1_000_000})
    return None


def _skip(file: VoiceFile, why: Message) -> Message:
    return skipped(files.printable(file.name), why)
