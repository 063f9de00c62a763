"""The moons and their halves."""

from collections.abc import Iterable
from typing import NamedTuple, Self

from moontable.rules.cuts import RADIUS, Corners, rounded_cut

MOONS = range(1, 8)  # the seven friends
MOON_COUNTS = range(3, 13)  # in a game that lets a family choose
COLOUR_COUNT = 12  # the first are the friends' own
MARK_COUNT, FINERY_COUNT = 48, 30


class Half(NamedTuple):
    """One half of a moon: the one with the nose, or the one with the hollow."""

    moon: int
    nose: bool

    @property
    def partner(self) -> "Half":
        return Half(self.moon, not self.nose)


class Design(NamedTuple):
    """A moon that was cut for one game."""

    colour: int
    marks: int  # on its face
    finery: int  # which shows only once it is awake
    corners: Corners

    def numbers(self) -> tuple[int, ...]:
        """The whole of it in one row, for spelling it out."""
        return self.colour, self.marks, self.finery, *(number for corner in self.corners for number in corner)

    @classmethod
    def from_numbers(cls, numbers: Iterable[int]) -> Self:
        """A ValueError if there are too few, or some are left over."""
        colour, marks, finery, *rest = numbers
        return cls(colour, marks, finery, tuple(zip(rest[::3], rest[1::3], rest[2::3], strict=True)))

    def well_formed(self) -> bool:
        """Whether it can be drawn. A stored one may be any tuple, and may be damaged."""
        try:
            colour, marks, finery, corners = self
            numbers = [colour, marks, finery, *(number for corner in corners for number in corner)]
            in_range = all(type(number) is int and abs(number) < RADIUS for number in numbers)
            frozen = all(isinstance(part, tuple) for part in (self, corners, *corners))
            return in_range and frozen and bool(rounded_cut(corners))
        except (TypeError, ValueError, IndexError):
            return False


def halves_of(moons: int) -> tuple[Half, ...]:
    return tuple(Half(moon, nose) for moon in range(1, moons + 1) for nose in (True, False))


HALVES = halves_of(len(MOONS))
