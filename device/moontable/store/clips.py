"""The recordings that sticks have brought, as they lie in the state folder. None is ever deleted."""

import re
import wave
from collections.abc import Iterable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from moontable.durable import replacing
from moontable.games.registry import PROMPTS
from moontable.text.messages import LANGUAGES
from moontable.voice.recordings.folders import is_clutter, language_of
from moontable.voice.recordings.intake import RECORDINGS, SUFFIX

REPLACED = "replaced-voice"

# A backup holds bare samples, so these are part of its format.
CHANNELS, SAMPLE_BYTES, RATE = 1, 2, 22_050
LONGEST_BYTES = 20 * RATE * SAMPLE_BYTES
_NAME = re.compile(r"([a-z]{2,3}/)?[a-z0-9-]{1,64}")


class StoredClip(NamedTuple):
    """Its name is like `fits` or `de/fits`. With no samples, it says that the table had no such recording."""

    name: str
    samples: bytes | None


def is_sound(clip: StoredClip) -> bool:
    size = SAMPLE_BYTES if clip.samples is None else len(clip.samples)
    return bool(_NAME.fullmatch(clip.name)) and 0 < size <= LONGEST_BYTES and size % SAMPLE_BYTES == 0


def is_known(name: str) -> bool:
    """A later release may have more clips and languages."""
    language, _, prompt = name.rpartition("/")
    return prompt in PROMPTS and language in ("", *LANGUAGES)


def listed(state_dir: Path, folder: str = "") -> list[str]:
    """Each file, as `de/fits.wav`. A folder that can't be read stands for whatever is in it."""
    found = []
    try:
        for path in (state_dir / RECORDINGS / folder).iterdir():
            if not folder and language_of(path):
                found += listed(state_dir, path.name)
            elif not is_clutter(path):
                found.append(Path(folder, path.name).as_posix())
    except FileNotFoundError:
        pass
    except OSError:
        found.append(folder or RECORDINGS)
    return found


def read(state_dir: Path, name: str) -> StoredClip | None:
    """None unless it is there, whole, and as the table keeps its clips."""
    path = state_dir / RECORDINGS / f"{name}{SUFFIX}"
    with suppress(OSError, EOFError, RuntimeError, wave.Error), wave.open(str(path)) as file:
        channels, width, rate, frames, *_ = file.getparams()
        if (channels, width, rate) == (CHANNELS, SAMPLE_BYTES, RATE) and frames * width <= LONGEST_BYTES:
            clip = StoredClip(name, samples := file.readframes(frames))
            if len(samples) == frames * width and is_sound(clip):
                return clip
    return None


def restore(state_dir: Path, found: Iterable[StoredClip]) -> tuple[int, int]:
    """Returns how many recordings it was given that this release plays, and how many that it doesn't."""
    known = unknown = 0
    for clip in found:
        if not is_known(clip.name):
            unknown += 1
        elif clip.samples is None:
            keep(state_dir, clip.name)
        else:
            known += 1
            if read(state_dir, clip.name) != clip:
                _write(state_dir, clip.name, clip.samples)
    return known, unknown


def keep(state_dir: Path, name: str) -> bool:
    """Move a recording out of use, if there is one. A move needs no room, and works for an unreadable one."""
    if not (path := state_dir / RECORDINGS / f"{name}{SUFFIX}").exists():
        return False
    names = (state_dir / REPLACED / f"{name}.{number}{SUFFIX}" for number in count(1))
    kept = next(free for free in names if not free.exists())
    kept.parent.mkdir(parents=True, exist_ok=True)
    path.rename(kept)
    return True


def _write(state_dir: Path, name: str, samples: bytes) -> None:
    (path := state_dir / RECORDINGS / f"{name}{SUFFIX}").parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as draft:
        with wave.open(str(draft), "wb") as file:
            file.setparams((CHANNELS, SAMPLE_BYTES, RATE, 0, "NONE", ""))
            file.writeframes(samples)
        keep(state_dir, name)
