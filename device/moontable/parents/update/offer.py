"""Compares the stick's version with the table's, and asks before installing it."""

from moontable.parents.usb.base import FootButton, StickPage
from moontable.service.update.bundles import Bundle, rank
from moontable.stage.geometry import Box, Point
from moontable.text.messages import Message
from moontable.ui.context import SceneContext
from moontable.ui.forms.page import CONFIRM_COLOUR, GOLD_INK, SOFT_INK, icon, plate
from moontable.ui.layout import Action, Layout

STICK, TABLE = Box(140, 205, 890, 640), Box(1030, 205, 1780, 640)
SAME = Message("The table has this version already. You can install it again.")
OLDER = Message("This version is older than the table's. You can still install it.")


class UpdateScene(StickPage):
    name = "stick-update"
    stays_awake = True  # the check may have outlasted the wait for sleep

    def __init__(
        self, context: SceneContext, version: str, bundle: Bundle, install: Action, leave: Action
    ) -> None:
        super().__init__(context, leave)
        self._version, self._offered, self._install = version, bundle.version, install

    def arrange(self, layout: Layout) -> None:
        self.sheet(layout, Message("Update the table?"))
        self._side(layout, STICK, Message("The stick has"), "stick/update", self._offered)
        icon(layout, "arrow", "stick/arrow", Point(960, 440), 1.6)
        self._side(layout, TABLE, Message("This table has"), "stick/table", self._version)
        if self._offered == self._version or rank(self._offered) < rank(self._version):
            remark = SAME if self._offered == self._version else OLDER
            self.write(layout, remark, Box(140, 652, 1780, 732), 38, ink=GOLD_INK)
        promise = Message(
            "It takes a few minutes. Games, stars and settings are kept. "
            "If the update doesn't start, the table goes back by itself."
        )
        self.write(layout, promise, Box(140, 732, 1780, 850), 34, ink=SOFT_INK)
        self.foot(layout, FootButton("install", Message("Install"), self._install, CONFIRM_COLOUR))

    def _side(self, layout: Layout, box: Box, name: Message, art: str, version: str) -> None:
        inner = box._replace(left=box.left + 20, right=box.right - 20)
        plate(layout, box)
        self.write(layout, name, inner._replace(top=215, bottom=325), 38)
        icon(layout, art, art, Point(box.centre.x, 425), 0.75)
        self.write(layout, version, inner._replace(top=525, bottom=625), 60, ink=GOLD_INK)
