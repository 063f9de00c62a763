"""What the table needs to offer the rally."""

from dataclasses import replace

from moontable.games.common.buzzing.options import BuzzOptions
from moontable.games.common.lesson import Lesson
from moontable.games.common.variants import LEVEL, STYLE
from moontable.games.rally.ending import CupEnding
from moontable.games.rally.scene import RallyScene
from moontable.games.rally.session import RallySession
from moontable.games.spec import GameSpec
from moontable.rules.rally import STEPS, Rally
from moontable.text.messages import Message


def _one_step_short(game: Rally) -> Rally:
    """Player 0 shows a half, so player 1 is the first to search."""
    return replace(game, round_winners=(0, 2, *[1] * (STEPS - 1)))


RALLY = GameSpec(
    title=Message("Rally"),
    rules=Rally,
    scene=RallyScene,
    session=RallySession,
    ending=CupEnding,
    options=BuzzOptions,
    variants=(LEVEL, STYLE),
    lesson=Lesson(
        how=("search", "beam"),
        goal="goal-rally",
        near_win=_one_step_short,
        opening_turns=0,
        options={"claim_seconds": BuzzOptions.claim_seconds},
    ),
    prompts={
        "goal-rally": Message("The first one to reach the flag wins the cup!"),
        "starts-rally": Message("Who was up first today? Press your button!"),
        "show": Message("Pick a half for the others to look at."),
        "last-call": Message("Can you still find it? There is a little time left."),
        "champion": Message("The champion starts further back. Keep looking while you wait!"),
        "again": Message("Let's try that round again."),
    },
    helps_little_ones=True,
)
