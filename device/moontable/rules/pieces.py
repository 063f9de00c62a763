"""The moons and their halves."""

from typing import NamedTuple

MOONS = range(1, 8)


class Half(NamedTuple):
    """One half of a moon: the one with the nose, or the one with the hollow."""

    moon: int
    nose: bool

    @property
    def partner(self) -> "Half":
        return Half(self.moon, not self.nose)


HALVES = tuple(Half(moon, nose) for moon in MOONS for nose in (True, False))
