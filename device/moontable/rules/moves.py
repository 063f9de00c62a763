"""Every move, by a player or by chance. Saved games hold these names and fields, so none may change."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Shuffle:
    """Chance: the piece that was `order[n]`th among the shuffled ones is now the `n`th."""

    order: tuple[int, ...]


@dataclass(frozen=True)
class Lots:
    """Chance: two different numbers from 0 to 6, for the rally's track or the builder's pictures."""

    first: int
    second: int


@dataclass(frozen=True)
class Roll:
    """Chance: the face that the die lands on."""

    face: int


@dataclass(frozen=True)
class Throw:
    """Throw the die."""


@dataclass(frozen=True)
class Flip:
    """Turn over the half at a place."""

    place: int


@dataclass(frozen=True)
class Pair:
    """Try two face-up halves together."""

    first: int
    second: int


@dataclass(frozen=True)
class Claim:
    """A searcher puts a hand on a half."""

    player: int
    place: int


@dataclass(frozen=True)
class Check:
    """Stop searching, and look under the hands."""


@dataclass(frozen=True)
class Restart:
    """Play this round again, unscored."""


@dataclass(frozen=True)
class Lay:
    """Lay the card with pictures `low` and `high` at end 0 or 1 of the chain."""

    low: int
    high: int
    end: int


@dataclass(frozen=True)
class Draw:
    """Take the top card of the pile."""


@dataclass(frozen=True)
class Pass:
    """Lay nothing: keep a drawn card, or sit out a turn when the pile is empty."""


ChanceMove = Shuffle | Lots | Roll
Move = ChanceMove | Throw | Flip | Pair | Claim | Check | Restart | Lay | Draw | Pass


def well_formed(move: object) -> bool:
    """Whether this is a move made of whole numbers. `1.0` and `True` equal 1, but are no place or face."""
    if isinstance(move, Shuffle):
        return isinstance(move.order, tuple) and all(type(index) is int for index in move.order)
    return isinstance(move, Move) and all(type(value) is int for value in vars(move).values())
