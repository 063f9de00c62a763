"""The sunrise: memory for one team, against the sun."""

from dataclasses import dataclass
from typing import ClassVar

from moontable.rules.moon_game import ANY_NUMBER_OF_MOONS
from moontable.rules.pairs import PairsGame


@dataclass(frozen=True, kw_only=True)
class Sunrise(PairsGame):
    """Everybody wins or nobody does, and everyone's score is the moons found."""

    name = "sunrise"
    player_counts = range(1, 7)
    option_values: ClassVar = ANY_NUMBER_OF_MOONS

    @property
    def misses(self) -> int:
        """Each lifts the sun a step."""
        return self.turns - len(self.whole)

    @property
    def most_misses(self) -> int:
        """At this one the sun is up."""
        return 2 * self.moons

    @property
    def over(self) -> bool:
        return super().over or self.misses == self.most_misses

    @property
    def scores(self) -> tuple[int, ...]:
        return (len(self.whole),) * self.players

    @property
    def winners(self) -> tuple[int, ...]:
        return self.present if len(self.whole) == self.moons else ()
