"""Compares the stick's version with the table's, and asks before installing it."""

from moontable.parents.usb.base import OFFERED, PRESENT, StickPage
from moontable.service.update.bundles import Bundle, rank
from moontable.text.messages import Message
from moontable.ui.context import SceneContext
from moontable.ui.forms.page import CONFIRM_COLOUR, FootButton
from moontable.ui.layout import Action, Layout

PROMISE = Message(
    "It takes a few minutes. Games, stars and settings are kept. "
    "If the update doesn't start, the table goes back by itself."
)
SAME = Message("The table has this version already. You can install it again.")
OLDER = Message("This version is older than the table's. You can still install it.")


class UpdatePage(StickPage):
    name = "stick-update"
    stays_awake = True  # the check may have outlasted the wait for sleep

    def __init__(
        self, context: SceneContext, version: str, bundle: Bundle, install: Action, leave: Action
    ) -> None:
        super().__init__(context, leave)
        self._version, self._offered, self._install = version, bundle.version, install

    def arrange(self, layout: Layout) -> None:
        self.sheet(layout, Message("Update the table?"))
        self.put_side(layout, OFFERED, Message("The stick has"), "stick/update", self._offered)
        self.put_side(layout, PRESENT, Message("This table has"), "stick/table", self._version)
        older = OLDER if rank(self._offered) < rank(self._version) else None
        self.put_exchange(layout, SAME if self._offered == self._version else older, PROMISE)
        self.foot(layout, FootButton("install", Message("Install"), self._install, CONFIRM_COLOUR))
