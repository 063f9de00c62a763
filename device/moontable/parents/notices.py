"""Lists the settings file's problems, the table's faults, or what the self-test found."""

from collections.abc import Callable, Sequence

from moontable.stage.geometry import Box
from moontable.text.messages import Message
from moontable.ui.context import SceneContext
from moontable.ui.forms.page import BACK, Page, footer
from moontable.ui.layout import Action, Layout

NOTICES_PER_PAGE = 3


class NoticesScene(Page):
    name = "notices"

    def __init__(
        self,
        context: SceneContext,
        notices: Sequence[Message],
        leave: Action,
        mark_read: Callable[[Sequence[Message]], object] = bool,
    ) -> None:
        super().__init__(context, leave)
        self._notices, self._mark_read = notices, mark_read
        self._first = 0

    def arrange(self, layout: Layout) -> None:
        notices = self._notices
        self.sheet(layout, Message("Problems: {count}", {"count": len(notices)}))
        shown = notices[self._first : self._first + NOTICES_PER_PAGE] or [Message("All is well.")]
        self._mark_read(shown)
        for row, notice in enumerate(shown):
            self.write(
                layout, notice, Box(150, 205 + 215 * row, 1770, 410 + 215 * row), 36, centred=not notices
            )
        buttons = 1 + (len(notices) > NOTICES_PER_PAGE)
        self.button(layout, "back", BACK, footer(0, buttons), self.leave)
        if buttons > 1:
            self.button(layout, "next", Message("Next"), footer(1, buttons), self._next)

    def _next(self) -> None:
        self._first += NOTICES_PER_PAGE
        if self._first >= len(self._notices):
            self._first = 0
