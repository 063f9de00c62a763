"""The settings under `[yard]`."""

from dataclasses import dataclass
from typing import Annotated

from moontable.rules.yard import Yard
from moontable.settings.kinds import OneOf
from moontable.settings.schema.about import About
from moontable.settings.schema.game_options import STEPS, SteppedOptions
from moontable.text.messages import Message


@dataclass(frozen=True)
class YardOptions(SteppedOptions):
    """The step belongs to the rules, which hold its default."""

    step: Annotated[
        int,
        OneOf(*STEPS),
        About(
            Message("Puzzles"),
            Message("How hard the puzzles are. 1 takes a few moves, and 5 takes 30 or more."),
        ),
    ] = Yard.step
