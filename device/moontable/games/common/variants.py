"""The options that a child picks on the join screen."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from moontable.settings import GameOptions


class Variant(NamedTuple):
    """One of a game's options, with an icon for each of its values."""

    option: str
    icons: Mapping[Any, str]

    def icon(self, options: GameOptions) -> str:
        return f"icon/{self.icons[getattr(options, self.option)]}"

    def cycled(self, options: GameOptions) -> GameOptions:
        """The options, with this one at its next value."""
        values = list(self.icons)
        following = values[(values.index(getattr(options, self.option)) + 1) % len(values)]
        return replace(options, **{self.option: following})


LEVEL = Variant("level", {"easy": "level-easy", "normal": "level-normal", "hard": "level-hard"})
OUTLINES = Variant("outlines", {False: "clouds", True: "outlines"})
