"""The options that a child picks on the join screen."""

from collections.abc import Mapping
from typing import NamedTuple


class Variant(NamedTuple):
    """An option, with an icon for each of its values."""

    option: str
    icons: Mapping[bool | int | float | str, str]


LEVEL = Variant("level", {"easy": "level-easy", "normal": "level-normal", "hard": "level-hard"})
OUTLINES = Variant("outlines", {False: "clouds", True: "outlines"})
