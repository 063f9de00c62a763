"""The settings under `[peekaboo]`."""

from dataclasses import dataclass
from typing import Annotated

from moontable.rules.peekaboo import Peekaboo
from moontable.settings import GameOptions
from moontable.settings.kinds import OneOf
from moontable.settings.schema.about import About
from moontable.text.messages import Message


@dataclass(frozen=True)
class PeekabooOptions(GameOptions):
    """How long a game is."""

    goal: Annotated[int, OneOf(2, 3), About(Message("Stars"), Message("How many stars win the game."))] = (
        Peekaboo.goal
    )
