"""The last page before the root helper restarts the table."""

from collections.abc import Callable

from moontable.hal.devices import RootHelperError
from moontable.hal.system.root_protocol import Refusal
from moontable.jobs import Job
from moontable.stage.geometry import Box, Point
from moontable.text.messages import Message
from moontable.ui.context import SceneContext
from moontable.ui.forms.page import GREEN_INK, STATUS, Page, icon
from moontable.ui.layout import Action, Layout

READING_SECONDS = 6.0
POLL_SECONDS = 0.25
RESTART_SECONDS = 120.0


class RestartingPage(Page):
    """Gives time to read, and then the order. It is left only if no restart comes of that."""

    name = "restarting"
    stays_awake = True

    def __init__(
        self,
        context: SceneContext,
        line: Message,
        order: Action,
        failed: Callable[[Refusal | None], object],
        may_pull: bool = False,
    ) -> None:
        super().__init__(context, lambda: failed(None))
        self.job: Job[object] | None = None
        self._line, self._order, self._failed, self._may_pull = line, order, failed, may_pull
        self._due = context.now + READING_SECONDS
        self._ordering_until = context.now

    def arrange(self, layout: Layout) -> None:
        self.sheet(layout, Message("Back in a moment"))
        icon(layout, "moon", "bedtime/yawn", Point(960, 410), 0.8)
        self.write(layout, self._line, Box(140, 630, 1780, 760), 40)
        if self._may_pull:
            self.write(layout, Message("You can take the stick out."), STATUS, 38, ink=GREEN_INK)

    def next_deadline(self) -> float:
        return self._due

    def advance(self) -> None:
        self._due = self.now + POLL_SECONDS
        if self.job is None or self.job.running:
            self.job, self._ordering_until = self.job or Job(lambda _: self._order()), self.now
            return
        try:
            self.job.result()
        except RootHelperError as error:
            if error.refusal:  # no answer is no failure yet: the restart may have cut it off
                self._failed(error.refusal)
                return
        if self.now > self._ordering_until + RESTART_SECONDS:
            self.leave()
