"""The options that a child can pick before a game."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from moontable.settings import GameOptions


class Variant(NamedTuple):
    """One of a game's options, with an icon for each of its values."""

    option: str
    icons: Mapping[Any, str]

    def value(self, options: GameOptions) -> object:
        return getattr(options, self.option)

    def icon(self, value: object) -> str:
        return f"icon/{self.icons[value]}"

    def prompt(self, value: object) -> str:
        """The clip that says what this value does."""
        return f"variant-{self.icons[value]}"


LEVEL = Variant("level", {"easy": "level-easy", "normal": "level-normal", "hard": "level-hard"})
OUTLINES = Variant("outlines", {False: "clouds", True: "outlines"})
OWN_MOONS = Variant("own_moons", {False: "friends", True: "own-moons"})
STYLE = Variant("style", {"buzz": "buzz", "beam": "beam"})
