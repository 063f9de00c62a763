"""What the table needs to offer the rally."""

from moontable.games.common.buzzing.options import BuzzOptions
from moontable.games.common.variants import LEVEL, STYLE
from moontable.games.rally.ending import CupEnding
from moontable.games.rally.scene import RallyScene
from moontable.games.rally.session import RallySession
from moontable.games.spec import GameSpec
from moontable.rules.rally import Rally
from moontable.text.messages import Message

RALLY = GameSpec(
    title=Message("Rally"),
    rules=Rally,
    scene=RallyScene,
    session=RallySession,
    ending=CupEnding,
    options=BuzzOptions,
    variants=(LEVEL, STYLE),
    prompts={
        "starts-rally": Message("Who was up first today? Press your button!"),
        "show": Message("Pick a half for the others to look at."),
        "last-call": Message("Can you still find it? There is a little time left."),
        "champion": Message("The champion starts further back. Keep looking while you wait!"),
        "again": Message("Let's try that round again."),
    },
    helps_little_ones=True,
)
