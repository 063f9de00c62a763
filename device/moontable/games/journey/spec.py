"""What the table needs to offer the journey."""

from moontable.games.common.variants import LEVEL, OUTLINES, Variant
from moontable.games.journey.ending import CastleEnding
from moontable.games.journey.options import JourneyOptions
from moontable.games.journey.scene import JourneyScene
from moontable.games.spec import GameSpec
from moontable.rules.journey import Journey
from moontable.text.messages import Message

JOURNEY = GameSpec(
    title=Message("Journey"),
    rules=Journey,
    scene=JourneyScene,
    ending=CastleEnding,
    options=JourneyOptions,
    variants=(OUTLINES, LEVEL, Variant("die", {6: "die-6", 3: "die-3"})),
    prompts={
        "starts-journey": Message("Who is the sleepiest? Press your button!"),
        "roll": Message("Press your button to roll."),
        "seek": Message("Which half fits the shining moon?"),
        "variant-die-6": Message("Big numbers make a short trip."),
        "variant-die-3": Message("Small numbers make a long trip."),
    },
    helps_little_ones=True,
)
