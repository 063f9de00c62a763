"""The options that every game has, and the child's dial that turns some of them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, NamedTuple

from moontable.rules.pieces import MOONS

Level = Literal["easy", "normal", "hard"]
Shapes = Literal["classic", "new", "alike"]
BotSkill = Literal["sleepy", "awake", "sharp"]


class DialStep(NamedTuple):
    """The three settings that a child's dial turns together."""

    moons: int
    shapes: Shapes
    level: Level


DIAL = (
    DialStep(3, "classic", "easy"),
    DialStep(5, "classic", "easy"),
    DialStep(7, "classic", "easy"),
    DialStep(9, "new", "normal"),
    DialStep(12, "alike", "hard"),
)
GENTLE_STEP = 2
STEPS = tuple(range(1, len(DIAL) + 1))


@dataclass(frozen=True)
class GameOptions:
    """The house rules that one game is played by.

    Those here come from `[table]`. A game's subclass adds its own, written like any other setting, and
    those make up the section that bears the game's name.
    """

    # The options that each step of its dial stands for.
    dial: ClassVar[tuple[Mapping[str, Any], ...]] = tuple(step._asdict() for step in DIAL)
    # For a game whose moons are always seven: the options that make up a gentle step of its dial.
    gentle: ClassVar[Mapping[str, object]] = {}

    outlines: bool = False
    level: Level = "easy"
    moons: int = len(MOONS)
    shapes: Shapes = "classic"
    own_moons: bool = False
    computer: BotSkill = "awake"

    @property
    def step(self) -> int:
        """The step of the dial that these come nearest to, from 1."""
        if self.gentle and self.shapes == "classic":
            return GENTLE_STEP + any(getattr(self, option) != value for option, value in self.gentle.items())
        alike = [number for number, step in enumerate(DIAL, 1) if step.shapes == self.shapes]
        return next((number for number in alike if self.moons <= DIAL[number - 1].moons), alike[-1])

    @property
    def head_start_seconds(self) -> float:
        """How long the others' slaps wait for a little one, in a game that has a race."""
        return 0.0


@dataclass(frozen=True)
class SteppedOptions(GameOptions):
    """For a game with no moons, whose dial is a setting of its own. A subclass declares it in full."""

    dial: ClassVar = tuple({"step": step} for step in STEPS)

    step: int = 3
