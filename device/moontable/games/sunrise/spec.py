"""What the table needs to offer the sunrise."""

from dataclasses import replace

from moontable.games.common.lesson import Lesson, before_last_half
from moontable.games.common.variants import LEVEL, OUTLINES
from moontable.games.spec import GameSpec
from moontable.games.sunrise.ending import DawnEnding
from moontable.games.sunrise.scene import SunriseScene
from moontable.rules.sunrise import Sunrise
from moontable.text.messages import Message


def _just_in_time(game: Sunrise) -> Sunrise:
    game = before_last_half(game)
    return replace(game, turns=len(game.whole) + game.most_misses - 1)


SUNRISE = GameSpec(
    title=Message("Sunrise"),
    rules=Sunrise,
    scene=SunriseScene,
    ending=DawnEnding,
    variants=(OUTLINES, LEVEL),
    lesson=Lesson(how=("turn-over",), goal="goal-sunrise", near_win=_just_in_time, team=True),
    prompts={
        "goal-sunrise": Message("Find every moon before the sun is up, and you all win!"),
        "starts-sunrise": Message("Who gives the best hugs? Press your button!"),
        "before-sun": Message("Turn over two halves. Find every moon before the sun wakes up!"),
        "sun-close": Message("The sun is almost awake."),
        "team-won": Message("You found all the moons, and the sun is still asleep!"),
        "sun-up": Message("The sun is up! Now the moons are going to bed."),
    },
    helps_little_ones=True,
    ladder=True,
)
