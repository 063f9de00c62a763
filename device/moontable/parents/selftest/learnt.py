"""Shows the wiring that the self-test has learnt."""

from moontable.parents.selftest.page import Report
from moontable.stage.geometry import Box
from moontable.ui.context import SceneContext
from moontable.ui.forms.page import CONFIRM_COLOUR, GOLD_INK, OK, Page, footer
from moontable.ui.layout import Action, Layout

ROWS, ROW_HEIGHT = 7, 90


class LearntPage(Page):
    name = "learnt"

    def __init__(self, context: SceneContext, report: Report, leave: Action) -> None:
        super().__init__(context, leave)
        self._report = report

    def arrange(self, layout: Layout) -> None:
        lines = self._report.learnt
        self.sheet(layout, self._report.about_learnt)
        lefts, width = ((150, 970), 800) if len(lines) > ROWS else ((400,), 1300)
        for index, line in enumerate(lines):
            left, top = lefts[index // ROWS], 215 + ROW_HEIGHT * (index % ROWS)
            box = Box(left, top, left + width, top + ROW_HEIGHT)
            self.write(layout, line, box, 36, centred=False, ink=GOLD_INK)
        self.button(layout, "ok", OK, footer(0, 1), self.leave, CONFIRM_COLOUR)
