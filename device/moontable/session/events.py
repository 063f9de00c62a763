"""What happens at the table beside the moves."""

from dataclasses import dataclass

from moontable.rules.events import Event


@dataclass(frozen=True)
class Counted:
    """The rally's countdown reached this number."""

    number: int


@dataclass(frozen=True)
class WindowOpened:
    player: int


@dataclass(frozen=True)
class WindowMissed:
    player: int


@dataclass(frozen=True)
class LastCall:
    """The ring is about to start for a child who is racing computers."""


SessionEvent = Event | Counted | WindowOpened | WindowMissed | LastCall
