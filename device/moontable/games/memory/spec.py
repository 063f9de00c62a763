"""What the table needs to offer memory."""

from moontable.games.common.lesson import Lesson, before_last_half
from moontable.games.common.variants import LEVEL, OUTLINES, Variant
from moontable.games.memory.ending import TowersEnding
from moontable.games.memory.options import MemoryOptions
from moontable.games.memory.scene import MemoryScene
from moontable.games.spec import GameSpec
from moontable.rules.memory import Memory
from moontable.text.messages import Message


def _well_ahead(game: Memory) -> Memory:
    """The second player finds one moon in three."""
    return before_last_half(game, finder=lambda pair: int(pair % 3 == 0))


MEMORY = GameSpec(
    title=Message("Memory"),
    rules=Memory,
    scene=MemoryScene,
    ending=TowersEnding,
    options=MemoryOptions,
    variants=(
        OUTLINES,
        LEVEL,
        Variant("keep_one", {False: "keep-both", True: "keep-one"}),
        Variant("reshuffle", {False: "stay-put", True: "reshuffle"}),
    ),
    lesson=Lesson(how=("turn-over",), goal="goal-memory", near_win=_well_ahead),
    prompts={
        "goal-memory": Message("The tallest tower of moons wins!"),
        "starts-memory": Message("Who slept the longest today? Press your button!"),
        "variant-keep-both": Message("You keep the whole moon."),
        "variant-keep-one": Message("You keep one half, and the other hides again."),
        "variant-stay-put": Message("The clouds stay in their places."),
        "variant-reshuffle": Message("Everything is mixed up after every turn."),
    },
    helps_little_ones=True,
)
