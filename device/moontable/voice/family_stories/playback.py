"""One hearing of a story, which the screen begins and the speaker keeps up to date."""

from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path


class StoryEnd(Enum):
    ENDED = auto()  # also if the file is missing or damaged: `position` is then short of the story's end
    NO_SPEAKER = auto()


@dataclass(eq=False)
class Playback:
    file: Path
    position: float  # in seconds
    outcome: StoryEnd | None = None
