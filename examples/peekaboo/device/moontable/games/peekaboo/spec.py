"""What the table needs to offer peekaboo."""

from dataclasses import replace

from moontable.games.common.lesson import Lesson
from moontable.games.peekaboo.options import PeekabooOptions
from moontable.games.peekaboo.scene import PeekabooScene
from moontable.games.spec import GameSpec
from moontable.rules.peekaboo import Peekaboo
from moontable.text.messages import Message


def _one_star_short(game: Peekaboo) -> Peekaboo:
    return replace(game, turns=0, finders=(0,) * (game.goal - 1))


PEEKABOO = GameSpec(
    title=Message("Peekaboo"),
    rules=Peekaboo,
    scene=PeekabooScene,
    options=PeekabooOptions,
    lesson=Lesson(how=("peekaboo",), goal="goal-peekaboo", near_win=_one_star_short),
    prompts={
        "goal-peekaboo": Message("The first one with all their stars wins!"),
        "starts-peekaboo": Message("Who is the best at hiding? Press your button!"),
        "peekaboo": Message("Where is the yellow half? Touch a cloud."),
    },
)
