"""Something that the table will do by itself, unless a child gets there first."""

from collections.abc import Callable
from typing import NamedTuple


class Step(NamedTuple):
    due: float
    act: Callable[[float], None]
    # A live step changes what the children see, so it is dated when the table gets to it. Any other is
    # one that a slap can beat: it waits until the buttons have been heard, and is dated when it was due.
    live: bool = False
