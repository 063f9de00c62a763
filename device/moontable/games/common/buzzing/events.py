"""What happens in a race beside the moves."""

from dataclasses import dataclass

from moontable.session.events import SessionEvent


@dataclass(frozen=True)
class Counted(SessionEvent):
    """The countdown reached this number. At 0 the race is on."""

    number: int


@dataclass(frozen=True)
class WindowOpened(SessionEvent):
    """This child's slap is at the head of the queue, so the next touch is theirs."""

    player: int


@dataclass(frozen=True)
class WindowMissed(SessionEvent):
    """Their time ran out before they touched a half."""

    player: int
