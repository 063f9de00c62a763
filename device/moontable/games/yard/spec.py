"""What the table needs to offer the yard."""

from dataclasses import replace

from moontable.games.common.lesson import Lesson
from moontable.games.spec import GameSpec
from moontable.games.yard.ending import DeliveryEnding
from moontable.games.yard.options import YardOptions
from moontable.games.yard.scene import YardScene
from moontable.games.yard.session import YardSession, moves_left
from moontable.rules.yard import Yard
from moontable.text.messages import Message


def _way_clear(game: Yard) -> Yard:
    while moves_left(game) > 1:
        game, _ = game.apply(game.next_slide)
    return replace(game, past=())


YARD = GameSpec(
    title=Message("Yard"),
    rules=Yard,
    scene=YardScene,
    session=YardSession,
    ending=DeliveryEnding,
    options=YardOptions,
    lesson=Lesson(
        how=("slide", "drive-out"), goal="goal-yard", near_win=_way_clear, team=True, options={"step": 1}
    ),
    prompts={
        "goal-yard": Message("Free the lorry, and help to build the town!"),
        "slide": Message("Slide the machines out of the red lorry's way."),
        "drive-out": Message("Now drive the lorry out!"),
        "stuck": Message("Would you like some help? Touch the light bulb."),
        "follow-hint": Message("Slide this one to the yellow space."),
        "helmet": Message("One move for each gold dot wins the gold helmet."),
        "delivered": Message("Here comes the load. Well done!"),
        "built": Message("Hooray! The building is finished."),
        "gold-helmet": Message("The shortest way! You have won the gold helmet."),
    },
)
