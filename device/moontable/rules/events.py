"""What an event is, and the events that several games share. A game's own are beside its rules."""

from dataclasses import dataclass
from typing import ClassVar

from moontable.rules.pieces import Half


@dataclass(frozen=True)
class Event:
    """What everyone round the table sees happen. It never holds a hidden fact."""

    # A child watches this long before thinking about the next move, and so does a bot.
    seconds_to_watch: ClassVar[float] = 0.0


@dataclass(frozen=True)
class Shuffled(Event):
    """Whatever anyone knew about where the pieces lie is void."""

    seconds_to_watch = 2.0


@dataclass(frozen=True)
class Turned(Event):
    """A half was turned face up."""

    place: int
    half: Half


@dataclass(frozen=True)
class Matched(Event):
    """The halves at these places made a moon. With one place, the other half was in view already."""

    seconds_to_watch = 2.4

    player: int
    places: tuple[int, ...]
    moon: int
    found: bool = True  # or nobody found it, and `player` scores for that


@dataclass(frozen=True)
class Missed(Event):
    """The halves at these places were tried, and made no moon."""

    seconds_to_watch = 1.8

    player: int
    places: tuple[int, ...]


@dataclass(frozen=True)
class Moved(Event):
    """A player's pawn reached this step of the track."""

    player: int
    step: int


@dataclass(frozen=True)
class NewMoons(Event):
    """Fresh cuts lie on the table, and anyone can see how alike they are."""

    likeness: int


@dataclass(frozen=True)
class StoodUp(Event):
    """An empty chair has left the game. If it was its turn, that has passed on."""

    player: int


@dataclass(frozen=True)
class Undone(Event):
    """Moves were taken back."""


@dataclass(frozen=True)
class NosesDealt(Event):
    """Each player has a nose of their own, and can see how many halves look like its partner."""

    likenesses: tuple[int, ...]  # by player


@dataclass(frozen=True)
class Claimed(Event):
    """A searcher's hand went down."""

    player: int
    place: int
