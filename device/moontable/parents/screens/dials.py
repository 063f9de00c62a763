"""The settings that the corner can turn up and down."""

from collections.abc import Callable, Sequence
from datetime import time
from typing import Any, NamedTuple

from moontable.settings import Settings
from moontable.speech.messages import LANGUAGES, Message

OFF = Message("off")


class Dial(NamedTuple):
    """One setting, with the values that its plus and minus buttons step through."""

    section: str
    key: str
    title: Message
    steps: Sequence[Any]
    spell: Callable[[Any], Message | str]
    wraps: bool = False
    limits_play: bool = False

    def value(self, settings: Settings) -> Any:
        return getattr(getattr(settings, self.section), self.key)

    def turned(self, settings: Settings, way: int) -> Any:
        """The next step up or down. A value from the file may lie between two."""
        value = self.value(settings)
        if value in self.steps:
            index = self.steps.index(value) + way
        else:
            index = sum(step is None or step < value for step in self.steps) - (way < 0)
        return self.steps[index % len(self.steps) if self.wraps else max(0, min(index, len(self.steps) - 1))]


def _quarter_hours(first: int, last: int) -> list[time]:
    return [time(hour, minute) for hour in range(first, last) for minute in (0, 15, 30, 45)]


def _time(value: time | None) -> Message | str:
    return OFF if value is None else f"{value:%H:%M}"


def _minutes(value: float | None) -> Message:
    return OFF if value is None else Message("{minutes} min", {"minutes": f"{value:g}"})


DIALS = (
    Dial("sound", "volume", Message("Volume"), range(0, 101, 10), "{} %".format),
    Dial("screen", "brightness", Message("Brightness"), range(10, 101, 10), "{} %".format),
    Dial("table", "language", Message("Language"), list(LANGUAGES), LANGUAGES.__getitem__, wraps=True),
    Dial(
        "time",
        "play_minutes",
        Message("Play time"),
        (None, 10, 15, 20, 30, 45, 60, 90, 120),
        _minutes,
        limits_play=True,
    ),
    Dial(
        "time",
        "bedtime",
        Message("Bedtime"),
        (None, *_quarter_hours(17, 23)),
        _time,
        wraps=True,
        limits_play=True,
    ),
    Dial("time", "wake", Message("Wake"), _quarter_hours(5, 12), _time),
)
