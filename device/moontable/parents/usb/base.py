"""What the pages of the stick and of updates share."""

from collections.abc import Iterable, Sequence

from moontable.stage.geometry import Box, Point
from moontable.text.messages import Message
from moontable.ui.forms.page import GOLD_INK, SOFT_INK, FootButton, Page, icon, plate
from moontable.ui.layout import Layout

MISTAKE_COLOUR = (96, 56, 44)
MIDDLE, LINE_HEIGHT = 478, 182
# What is on offer, beside what the table has.
OFFERED, PRESENT = Box(140, 205, 890, 640), Box(1030, 205, 1780, 640)


class StickPage(Page):
    def art_to_preload(self) -> Iterable[str]:
        return ("stick/",)

    def next_button(self) -> FootButton | None:
        pager = self.pager
        words = Message("Page {page} of {pages}: next", {"page": pager.index + 1, "pages": pager.count})
        return FootButton("next", words, pager.turn) if pager.count > 1 else None

    def put_lines(self, layout: Layout, lines: Sequence[Message]) -> None:
        """Up to three, with room for a picture on their left."""
        for row, line in enumerate(lines):
            top = MIDDLE + LINE_HEIGHT * (row - len(lines) / 2)
            plate(layout, Box(640, top + 8, 1780, top + LINE_HEIGHT - 8))
            self.write(layout, line, Box(660, top + 12, 1760, top + LINE_HEIGHT - 12), 36, centred=False)

    def put_side(self, layout: Layout, box: Box, name: Message, art: str, figure: Message | str) -> None:
        """One of two things that are compared."""
        plate(layout, box)
        self.write(layout, name, band(box, 215, 325), 38)
        icon(layout, box, art, Point(box.centre.x, 425), 0.75)
        self.write(layout, figure, band(box, 525, 625), 60, ink=GOLD_INK)

    def put_exchange(self, layout: Layout, warning: Message | None, promise: Message) -> None:
        """What it means to take the one for the other."""
        icon(layout, "arrow", "stick/arrow", Point(960, 440), 1.6)
        if warning:
            self.write(layout, warning, Box(140, 652, 1780, 732), 38, ink=GOLD_INK)
        self.write(layout, promise, Box(140, 732, 1780, 850), 34, ink=SOFT_INK)


def band(side: Box, top: float, bottom: float) -> Box:
    return Box(side.left + 20, top, side.right - 20, bottom)
