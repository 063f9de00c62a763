"""Lists the settings file's problems, the table's faults, or what the self-test found."""

from collections.abc import Callable, Sequence

from moontable.stage.geometry import Box
from moontable.text.messages import Message
from moontable.ui.context import SceneContext
from moontable.ui.forms.page import FootButton, Page
from moontable.ui.layout import Action, Layout

NOTICES_PER_PAGE = 3


class NoticesPage(Page):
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

    def arrange(self, layout: Layout) -> None:
        notices = self._notices
        self.sheet(layout, Message("Problems: {count}", {"count": len(notices)}))
        shown = self.pager.page_of(notices, NOTICES_PER_PAGE) or [Message("All is well.")]
        self._mark_read(shown)
        for row, notice in enumerate(shown):
            self.write(
                layout, notice, Box(150, 205 + 215 * row, 1770, 410 + 215 * row), 36, centred=not notices
            )
        self.foot(
            layout, FootButton("next", Message("Next"), self.pager.turn) if self.pager.count > 1 else None
        )
