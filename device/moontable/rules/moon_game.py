"""What the games with moons have in common: which moons they are played with."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from moontable.rules.chance import Chance
from moontable.rules.cutting import ALIKE, DIFFERENT, NEW, Cuts, Cutting
from moontable.rules.events import NewMoons
from moontable.rules.game import Events, Game
from moontable.rules.hints import Seen
from moontable.rules.moves import Move
from moontable.rules.pieces import MOON_COUNTS, MOONS, Design, Half, halves_of

LIKENESS = {"classic": DIFFERENT, "new": NEW, "alike": ALIKE}  # by `shapes`


@dataclass(frozen=True, kw_only=True)
class MoonGame(Game):
    """Any new moons are cut before its own first chance. Moons count from 1, the friends first."""

    option_values: ClassVar[dict[str, tuple[bool | int | str, ...]]] = {"shapes": tuple(LIKENESS)}

    moons: int = len(MOONS)
    shapes: str = "classic"

    halves: tuple[Half, ...] = ()  # by place
    designs: tuple[Design, ...] = ()

    def __post_init__(self) -> None:
        if not self.halves:
            object.__setattr__(self, "halves", halves_of(self.moons))

    @property
    def cutting(self) -> Cutting:
        friends = min(self.moons, len(MOONS)) if self.shapes == "classic" else 0
        return Cutting(self.moons - friends, LIKENESS[self.shapes], friends)

    def design(self, moon: int) -> Design | None:
        """None for one of the seven friends."""
        index = moon - 1 - (self.moons - len(self.designs))
        return self.designs[index] if index >= 0 else None

    def in_view(self, seen: Seen, outlines: bool) -> Seen:
        return dict(enumerate(self.halves)) if outlines else seen

    def chance_due(self) -> Chance | None:
        friends_only = self.shapes == "classic" and self.moons <= len(MOONS)
        uncut = not (self.designs or friends_only or self.over)
        return self.cutting if uncut else super().chance_due()

    def apply(self, move: Move) -> tuple[Self, Events]:
        if (
            isinstance(move, Cuts)
            and self.chance_due() == self.cutting
            and move.well_formed()
            and self.cutting.allows(move)
        ):
            cut = replace(self, designs=tuple(Design(*design) for design in move.moons))
            return cut, (NewMoons(self.cutting.likeness),)
        return super().apply(move)


ANY_NUMBER_OF_MOONS = {"moons": tuple(MOON_COUNTS), **MoonGame.option_values}
