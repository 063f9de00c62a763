"""What the table needs to offer the sunrise."""

from moontable.games.common.variants import LEVEL, OUTLINES
from moontable.games.spec import GameSpec
from moontable.games.sunrise.ending import DawnEnding
from moontable.games.sunrise.scene import SunriseScene
from moontable.rules.sunrise import Sunrise
from moontable.text.messages import Message

SUNRISE = GameSpec(
    title=Message("Sunrise"),
    rules=Sunrise,
    scene=SunriseScene,
    ending=DawnEnding,
    variants=(OUTLINES, LEVEL),
    prompts={
        "starts-sunrise": Message("Who gives the best hugs? Press your button!"),
        "before-sun": Message("Turn over two halves. Find every moon before the sun wakes up!"),
        "sun-close": Message("The sun is almost awake."),
        "team-won": Message("You found all the moons, and the sun is still asleep!"),
        "sun-up": Message("The sun is up! Now the moons are going to bed."),
    },
    helps_little_ones=True,
    ladder=True,
)
