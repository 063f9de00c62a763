"""Notices a touch panel that feels touches when nobody is there, and tells those from the children's."""

import math
from collections import deque
from enum import Enum, auto
from typing import NamedTuple

from moontable.inputs.events import Touch
from moontable.inputs.ghosts import BURST_SECONDS, LONGEST_RUN, Ghost, Landing, find_ghost

RIM_TOUCHES = 10
RIM_APART_SECONDS = 6.0  # or a passing child's drumming would do
WITHIN_SECONDS = 3600.0
GONE_AFTER_SECONDS = 900.0
# For this long after somebody has shown that they are there, a touch on a ghost's spot may be theirs.
COMPANY_SECONDS = 30.0
# A contact that never leaves its spot is let go of after the first, and is a ghost after the second.
LET_GO_SECONDS, STUCK_SECONDS = 30.0, 180.0


class Whose(Enum):
    CHILD = auto()
    EITHER = auto()  # so it acts, but doesn't show that anybody is there
    GHOST = auto()


class Alone(NamedTuple):
    """Since when there has been nobody but a ghost, and when it last did something that counts as play."""

    since: float
    used_at: float


class GhostWatch:
    """A touch is a child's until it proves not to be. `take_alone` then tells what has to be undone."""

    def __init__(self) -> None:
        self._run: deque[Landing] = deque(maxlen=LONGEST_RUN)  # the touches since somebody was surely there
        self._before_run = self._looked_at = self._used_at = -math.inf
        self._last = Landing((0, 0), -math.inf, 0)
        self._last_verdict = Whose.CHILD
        self._aimed_at: object = None  # the state of play when the last touch landed, if that was on a target
        self._ghosts: list[tuple[Ghost, float]] = []  # and when each is forgotten
        self._down: dict[int, float] = {}  # the contacts that are where they landed, and since when
        self._stuck: dict[int, bool] = {}  # those that have been let go of, and whether each is a ghost
        self._alone: Alone | None = None
        self._rim_times: deque[float] = deque(maxlen=RIM_TOUCHES)
        self._rim_until = -math.inf

    def active(self, now: float) -> bool:
        comes_back = now < self._rim_until or any(now < until for _, until in self._ghosts)
        return comes_back or any(self._stuck.values())

    def note_rim_touch(self, touch: Touch, attended: bool) -> None:
        """Such touches do no harm where they are, but the dirt or pressure that makes them may spread."""
        times, now = self._rim_times, touch.time
        self._down.setdefault(touch.id, now)
        if attended:  # children rest their hands there
            times.clear()
        elif not times or now - times[-1] >= RIM_APART_SECONDS:
            times.append(now)
        if now < self._rim_until or (len(times) == RIM_TOUCHES and now - times[0] <= WITHIN_SECONDS):
            self._rim_until = now + GONE_AFTER_SECONDS

    def judge(self, touch: Touch, millimetre: float, on_target: bool, state: object) -> Whose:
        """`state` is that of the play. A touch on a target was of use if the next touch finds another."""
        if self._down.get(touch.id) == touch.time:  # a broad contact lands twice
            return self._last_verdict
        self._down[touch.id] = touch.time
        self._note_use(state)
        in_burst = self._last.in_burst + 1 if touch.time < self._last.time + BURST_SECONDS else 1
        self._last = Landing((touch.x / millimetre, touch.y / millimetre), touch.time, in_burst)
        self._last_verdict = self._judge(self._last)
        if on_target and self._last_verdict is not Whose.GHOST:
            self._aimed_at = state
        return self._last_verdict

    def note_somebody(self, now: float) -> None:
        """As a real button shows, which no ghost can press."""
        self._run.clear()
        self._before_run = now

    def note_slip(self, finger: int, now: float) -> None:
        """Ghosts stay where they land."""
        if finger in self._down:
            self.note_lift(finger)
            self.note_somebody(now)

    def note_lift(self, finger: int) -> None:
        self._down.pop(finger, None)
        self._stuck.pop(finger, None)

    def take_stuck(self, now: float, state: object) -> list[int]:
        """The contacts that have just been down for too long to go on holding anything."""
        for finger in self._stuck:
            # While others play, it may be a resting hand.
            if now >= max(self._down[finger], self._somebody_at) + STUCK_SECONDS:
                self._stuck[finger] = True
                if self._run and self._run[-1].time == self._down[finger]:
                    self._note_use(state)
                    self._disown(self._down[finger])
        overdue = [finger for finger, since in self._down.items() if now >= since + LET_GO_SECONDS]
        found = [finger for finger in overdue if finger not in self._stuck]
        self._stuck |= dict.fromkeys(found, False)
        return found

    def take_alone(self) -> Alone | None:
        alone, self._alone = self._alone, None
        return alone

    @property
    def _somebody_at(self) -> float:
        return self._run[-1].time if self._run else self._before_run

    def _note_use(self, state: object) -> None:
        if self._aimed_at is not None and self._aimed_at is not state:
            self._last.used, self._used_at = True, self._last.time
        self._aimed_at = None

    def _judge(self, landing: Landing) -> Whose:
        now = landing.time
        self._ghosts = [(ghost, until) for ghost, until in self._ghosts if now < until]
        for place, (ghost, _) in enumerate(self._ghosts):
            if ghost.may_have_made(landing):
                if now < self._somebody_at + COMPANY_SECONDS:
                    return Whose.EITHER
                self._ghosts[place] = ghost, now + GONE_AFTER_SECONDS
                return Whose.GHOST
        if now > self._somebody_at + WITHIN_SECONDS:
            self.note_somebody(self._somebody_at)
        if len(self._run) == LONGEST_RUN:
            self._before_run = self._run[0].time
        self._run.append(landing)
        if now >= self._looked_at + BURST_SECONDS:  # a long run is slow to search
            self._looked_at = now
            if found := find_ghost(self._run):
                self._ghosts.insert(0, (found, now + GONE_AFTER_SECONDS))
                self._disown(found.began)
                return Whose.GHOST
        return Whose.CHILD

    def _disown(self, began: float) -> None:
        """The touches from then on were nobody's."""
        since = max((landing.time for landing in self._run if landing.time < began), default=self._before_run)
        self._alone = Alone(since, self._used_at)
        self.note_somebody(since)
