"""Collects all that a parent should be told."""

import logging
from collections.abc import Sequence

from moontable.app.ghosts import GhostWatch
from moontable.inputs.events import Control
from moontable.limits.play_time import PlayTime
from moontable.parents.no_battery import CURE
from moontable.settings import LiveSettings
from moontable.settings.wiring import STUCK, name_of
from moontable.text.messages import Message

log = logging.getLogger(__name__)

# An error is over once it is caught, so its notice stays just long enough for a parent to be fetched.
ERROR_NOTICE_SECONDS = 600.0
NO_CLOCK = Message(
    "The table doesn't know the time, which the limits need. Set its clock in the parents' corner. {cure}",
    {"cure": CURE},
)
UNRECORDED = Message(
    "The table can't store the time that is played, so it can't keep to the limits. "
    "Its card may be damaged or read-only."
)
UNSAVED = Message("Some changes to the settings can't be stored. The card may be full or read-only.")
GHOSTS = Message(
    "The screen feels touches at its edge when nobody is playing. "
    "Wipe it, and check that nothing presses on it."
)
GAME_SET_ASIDE = Message("Something went wrong, and a game had to be put away.")
NOTHING_LOST = Message("Something went wrong, but no game was lost.")


class Faults:
    """The notices behind the warning sign. Each goes when its cause does."""

    def __init__(self) -> None:
        self.errors = 0
        self.ghosts = GhostWatch()
        self.notices: list[Message] = []
        self._own: list[Message] = []
        self._errors_until: dict[Message, float] = {}

    def note_error(self, game_set_aside: bool, now: float) -> None:
        self.errors += 1
        self._errors_until[GAME_SET_ASIDE if game_set_aside else NOTHING_LOST] = now + ERROR_NOTICE_SECONDS

    def update(
        self,
        live: LiveSettings,
        devices: Sequence[Message],
        stuck: Sequence[tuple[int, Control]],
        play_time: PlayTime,
        now: float,
        first: Sequence[Message] = (),
    ) -> None:
        own = [STUCK.filled(seat=seat + 1, control=name_of(control)) for seat, control in stuck]
        if self.ghosts.active(now):
            own.append(GHOSTS)
        if live.settings.time.needs_clock and not play_time.clock_trusted:
            own.append(NO_CLOCK)
        if play_time.unrecorded:
            own.append(UNRECORDED)
        if live.cannot_save:
            own.append(UNSAVED)
        for fault in (*first, *own):
            if fault not in self._own:
                log.warning("%s", fault)
        self._own = [*first, *own]
        problems = [
            Message("moontable.txt: {problem}", {"problem": problem.text(live.settings.table.language)})
            for problem in live.problems
        ]
        # Of the two kinds of error only the worse is told, or they would contradict each other.
        errors = [
            error for error in (GAME_SET_ASIDE, NOTHING_LOST) if now < self._errors_until.get(error, now)
        ]
        self.notices = [*first, *problems, *own, *devices, *errors[:1]]
