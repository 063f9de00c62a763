"""What makes a sandman a child's own. The numbers are stored, so none may change its meaning."""

from typing import NamedTuple

HAT_COUNT = FRIEND_COUNT = PATTERN_COUNT = 8


class Outfit(NamedTuple):
    """Each counts from 0. He wears them in the colour of whichever seat he is at."""

    hat: int
    friend: int  # an animal
    pattern: int


CHOICE_COUNTS = Outfit(HAT_COUNT, FRIEND_COUNT, PATTERN_COUNT)
