"""A page on which one of several things is chosen."""

from collections.abc import Callable

from moontable.stage.geometry import Box, Point
from moontable.text.messages import Message
from moontable.ui.context import SceneContext
from moontable.ui.forms.page import BUTTON_COLOUR, CONFIRM_COLOUR, INSET_COLOUR, LATER, OK, Page, footer, icon
from moontable.ui.layout import Action, Layout


class Chooser(Page):
    """A choice applies as it is touched. With `later`, it is a step that a parent can put off."""

    def __init__(
        self, context: SceneContext, choose: Callable[[str], None], done: Action, later: Action | None = None
    ) -> None:
        super().__init__(context, later or done)
        self.choose, self._done, self._later = choose, done, later

    def put_exits(self, layout: Layout, buttons: int) -> None:
        if self._later:
            self.button(layout, "later", LATER, footer(0, buttons), self._later)
        self.button(layout, "ok", OK, footer(buttons - 1, buttons), self._done, CONFIRM_COLOUR)

    def put_choice(
        self, layout: Layout, value: str, words: Message | str, box: Box, chosen: bool, action: Action
    ) -> None:
        self.button(layout, ("choose", value), words, box, action, BUTTON_COLOUR if chosen else INSET_COLOUR)
        if chosen:
            icon(layout, "ticked", "corner/ticked", Point(box.right - 14, box.top + 14), 0.7)
