"""Help for little ones. Everyone sees the screen, so a hint may use only what the whole table has seen."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from moontable.rules.events import Event, Shuffled, Turned
from moontable.rules.pieces import Half

Seen = Mapping[int, Half]  # by place


class Hint(NamedTuple):
    """A place that twinkles, or places that dim."""

    place: int | None = None
    half: Half | None = None  # what anyone can tell must lie at that place
    ruled_out: frozenset[int] = frozenset()

    def narrow(self, places: Sequence[int]) -> list[int]:
        """Those that are left to a player who follows it."""
        return [place for place in places if self.place in (None, place) and place not in self.ruled_out]


NO_HINT = Hint()


def seen_after(seen: Seen, events: Iterable[Event]) -> Seen:
    """Every half that has been face up since the last shuffle."""
    for event in events:
        if isinstance(event, Shuffled):
            seen = {}
        elif isinstance(event, Turned):
            seen = {**seen, event.place: event.half}
    return seen


def point_out(wanted: Half, seen: Seen) -> Hint | None:
    return next((Hint(place, half) for place, half in seen.items() if half == wanted), None)
