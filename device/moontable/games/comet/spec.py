"""What the table needs to offer the comet."""

from moontable.games.comet.ending import RideEnding
from moontable.games.comet.scene import CometScene
from moontable.games.comet.session import CometSession
from moontable.games.common.buzzing.options import BuzzOptions
from moontable.games.common.variants import LEVEL, STYLE
from moontable.games.spec import GameSpec
from moontable.rules.comet import Comet
from moontable.text.messages import Message

COMET = GameSpec(
    title=Message("Comet"),
    rules=Comet,
    scene=CometScene,
    session=CometSession,
    ending=RideEnding,
    options=BuzzOptions,
    variants=(LEVEL, STYLE),
    prompts={
        "touch-it": Message("Touch the half that fits, before the comet is gone."),
        "own-noses": Message("Now you each have your own moon. Find the half that fits yours!"),
        "best-run": Message("That was your best game ever!"),
        "too-quick": Message("The comet was very quick today. Thank you for playing!"),
    },
    helps_little_ones=True,
    keeps_best=True,
)
