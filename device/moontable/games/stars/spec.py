"""What the table needs to offer the stars."""

from moontable.games.common.lesson import Lesson
from moontable.games.spec import GameSpec
from moontable.games.stars.ending import ParadeEnding
from moontable.games.stars.options import StarsOptions
from moontable.games.stars.scene import StarsScene
from moontable.rules import Game, replay
from moontable.rules.stars import Join, Stars
from moontable.text.messages import Message

# On the smallest grid, after the lesson's line 0. The second player wins one box, and opens the other three.
LESSON_LINES = (0, 6, 7, 2, 1, 8, 4, 5, 9)


def _three_boxes_to_take(game: Game) -> Game:
    return replay(Stars(players=game.players, step=1), map(Join, LESSON_LINES))


STARS = GameSpec(
    title=Message("Stars"),
    rules=Stars,
    scene=StarsScene,
    ending=ParadeEnding,
    options=StarsOptions,
    lesson=Lesson(
        how=("join-stars", "draw-again"),
        goal="goal-stars",
        near_win=_three_boxes_to_take,
        options={"step": 1},
    ),
    prompts={
        "goal-stars": Message("Win the most boxes!"),
        "starts-stars": Message("Who was the last to see a star? Press your button!"),
        "join-stars": Message("Join two stars with a line."),
        "draw-again": Message("You have closed a box, so draw again."),
    },
    helps_little_ones=True,
)
