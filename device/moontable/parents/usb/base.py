"""The base of the stick's pages."""

from collections.abc import Iterable
from typing import NamedTuple

from moontable.stage.frame import Label
from moontable.stage.geometry import Box
from moontable.stage.seats import Colour
from moontable.text.messages import Message
from moontable.ui.forms.page import BACK, BUTTON_COLOUR, DIM_INK, SPENT_COLOUR, Page, footer
from moontable.ui.layout import Action, Layout

MISTAKE_COLOUR = (96, 56, 44)
GREEN_INK = (140, 226, 170)
STATUS = Box(140, 762, 1780, 854)  # says whether the stick should be in


class FootButton(NamedTuple):
    """With no action it is dim, and keeps the others in their places."""

    key: str
    words: Message
    action: Action | None
    fill: Colour = BUTTON_COLOUR


class StickPage(Page):
    """A page with a row of buttons at its foot, and perhaps a list that takes several pages."""

    page = 0

    def art_to_preload(self) -> Iterable[str]:
        return ("stick/",)

    def foot(self, layout: Layout, *more: FootButton | None) -> None:
        """Back, and then those of these that there are."""
        buttons = [FootButton("back", BACK, self.leave), *filter(None, more)]
        for index, (key, words, action, fill) in enumerate(buttons):
            box = footer(index, len(buttons))
            if action:
                self.button(layout, key, words, box, action, fill)
            else:
                layout.labels.append(Label(self.text(words), box, 38, DIM_INK, SPENT_COLOUR))

    def next_button(self, pages: int) -> FootButton | None:
        def turn() -> None:
            self.page = (self.page + 1) % pages

        words = Message("Page {page} of {pages}: next", {"page": self.page + 1, "pages": pages})
        return FootButton("next", words, turn) if pages > 1 else None
