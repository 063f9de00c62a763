"""The settings under `[rally]`, which the comet obeys too."""

from dataclasses import dataclass
from typing import Annotated, Literal

from moontable.settings import GameOptions
from moontable.settings.kinds import OneOf, Switch
from moontable.settings.quantities import Number
from moontable.settings.words import SECONDS


@dataclass(frozen=True)
class BuzzOptions(GameOptions):
    """How the children buzz in. The rules know none of it."""

    style: Annotated[
        Literal["buzz", "beam"],
        OneOf("buzz", "beam"),
        "With buzz, you slap your button and then touch the half. "
        "With beam, for short arms, you slap when a moonbeam lights it.",
    ] = "buzz"
    claim_seconds: Annotated[
        float, Number(0.5, 60, SECONDS), "How many seconds a child has to touch a half after slapping."
    ] = 3
    mist: Annotated[
        bool, Switch(), "Mist hides the shapes after a slap, so it doesn't pay to slap first and look later."
    ] = True
    head_start: Annotated[
        float, Number(0, 60, SECONDS), "While a little one is searching, other slaps wait this many seconds."
    ] = 3

    @property
    def head_start_seconds(self) -> float:
        return self.head_start
