"""Something that a session will do by itself, unless a child gets there first."""

from collections.abc import Callable
from typing import NamedTuple

from moontable.rules.moves import Move
from moontable.session.events import SessionEvent

Outcome = Move | SessionEvent | None


class Step(NamedTuple):
    """When it is due the session calls `act`, and plays the move or announces the event that it returns."""

    due: float
    act: Callable[[float], Outcome]
    # A live step changes what the children see, so it is dated when the table gets to it. Any other is
    # one that a slap can beat: it waits until the buttons have been heard, and is dated when it was due.
    live: bool = False
