"""What happens in a session beside the moves."""

from dataclasses import dataclass

from moontable.rules.events import Event


@dataclass(frozen=True)
class SessionEvent(Event):
    """Something for the scene to show that is no move's doing, such as a countdown. It is never saved."""
