"""What a move is, and the moves that several games share. A game's own are beside its rules."""

from dataclasses import dataclass
from typing import ClassVar


@dataclass(frozen=True)
class Move:
    """Something that a player or chance does. Saved games hold its `name` and fields, so none may change."""

    name: ClassVar[str]

    def well_formed(self) -> bool:
        """Whether it is made of whole numbers. `1.0` and `True` equal 1, but are no place or face."""
        return all(type(value) is int for value in vars(self).values())


@dataclass(frozen=True)
class ChanceMove(Move):
    """How a shuffle, a roll or a draw of lots came out."""


@dataclass(frozen=True)
class Shuffle(ChanceMove):
    """The piece that was `order[n]`th among the shuffled ones is now the `n`th."""

    name = "shuffle"

    order: tuple[int, ...]

    def well_formed(self) -> bool:
        return isinstance(self.order, tuple) and all(type(index) is int for index in self.order)


@dataclass(frozen=True)
class Lots(ChanceMove):
    """Two different numbers, drawn from those below some limit."""

    name = "lots"

    first: int
    second: int


@dataclass(frozen=True)
class Roll(ChanceMove):
    """The face that the die lands on."""

    name = "roll"

    face: int


@dataclass(frozen=True)
class Throw(Move):
    """Throw the die."""

    name = "throw"


@dataclass(frozen=True)
class Pick(Move):
    """The choice of one place on the table. A hint can point it out."""

    place: int


@dataclass(frozen=True)
class Flip(Pick):
    """Turn over the half at a place."""

    name = "flip"


@dataclass(frozen=True)
class Claim(Move):
    """A searcher puts a hand on a half."""

    name = "claim"

    player: int
    place: int


@dataclass(frozen=True)
class Deal(ChanceMove):
    """A different moon for each player, counted from 1."""

    name = "deal"
    moons: tuple[int, ...]

    def well_formed(self) -> bool:
        return isinstance(self.moons, tuple) and all(type(moon) is int for moon in self.moons)


@dataclass(frozen=True)
class Leave(Move):
    """A chair turns out to be empty, so its turns are skipped. The table alone makes this move."""

    name = "leave"
    player: int


@dataclass(frozen=True)
class Rejoin(Move):
    """Its child is there after all."""

    name = "rejoin"
    player: int


@dataclass(frozen=True)
class Undo(Move):
    """Take back so many moves, in a game that allows it. The table alone makes this move."""

    name = "undo"
    moves: int = 1


@dataclass(frozen=True)
class SwapIn(Move):
    """Children's own moons take the places of these moons of the game. The table alone makes this move.

    Each is spelt in full, so that the game looks the same when the moon has gone.
    """

    name = "swap-in"
    places: tuple[int, ...]  # counted from 1
    moons: tuple[str, ...]

    def well_formed(self) -> bool:
        return (
            isinstance(self.places, tuple)
            and isinstance(self.moons, tuple)
            and all(type(place) is int for place in self.places)
            and len(set(self.places)) == len(self.places) == len(self.moons)
        )


TABLE_MOVES = (Leave, Rejoin, Undo, SwapIn)
