"""What the table needs to offer the warm-up."""

from moontable.games.common.variants import LEVEL
from moontable.games.spec import GameSpec
from moontable.games.warmup.ending import RingEnding
from moontable.games.warmup.scene import WarmupScene
from moontable.rules.warmup import Warmup
from moontable.text.messages import Message

WARMUP = GameSpec(
    title=Message("Warm-up"),
    rules=Warmup,
    scene=WarmupScene,
    ending=RingEnding,
    variants=(LEVEL,),
    prompts={
        "pair": Message("Find two halves that make a whole moon."),
        "all-moons": Message("Every moon is whole again. Well done!"),
        "all-moons-2": Message("You found them all! Look how happy they are."),
        "all-moons-3": Message("Wonderful! Now no moon is lonely."),
    },
)
