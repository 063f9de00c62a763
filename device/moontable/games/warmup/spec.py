"""What the table needs to offer the warm-up."""

from dataclasses import replace

from moontable.games.common.lesson import Lesson
from moontable.games.common.variants import LEVEL
from moontable.games.spec import GameSpec
from moontable.games.warmup.ending import RingEnding
from moontable.games.warmup.scene import WarmupScene
from moontable.rules.warmup import Warmup
from moontable.text.messages import Message


def _one_moon_left(game: Warmup) -> Warmup:
    last = game.halves[game.places[0]].moon
    return replace(game, whole=tuple(moon for moon in range(1, game.moons + 1) if moon != last))


WARMUP = GameSpec(
    title=Message("Warm-up"),
    rules=Warmup,
    scene=WarmupScene,
    ending=RingEnding,
    variants=(LEVEL,),
    lesson=Lesson(how=("pair",), goal="goal-warmup", near_win=_one_moon_left, team=True),
    prompts={
        "goal-warmup": Message("Make all the moons whole, together!"),
        "pair": Message("Find two halves that make a whole moon."),
        "all-moons": Message("Every moon is whole again. Well done!"),
        "all-moons-2": Message("You found them all! Look how happy they are."),
        "all-moons-3": Message("Wonderful! Now no moon is lonely."),
    },
)
