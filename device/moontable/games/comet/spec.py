"""What the table needs to offer the comet."""

from dataclasses import replace

from moontable.games.comet.ending import RideEnding
from moontable.games.comet.scene import CometScene
from moontable.games.comet.session import CometSession
from moontable.games.common.buzzing.options import BuzzOptions
from moontable.games.common.lesson import Lesson
from moontable.games.common.variants import LEVEL, STYLE
from moontable.games.spec import GameSpec
from moontable.rules.comet import ROUNDS, Comet
from moontable.text.messages import Message


def _won(game: Comet) -> Comet:
    """One more round would make the lesson too long."""
    winners = tuple(game.players - 1 if turn % 3 == 2 else 0 for turn in range(ROUNDS))
    prizes = (*game.prizes, *game.designs, *game.designs)[:ROUNDS]
    return replace(game, turns=ROUNDS, round_winners=winners, prizes=prizes)


COMET = GameSpec(
    title=Message("Comet"),
    rules=Comet,
    scene=CometScene,
    session=CometSession,
    ending=RideEnding,
    options=BuzzOptions,
    variants=(LEVEL, STYLE),
    lesson=Lesson(
        how=("search", "beam", "touch-it"),
        goal="goal-comet",
        near_win=_won,
        options={"claim_seconds": BuzzOptions.claim_seconds},
    ),
    prompts={
        "goal-comet": Message("Catch the most moons, and you ride the comet!"),
        "touch-it": Message("Touch the half that fits, before the comet is gone."),
        "own-noses": Message("Now you each have your own moon. Find the half that fits yours!"),
        "best-run": Message("That was your best game ever!"),
        "too-quick": Message("The comet was very quick today. Thank you for playing!"),
    },
    helps_little_ones=True,
    keeps_best=True,
)
