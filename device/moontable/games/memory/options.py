"""The settings under `[memory]`."""

from dataclasses import dataclass
from typing import Annotated

from moontable.rules.memory import Memory
from moontable.settings import GameOptions
from moontable.settings.kinds import Switch
from moontable.settings.schema.about import About
from moontable.text.messages import Message


@dataclass(frozen=True)
class MemoryOptions(GameOptions):
    """Both change the rules, which hold their defaults."""

    keep_one: Annotated[
        bool,
        Switch(),
        About(
            Message("Keep one half"),
            Message("After a match you keep one half, and the other goes back as a decoy."),
        ),
    ] = Memory.keep_one
    reshuffle: Annotated[
        bool,
        Switch(),
        About(Message("Reshuffle"), Message("Shuffle the halves after every turn. Their shapes show.")),
    ] = Memory.reshuffle
