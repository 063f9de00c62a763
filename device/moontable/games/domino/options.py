"""The settings under `[domino]`."""

from dataclasses import dataclass
from typing import Annotated

from moontable.settings import GameOptions
from moontable.settings.kinds import Switch


@dataclass(frozen=True)
class DominoOptions(GameOptions):
    """The rules know nothing of hidden hands: the session and the scene see to them."""

    hidden_hands: Annotated[
        bool, Switch(), "Cards lie face down, and children see their own while they hold their button."
    ] = False
