"""Collects all that a parent should be told."""

import logging
from collections.abc import Mapping, Sequence

from moontable.settings import LiveSettings
from moontable.speech.messages import Message

log = logging.getLogger(__name__)

STUCK_SECONDS = 30.0
NO_CLOCK = Message(
    "Bedtime is off, because the table doesn't know the time. Set its clock in the parents' corner."
)
MISHAP = Message("Something went wrong, and a game had to be put away.")


class Faults:
    """The notices behind the warning sign. Each goes when its cause does."""

    def __init__(self) -> None:
        self.errors = 0
        self.notices: list[Message] = []
        self._own: list[Message] = []

    def update(
        self,
        live: LiveSettings,
        devices: Sequence[Message],
        closed_since: Mapping[int, float],
        knows_time: bool,
        now: float,
    ) -> None:
        own = [
            Message(
                "Button {seat} seems to be stuck. Check it, and GPIO {pin}.",
                {"seat": seat + 1, "pin": live.settings.seats[seat].button_pin},
            )
            for seat, since in sorted(closed_since.items())
            if now - since > STUCK_SECONDS
        ]
        if live.settings.time.bedtime is not None and not knows_time:
            own.append(NO_CLOCK)
        for fault in own:
            if fault not in self._own:
                log.warning("%s", fault)
        self._own = own
        problems = [
            Message("moontable.txt: {problem}", {"problem": problem.text(live.settings.table.language)})
            for problem in live.problems
        ]
        self.notices = [*problems, *own, *devices, *([MISHAP] if self.errors else [])]
