"""Says how it went."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from moontable.parents.usb.base import GREEN_INK, STATUS, FootButton, StickPage
from moontable.stage.geometry import Box, Point
from moontable.text.messages import Message
from moontable.ui.context import SceneContext
from moontable.ui.forms.page import CONFIRM_COLOUR, icon, plate
from moontable.ui.layout import Action, Layout

LINES_PER_PAGE = 3
MIDDLE, LINE_HEIGHT = 478, 182


class Outcome(NamedTuple):
    title: Message
    lines: Sequence[Message]
    good: bool = True


class OutcomeScene(StickPage):
    name = "stick-outcome"
    stays_awake = True  # the work may have outlasted the wait for sleep

    def __init__(
        self, context: SceneContext, outcome: Outcome, may_pull: bool, done: Action, leave: Action
    ) -> None:
        super().__init__(context, leave)
        self.outcome, self._may_pull, self._done = outcome, may_pull, done

    def arrange(self, layout: Layout) -> None:
        title, lines, good = self.outcome
        self.sheet(layout, title)
        icon(layout, "stick", "stick/done" if good else "stick/trouble", Point(385, MIDDLE), 1.3)
        shown = lines[self.page * LINES_PER_PAGE :][:LINES_PER_PAGE]
        for row, line in enumerate(shown):
            top = MIDDLE + LINE_HEIGHT * (row - len(shown) / 2)
            plate(layout, Box(640, top + 8, 1780, top + LINE_HEIGHT - 8))
            self.write(layout, line, Box(660, top + 12, 1760, top + LINE_HEIGHT - 12), 36, centred=False)
        if self._may_pull:
            self.write(layout, Message("You can take the stick out."), STATUS, 38, ink=GREEN_INK)
        pages = math.ceil(len(lines) / LINES_PER_PAGE)
        self.foot(
            layout, self.next_button(pages), FootButton("done", Message("Done"), self._done, CONFIRM_COLOUR)
        )
