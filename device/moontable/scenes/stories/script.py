"""What a story is written with: actors, and pages of cues that tell them what to do and when.

Places are in stage units, right and down from the middle of the picture.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from moontable.scenes.stories.moves import FLOAT
from moontable.stage.frame import WHITE
from moontable.stage.seats import Colour
from moontable.stage.tween import Flourish
from moontable.voice.stories import PAGE_SECONDS

Place = tuple[float, float]

OPENING_SECONDS = 3.0  # the moon comes down before the first page
PLAIN, GONE = "", "gone"  # the look of a thing that has only one, and of anything that is out of sight
TICKLED = {"smile": "glad"}  # what a poke turns a look into


@dataclass(frozen=True, eq=False)
class Actor:
    """A character or a prop, as it is when the story opens. Its pictures are `art`, or `art-LOOK`."""

    art: str
    place: Place
    look: str = GONE
    scale: float = 1.0
    size: float = 0.0  # how wide a poke finds it, at scale 1. With none, it is only to be looked at
    voice: str = "hop"  # the sound that answers a poke
    idle: Flourish | None = None  # what it does between cues

    def picture(self, look: str) -> str:
        return f"{self.art}-{look}" if look else self.art


class Cue(NamedTuple):
    """What changes for one actor, `at` so many seconds into a page. Whatever is None stays as it was."""

    at: float
    actor: Actor
    look: str | None = None
    to: Place | None = None
    over: float = 0.6  # seconds, for a change of place, scale or tilt
    scale: float | None = None
    tilt: float | None = None
    mirrored: bool | None = None
    move: Flourish | None = None
    sound: str | None = None
    lasts: float | None = None  # seconds until it is gone again
    sparkles: bool = False
    light: Colour | None = None  # tints the backdrop


Page = tuple[Cue, ...]


@dataclass(frozen=True)
class Story:
    """Its name finds its words, its music, its backdrop and its pictures. The cast stands back to front."""

    name: str
    moon: Actor
    cast: tuple[Actor, ...]
    pages: tuple[Page, ...]
    light: Colour = WHITE

    @property
    def seconds(self) -> float:
        return page_starts(len(self.pages))

    @cached_property
    def timeline(self) -> tuple[Cue, ...]:
        """Every cue in order, timed from the opening."""
        cues = [
            cue._replace(at=page_starts(number) + cue.at)
            for number, page in enumerate(self.pages)
            for cue in page
        ]
        exits = [Cue(cue.at + cue.lasts, cue.actor, GONE) for cue in cues if cue.lasts]
        return tuple(sorted(cues + exits, key=lambda cue: cue.at))


def page_starts(number: int) -> float:
    return OPENING_SECONDS + number * PAGE_SECONDS


def moon(
    story: str, place: Place, look: str = "smile", scale: float = 1.0, voice: str = "story-giggle"
) -> Actor:
    return Actor(f"story-{story}/moon", place, look, scale, size=360, voice=voice, idle=FLOAT)


def drift(
    at: float, actor: Actor, start: Place, end: Place, seconds: float, sound: str | None = None
) -> Page:
    """A note, a snore or a bubble appears, floats off and is gone."""
    return Cue(at, actor, GONE, start), Cue(at, actor, PLAIN, end, seconds, sound=sound, lasts=seconds)


def snores(at: float, zzz: Actor, start: Place) -> Page:
    end = (start[0] + 70, start[1] - 90)
    return (*drift(at, zzz, start, end, 2.2), *drift(at + 2.6, zzz, start, end, 2.2))


def sounds(actor: Actor, sound: str, *moments: float) -> Page:
    return tuple(Cue(at, actor, sound=sound) for at in moments)
