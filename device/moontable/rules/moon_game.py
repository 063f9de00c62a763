"""What the games with moons have in common: which moons they are played with."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from moontable.rules.chance import Chance
from moontable.rules.cutting import ALIKE, DIFFERENT, NEW, Cuts, Cutting
from moontable.rules.events import NewMoons
from moontable.rules.game import Events, Game
from moontable.rules.hints import Seen
from moontable.rules.moves import Move, SwapIn
from moontable.rules.own_moon import OwnMoon, read_moon
from moontable.rules.pieces import MOON_COUNTS, MOONS, Design, Half, halves_of

LIKENESS = {"classic": DIFFERENT, "new": NEW, "alike": ALIKE}  # by `shapes`
MOST_OWN = 3  # in one game, and about one moon in three


@dataclass(frozen=True, kw_only=True)
class MoonGame(Game):
    """Any new moons are cut before its own first chance. Moons count from 1, the friends first."""

    option_values: ClassVar[dict[str, tuple[bool | int | str, ...]]] = {"shapes": tuple(LIKENESS)}

    moons: int = len(MOONS)
    shapes: str = "classic"

    halves: tuple[Half, ...] = ()  # by place
    designs: tuple[Design, ...] = ()
    own: tuple[tuple[int, OwnMoon], ...] = ()  # by the number that each has taken over

    def __post_init__(self) -> None:
        if not self.halves:
            object.__setattr__(self, "halves", halves_of(self.moons))

    @property
    def cutting(self) -> Cutting:
        friends = min(self.moons, len(MOONS)) if self.shapes == "classic" else 0
        return Cutting(self.moons - friends, LIKENESS[self.shapes], friends)

    def design(self, moon: int) -> Design | OwnMoon | None:
        """None for one of the seven friends."""
        if own := dict(self.own).get(moon):
            return own
        index = moon - 1 - (self.moons - len(self.designs))
        return self.designs[index] if index >= 0 else None

    @property
    def open_to_own(self) -> tuple[int, ...]:
        """The moons whose places the children's own may take."""
        return tuple(sorted({half.moon for half in self.halves}))

    @property
    def own_wanted(self) -> int:
        return min(round(len(self.open_to_own) / 3), MOST_OWN)

    def has_had(self, moon: OwnMoon) -> bool:
        """In an earlier round."""
        return False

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
        if isinstance(move, SwapIn) and move.well_formed() and not (self.chance_due() or self.over):
            own = zip(move.places, map(read_moon, move.moons), strict=True)
            sound = tuple((n, moon) for n, moon in own if moon and moon.finished and n in self.open_to_own)
            return replace(self, own=sound), ()  # one that is damaged only leaves the game its own moon
        return super().apply(move)


ANY_NUMBER_OF_MOONS = {"moons": tuple(MOON_COUNTS), **MoonGame.option_values}
