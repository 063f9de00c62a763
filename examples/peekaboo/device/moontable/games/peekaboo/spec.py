"""What the table needs to offer peekaboo."""

from moontable.games.peekaboo.options import PeekabooOptions
from moontable.games.peekaboo.scene import PeekabooScene
from moontable.games.spec import GameSpec
from moontable.rules.peekaboo import Peekaboo
from moontable.text.messages import Message

PEEKABOO = GameSpec(
    title=Message("Peekaboo"),
    rules=Peekaboo,
    scene=PeekabooScene,
    options=PeekabooOptions,
    prompts={
        "starts-peekaboo": Message("Who is the best at hiding? Press your button!"),
        "peekaboo": Message("Where is the yellow half? Touch a cloud."),
    },
)
