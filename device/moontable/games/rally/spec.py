"""What the table needs to offer the rally."""

from moontable.games.common.buzzing.options import BuzzOptions
from moontable.games.common.variants import LEVEL, STYLE
from moontable.games.spec import GameSpec
from moontable.rules.rally import Rally
from moontable.text.messages import Message

RALLY = GameSpec(
    title=Message("Rally"),
    rules=Rally,
    scene_class="moontable.games.rally.scene:RallyScene",
    session_class="moontable.games.rally.session:RallySession",
    ending_class="moontable.games.rally.ending:CupEnding",
    options=BuzzOptions,
    variants=(LEVEL, STYLE),
    prompts={
        "starts-rally": Message("Who was up first today? Press your button!"),
        "show": Message("Pick a half for the others to look at."),
        "last-call": Message("Can you still find it? There is a little time left."),
        "again": Message("Let's try that round again."),
    },
    helps_little_ones=True,
)
