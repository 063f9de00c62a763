"""All that the rest of the table knows of a game, or of a toy."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any

from moontable.games.common.ending import Ending
from moontable.games.common.game_scene import GameScene
from moontable.games.common.lesson import Lesson
from moontable.games.common.toy_scene import ToyScene
from moontable.games.common.variants import OWN_MOONS, Variant
from moontable.rules import Game
from moontable.rules.pieces import MOONS
from moontable.rules.simulation import Simulation, play
from moontable.session.game_session import GameSession
from moontable.settings import GameOptions
from moontable.settings.schema.game_options import GENTLE_STEP, STEPS, SteppedOptions
from moontable.text.messages import Message


@dataclass(frozen=True, kw_only=True)
class GameSpec:
    """One game's parts. The home screen, the settings, the store, the voice and the demo all work from it."""

    title: Message  # for parents
    rules: type[Game]
    scene: type[GameScene[Any]]
    lesson: Lesson
    session: type[GameSession[Any]] = GameSession
    ending: type[Ending[Any]] = Ending
    options: type[GameOptions] = GameOptions
    simulation: Simulation = play  # how bots play it with no table
    variants: tuple[Variant, ...] = ()  # the options that a child can change before a game
    # What only this game says, by the name of each clip. One with turns needs `starts-NAME`,
    # and each icon of a variant `variant-ICON`.
    prompts: Mapping[str, Message] = field(default_factory=dict, hash=False)
    helps_little_ones: bool = False  # whether being little makes a difference
    ladder: bool = False  # whether it starts at the dial's first step, and climbs with each win
    keeps_best: bool = False  # whether the table remembers the best score of a child alone

    @property
    def name(self) -> str:
        return self.rules.name

    @property
    def dial_steps(self) -> tuple[int, ...]:
        """Those that make a difference to it."""
        options = self.rules.option_values
        if options.keys() & {"moons", "step"}:
            return STEPS
        return (2, 3, 4, 5) if self.options.gentle else (3, 4, 5) if "shapes" in options else ()

    def dial_prompt(self, step: int) -> str:
        """The words for the moon games' harder steps speak of moons."""
        return f"step-{step}" if issubclass(self.options, SteppedOptions) and step > 2 else f"dial-{step}"

    @property
    def choices(self) -> dict[str, Collection[Any]]:
        """The values that a child can give each option, with the dial or as a variant."""
        steps = self.options.dial
        dial = {option: [step[option] for step in steps] for option in steps[0] if self.dial_steps}
        own = (OWN_MOONS,) if "shapes" in self.rules.option_values else ()
        return {**dial, **{variant.option: variant.icons for variant in (*self.variants, *own)}}

    def is_rulebooks(self, options: GameOptions) -> bool:
        """Whether it would be played with just the seven friends, whom own moons join only if asked."""
        values = self.rules.option_values
        gentle = options.gentle and options.step == GENTLE_STEP
        seven = "moons" not in values or options.moons == len(MOONS)
        return "shapes" in values and options.shapes == "classic" and seven and not gentle

    @property
    def tile(self) -> str:
        """The art that stands for it on the home screen."""
        return f"tile/{self.name}"

    @property
    def who_starts_art(self) -> str:
        return f"ask/{self.name}"

    @property
    def who_starts_prompt(self) -> str:
        return f"starts-{self.name}"


@dataclass(frozen=True, kw_only=True)
class ToySpec:
    """A toy's parts. It has no rules, so nothing joins, saves, simulates or scores it."""

    name: str
    title: Message  # for parents
    scene: type[ToyScene]
    prompts: Mapping[str, Message] = field(default_factory=dict, hash=False)  # by the name of each clip

    @property
    def tile(self) -> str:
        """The art that stands for it on the home screen."""
        return f"tile/{self.name}"
