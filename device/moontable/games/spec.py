"""All that the rest of the table knows of a game."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, cast

from moontable.games.common.variants import Variant
from moontable.rules import Game
from moontable.settings import GameOptions
from moontable.settings.schema.game_options import DIAL, DialStep
from moontable.text.messages import Message

if TYPE_CHECKING:
    from moontable.games.common.ending import Ending
    from moontable.games.common.game_scene import GameScene
    from moontable.session.game_session import GameSession


@dataclass(frozen=True, kw_only=True)
class GameSpec:
    """One game's parts. The home screen, the settings, the store, the voice and the demo all work from it."""

    title: Message  # for parents
    rules: type[Game]
    # These go by name, so that the home screen needn't wait for them to be imported.
    scene_class: str
    session_class: str = "moontable.session.game_session:GameSession"
    ending_class: str = "moontable.games.common.ending:Ending"
    options: type[GameOptions] = GameOptions
    variants: tuple[Variant, ...] = ()  # the options that a child can change before a game
    # What only this game says, by the name of each clip. One with turns needs `starts-NAME`,
    # and each icon of a variant `variant-ICON`.
    prompts: Mapping[str, Message] = field(default_factory=dict, hash=False)
    helps_little_ones: bool = False  # whether being little makes a difference
    ladder: bool = False  # whether it starts at the dial's first step, and climbs with each win
    keeps_best: bool = False  # whether the table remembers the best score of a child alone
    lesson_turns: int = 1

    @property
    def name(self) -> str:
        return self.rules.name

    @cached_property
    def scene(self) -> "type[GameScene[Any]]":
        return cast("type[GameScene[Any]]", resolve_name(self.scene_class))

    @cached_property
    def session(self) -> "type[GameSession[Any]]":
        return cast("type[GameSession[Any]]", resolve_name(self.session_class))

    @cached_property
    def ending(self) -> "type[Ending[Any]]":
        return cast("type[Ending[Any]]", resolve_name(self.ending_class))

    @property
    def dial_steps(self) -> tuple[int, ...]:
        """Those that make a difference to it."""
        options = self.rules.option_values
        return (
            (1, 2, 3, 4, 5)
            if options.keys() & {"moons", "step"}
            else (3, 4, 5)
            if "shapes" in options
            else ()
        )

    @property
    def choices(self) -> dict[str, Collection[Any]]:
        """The values that a child can give each option, with the dial or as a variant."""
        dial = dict(zip(DialStep._fields, zip(*DIAL, strict=True), strict=True)) if self.dial_steps else {}
        return {**dial, **{variant.option: variant.icons for variant in self.variants}}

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
