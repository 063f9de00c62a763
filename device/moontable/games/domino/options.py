"""The settings under `[domino]`."""

from dataclasses import dataclass
from typing import Annotated

from moontable.settings import GameOptions
from moontable.settings.kinds import Switch


@dataclass(frozen=True)
class DominoOptions(GameOptions):
    """The rules are the same either way: only what the screen shows differs."""

    hidden_hands: Annotated[
        bool, Switch(), "Cards lie face down, and children see their own while they hold their button."
    ] = False
