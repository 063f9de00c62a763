"""Compares a backup's stars with the table's, and asks before restoring it."""

from collections.abc import Callable, Sequence
from functools import partial

from moontable.parents.usb.base import MISTAKE_COLOUR, FootButton, StickPage
from moontable.service.backup.finding import FoundBackup
from moontable.stage.geometry import Box, Point
from moontable.text.messages import Message
from moontable.ui.context import SceneContext
from moontable.ui.forms.page import CONFIRM_COLOUR, GOLD_INK, SOFT_INK, icon, plate
from moontable.ui.layout import Action, Layout

BACKUP, TABLE = Box(140, 205, 890, 640), Box(1030, 205, 1780, 640)


class RestoreScene(StickPage):
    """A page for each backup, newest first."""

    name = "stick-restore"

    def __init__(
        self,
        context: SceneContext,
        offers: Sequence[FoundBackup],
        stars: int,
        restore: Callable[[FoundBackup], object],
        leave: Action,
    ) -> None:
        super().__init__(context, leave)
        self._offers, self._stars, self._restore = offers, stars, restore

    def arrange(self, layout: Layout) -> None:
        offer = self._offers[self.page]
        self.sheet(layout, Message("Restore this backup?"))
        self._side(layout, TABLE, Message("On the table now"), self._stars)
        self._side(layout, BACKUP, offer.name, offer.flaw or offer.stars)
        if not offer.flaw:
            icon(layout, "arrow", "stick/arrow", Point(960, 440), 1.6)
            if offer.stars < self._stars:
                fewer = Message("This backup has fewer stars than the table has now.")
                self.write(layout, fewer, Box(140, 652, 1780, 732), 38, ink=GOLD_INK)
            replaces = Message(
                "It replaces the games, the stars and the children's moons. The table keeps a copy of those."
            )
            self.write(layout, replaces, Box(140, 732, 1780, 850), 34, ink=SOFT_INK)
        action = None if offer.flaw else partial(self._restore, offer)
        restore = FootButton("restore", Message("Restore"), action, CONFIRM_COLOUR)
        self.foot(layout, self.next_button(len(self._offers)), restore)

    def _side(self, layout: Layout, box: Box, name: Message, stars: int | Message) -> None:
        inner = box._replace(left=box.left + 20, right=box.right - 20)
        if isinstance(stars, Message):
            plate(layout, box, MISTAKE_COLOUR)
            self.write(layout, stars, inner._replace(top=340, bottom=600), 40)
        else:
            plate(layout, box)
            icon(layout, box, "stick/backup", Point(box.centre.x, 425), 0.75)
            count = Message("Stars: {count}", {"count": stars})
            self.write(layout, count, inner._replace(top=525, bottom=625), 60, ink=GOLD_INK)
        self.write(layout, name, inner._replace(top=215, bottom=325), 38)
