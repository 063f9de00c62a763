"""What the table needs to offer the domino."""

from moontable.games.common.variants import Variant
from moontable.games.domino.ending import HouseEnding
from moontable.games.domino.options import DominoOptions
from moontable.games.domino.scene import DominoScene
from moontable.games.domino.session import DominoSession
from moontable.games.spec import GameSpec
from moontable.rules.domino import Domino
from moontable.text.messages import Message

DOMINO = GameSpec(
    title=Message("Domino"),
    rules=Domino,
    scene=DominoScene,
    session=DominoSession,
    ending=HouseEnding,
    options=DominoOptions,
    variants=(Variant("hidden_hands", {False: "open-hands", True: "hidden-hands"}),),
    prompts={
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
    lesson_turns=2,
)
