"""What the table needs to offer the rally."""

from moontable.games.common.variants import LEVEL, Variant
from moontable.games.rally.options import RallyOptions
from moontable.games.rally.scene import RallyScene
from moontable.games.rally.session import RallySession
from moontable.games.spec import GameSpec
from moontable.rules.rally import Rally
from moontable.speech.messages import Message

RALLY = GameSpec(
    rules=Rally,
    scene=RallyScene,
    session=RallySession,
    options=RallyOptions,
    variants=(LEVEL, Variant("style", {"buzz": "buzz", "beam": "beam"})),
    prompts={
        "starts-rally": Message("Who was up first today? Press your button!"),
        "show": Message("Pick a half for the others to look at."),
        "search": Message("Can you see the half that fits? Press your button!"),
        "beam": Message("Press your button when the light is on the half that fits."),
        "claim": Message("Now touch it!"),
        "last-call": Message("Can you still find it? There is a little time left."),
        "nobody": Message("That one was well hidden!"),
        "again": Message("Let's try that round again."),
        "button-first": Message("Press your button first!"),
        "variant-buzz": Message("Press your button, then touch the half."),
        "variant-beam": Message("You only need your button. Watch the light."),
    },
    helps_little_ones=True,
)
