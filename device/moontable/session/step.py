"""Something that a session will do by itself, unless a child gets there first."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from operator import attrgetter
from typing import NamedTuple

from moontable.rules.moves import Move
from moontable.session.events import SessionEvent

Outcome = Move | SessionEvent | None
# How soon to try again, when a step is due but an earlier slap may still be on its way.
RETRY_SECONDS = 0.006


class Step(NamedTuple):
    """When it is due the session calls `act`, and plays the move or announces the event that it returns."""

    due: float
    act: Callable[[float], Outcome]
    # A live step changes what the children see, so it is dated when the table gets to it. Any other is
    # one that a slap can beat: it waits until the buttons have been heard, and is dated when it was due.
    live: bool = False


class Timeline(ABC):
    """Takes a session's steps in their true order among the children's slaps."""

    def __init__(self, now: float) -> None:
        self._now, self._listening_until = now, -math.inf

    @abstractmethod
    def _steps(self) -> Iterator[Step]:
        """All that may happen next by itself. It is asked afresh after every step."""

    @abstractmethod
    def _take(self, step: Step, time: float) -> None: ...

    def next_deadline(self) -> float:
        times = (step.due if step.live else max(step.due, self._listening_until) for step in self._steps())
        return min(times, default=math.inf)

    def advance(self, now: float, heard_until: float = math.inf) -> None:
        """Take the steps that are due, but none that a slap made after `heard_until` could still beat."""
        self._now = now
        while step := self._first(lambda step: step.due <= now and (step.live or step.due <= heard_until)):
            self._take(step, now if step.live else step.due)
        self._listening_until = now + RETRY_SECONDS

    def _catch_up(self, time: float) -> None:
        """Take the steps that came before a slap, so that it is judged by its own time."""
        while step := self._first(lambda step: step.due < time and not step.live):
            self._take(step, step.due)

    def _first(self, ready: Callable[[Step], bool]) -> Step | None:
        return min(filter(ready, self._steps()), key=attrgetter("due"), default=None)
