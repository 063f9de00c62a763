"""Compares a backup's stars with the table's, and asks before restoring it."""

from collections.abc import Callable, Sequence
from functools import partial

from moontable.parents.usb.base import MISTAKE_COLOUR, OFFERED, PRESENT, StickPage, band
from moontable.service.backup.finding import FoundBackup
from moontable.stage.geometry import Box
from moontable.text.messages import Message
from moontable.ui.context import SceneContext
from moontable.ui.forms.page import (
    CONFIRM_COLOUR,
    FootButton,
    plate,
)
from moontable.ui.layout import Action, Layout

FEWER = Message("This backup has fewer stars than the table has now.")
REPLACES = Message(
    "It replaces the games, the stars and the sky, and the table keeps a copy of those. "
    "The moons from the workshop all stay."
)


class RestorePage(StickPage):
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
        (offer,) = self.pager.page_of(self._offers, 1)
        self.sheet(layout, Message("Restore this backup?"))
        self._put_stars(layout, PRESENT, Message("On the table now"), self._stars)
        if offer.flaw:
            plate(layout, OFFERED, MISTAKE_COLOUR)
            self.write(layout, offer.name, band(OFFERED, 215, 325), 38)
            self.write(layout, offer.flaw, band(OFFERED, 340, 600), 40)
        else:
            self._put_stars(layout, OFFERED, offer.name, offer.stars)
            self.put_exchange(layout, FEWER if offer.stars < self._stars else None, REPLACES)
        action = None if offer.flaw else partial(self._restore, offer)
        self.foot(
            layout, self.next_button(), FootButton("restore", Message("Restore"), action, CONFIRM_COLOUR)
        )

    def _put_stars(self, layout: Layout, box: Box, name: Message, stars: int) -> None:
        self.put_side(layout, box, name, "stick/backup", Message("Stars: {count}", {"count": stars}))
