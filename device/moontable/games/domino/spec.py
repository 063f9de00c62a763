"""What the table needs to offer the domino."""

from dataclasses import replace

from moontable.games.common.lesson import Lesson
from moontable.games.common.variants import Variant
from moontable.games.domino.ending import HouseEnding
from moontable.games.domino.options import DominoOptions
from moontable.games.domino.scene import DominoScene
from moontable.games.domino.session import DominoSession
from moontable.games.spec import GameSpec
from moontable.rules.domino import Domino
from moontable.text.messages import Message


def _one_card_left(game: Domino) -> Domino:
    """Play on, and give the last card that is laid to player 0."""
    near = game
    while not game.over:
        if game.fitting:
            hands = (game.fitting[:1], game.hands[1 - game.player])
            near = replace(game, hands=hands, turns=0, drawn=None)
        game, _ = game.apply(game.legal_moves()[0])
    return near


DOMINO = GameSpec(
    title=Message("Domino"),
    rules=Domino,
    scene=DominoScene,
    session=DominoSession,
    ending=HouseEnding,
    options=DominoOptions,
    variants=(Variant("hidden_hands", {False: "open-hands", True: "hidden-hands"}),),
    lesson=Lesson(
        how=("lay",),
        goal="goal-domino",
        near_win=_one_card_left,
        opening_turns=2,
        options={"hidden_hands": False},
    ),
    prompts={
        "goal-domino": Message("The first one with no cards left wins!"),
        "starts-domino": Message("Who was the last to build something? Press your button!"),
        "lay": Message("Touch a card with a picture that matches."),
        "which-end": Message("It fits at both ends. Touch the one you like."),
        "draw": Message("Nothing fits. Take a new card."),
        "lay-or-keep": Message("Touch your new card to lay it, or the little hand to keep it."),
        "pass": Message("Nothing fits this time. Touch the little hand."),
        "peek": Message("Hold your button down to see your cards."),
        "variant-open-hands": Message("Everyone can see your cards."),
        "variant-hidden-hands": Message("Your cards are a secret."),
    },
)
