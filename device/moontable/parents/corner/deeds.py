"""A page of the corner with buttons that can't be taken back."""

from functools import partial

from moontable.parents.corner.base import CornerPage
from moontable.stage.geometry import Box
from moontable.text.messages import Message
from moontable.ui.forms.page import SOFT_INK, SPENT_COLOUR, WARNING_COLOUR, plate
from moontable.ui.layout import Action, Layout

GAP, BUTTON_WIDTH = 10, 520


class DeedsPage(CornerPage):
    _asked: str | None = None  # the key of the button that waits for its yes

    def put_deed(
        self, layout: Layout, row: Box, key: str, words: Message, about: Message, deed: Action
    ) -> None:
        """It asks twice, and in two places, so that a double tap does nothing."""
        plate(layout, row)
        first = Box(row.left + 6, row.top + 6, row.left + BUTTON_WIDTH, row.bottom - 6)
        if self._asked == key:
            self.button(layout, key, words, first, partial(self.ask, None, None), SPENT_COLOUR)
            second = first._replace(left=first.right + GAP, right=row.right - 6)
            self.button(layout, "yes", Message("Yes. This can't be undone."), second, deed, WARNING_COLOUR)
        else:
            self.button(layout, key, words, first, partial(self.ask, key, about))
            self.write(layout, about, row._replace(left=first.right + 16), 32, centred=False, ink=SOFT_INK)

    def ask(self, key: str | None, note: Message | None) -> None:
        self._asked, self.note = key, note
