"""The kinds of chance that a game can be waiting for."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple, TypeVar

from moontable.rules.cutting import Cutting
from moontable.rules.moves import Deal, Lots, Move, Roll, Shuffle

Piece = TypeVar("Piece")


class Shuffling(NamedTuple):
    """This many pieces are to be shuffled."""

    pieces: int

    def draw(self, rng: Random) -> Shuffle:
        return Shuffle(tuple(rng.sample(range(self.pieces), self.pieces)))

    def allows(self, move: Move) -> bool:
        return isinstance(move, Shuffle) and sorted(move.order) == list(range(self.pieces))


class DrawingLots(NamedTuple):
    """Two different numbers below this one are to be drawn."""

    among: int

    def draw(self, rng: Random) -> Lots:
        return Lots(*rng.sample(range(self.among), 2))

    def allows(self, move: Move) -> bool:
        return isinstance(move, Lots) and len({move.first, move.second} & set(range(self.among))) == 2


class Rolling(NamedTuple):
    """A die with this many faces is to be rolled."""

    faces: int
    gone: tuple[int, ...] = ()  # those that don't come up again

    def draw(self, rng: Random) -> Roll:
        return Roll(rng.choice([face for face in range(1, self.faces + 1) if face not in self.gone]))

    def allows(self, move: Move) -> bool:
        return isinstance(move, Roll) and move.face in range(1, self.faces + 1) and move.face not in self.gone


class Dealing(NamedTuple):
    """Each player is to get a different one of so many moons."""

    players: int
    moons: int

    def draw(self, rng: Random) -> Deal:
        return Deal(tuple(rng.sample(range(1, self.moons + 1), self.players)))

    def allows(self, move: Move) -> bool:
        return (
            isinstance(move, Deal)
            and len(move.moons) == len(set(move.moons) & set(range(1, self.moons + 1))) == self.players
        )


class Picking(NamedTuple):
    """One of a stock is to be picked, such as a puzzle. The move holds all of it, so the stock may change."""

    among: tuple[Move, ...]

    def draw(self, rng: Random) -> Move:
        return rng.choice(self.among)

    def allows(self, move: Move) -> bool:
        return type(move) is type(self.among[0])


Chance = Shuffling | DrawingLots | Rolling | Dealing | Picking | Cutting


def shuffled(pieces: Sequence[Piece], shuffle: Shuffle) -> tuple[Piece, ...]:
    return tuple(pieces[index] for index in shuffle.order)
