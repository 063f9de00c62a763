"""The settings under `[memory]`."""

from dataclasses import dataclass
from typing import Annotated

from moontable.rules.memory import Memory
from moontable.settings import GameOptions
from moontable.settings.kinds import Switch


@dataclass(frozen=True)
class MemoryOptions(GameOptions):
    """Both change the rules, which hold their defaults."""

    keep_one: Annotated[
        bool, Switch(), "After a match you keep one half, and the other goes back as a decoy."
    ] = Memory.keep_one
    reshuffle: Annotated[bool, Switch(), "Shuffle the halves after every turn. Their shapes show."] = (
        Memory.reshuffle
    )
