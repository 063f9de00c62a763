"""What the table needs to offer the journey."""

from dataclasses import replace

from moontable.games.common.lesson import Lesson
from moontable.games.common.variants import LEVEL, OUTLINES, Variant
from moontable.games.journey.ending import CastleEnding
from moontable.games.journey.options import JourneyOptions
from moontable.games.journey.scene import JourneyScene
from moontable.games.spec import GameSpec
from moontable.rules.journey import LAST_MOON, Journey
from moontable.text.messages import Message


def _last_moon_rolled(game: Journey) -> Journey:
    near = max(game.scores[0], LAST_MOON - 2)
    return replace(game, turns=0, landings=((1, 3), (0, near)), face=LAST_MOON - near)


JOURNEY = GameSpec(
    title=Message("Journey"),
    rules=Journey,
    scene=JourneyScene,
    ending=CastleEnding,
    options=JourneyOptions,
    variants=(OUTLINES, LEVEL, Variant("die", {6: "die-6", 3: "die-3"})),
    lesson=Lesson(how=("roll", "seek"), goal="goal-journey", near_win=_last_moon_rolled),
    prompts={
        "goal-journey": Message("The first one to reach the castle wins!"),
        "starts-journey": Message("Who is the sleepiest? Press your button!"),
        "roll": Message("Press your button to roll."),
        "seek": Message("Which half fits the shining moon?"),
        "variant-die-6": Message("Big numbers make a short trip."),
        "variant-die-3": Message("Small numbers make a long trip."),
    },
    helps_little_ones=True,
)
