"""What the screens between games have in common."""

from moontable.inputs.events import Press
from moontable.session.lobby import Lobby
from moontable.stage.tween import HOP
from moontable.ui.context import SceneContext
from moontable.ui.scene import Scene
from moontable.ui.seating import greet


class LobbyScene(Scene):
    """A screen at which a child's first slap seats them."""

    def __init__(self, context: SceneContext, lobby: Lobby) -> None:
        super().__init__(context)
        self.lobby = lobby

    def press(self, press: Press) -> bool:
        self.lobby.dismiss_guest()  # now it is known where they really sit
        if arrives := self.lobby.sit(press.seat):
            greet(self.effects, press.seat, self.greeting(press.seat))
        self.effects.flourish(("figure", press.seat), HOP)
        return arrives

    def greeting(self, seat: int) -> str | None:
        """What to tell a child who sits down, if it isn't just hello."""
        return None
