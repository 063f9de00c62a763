"""Shows what a stick's `moontable.txt` would change, and its mistakes."""

from collections.abc import Sequence

from moontable.parents.screens.page import CONFIRM_COLOUR, GOLD_INK, SOFT_INK, icon, plate
from moontable.parents.stick.screens.base import MISTAKE_COLOUR, FootButton, StickPage
from moontable.settings import Problem
from moontable.settings.display import shown
from moontable.settings.preview import Change
from moontable.settings.schema import FIXED_SECTIONS, SEAT_SECTIONS, Setting
from moontable.speech.messages import Message
from moontable.stage.geometry import Box, Point
from moontable.ui.context import SceneContext
from moontable.ui.layout import Action, Layout

TOP, ROW_HEIGHT, ROWS = 205, 106, 6
MISTAKE_ROWS = 2

Mistake = Message | Problem


class ChangesScene(StickPage):
    name = "stick-changes"

    def __init__(
        self,
        context: SceneContext,
        changes: Sequence[Change],
        mistakes: Sequence[Mistake],
        apply: Action,
        leave: Action,
    ) -> None:
        super().__init__(context, leave)
        self._title = summary(len(changes), len(mistakes))
        self._apply = (
            FootButton("apply", Message("Apply the changes"), apply, CONFIRM_COLOUR) if changes else None
        )
        self._pages: list[list[Change | Mistake]] = [[]]
        entries: list[Change | Mistake] = [*changes, *mistakes]
        for entry in entries:
            if sum(map(_rows, self._pages[-1])) + _rows(entry) > ROWS:
                self._pages.append([])
            self._pages[-1].append(entry)

    def arrange(self, layout: Layout) -> None:
        self.sheet(layout, self._title)
        top = TOP
        for entry in self._pages[self.page]:
            box = Box(140, top, 1780, top + ROW_HEIGHT * _rows(entry) - 10)
            if isinstance(entry, Change):
                setting, old, new = entry
                plate(layout, box)
                self.write(layout, self._label(setting), box._replace(left=160, right=700), 36, centred=False)
                self.write(layout, shown(setting, old), box._replace(left=700, right=1200), 36, ink=SOFT_INK)
                icon(layout, top, "stick/arrow", Point(1236, box.centre.y))
                self.write(layout, shown(setting, new), box._replace(left=1272, right=1772), 36, ink=GOLD_INK)
            else:
                plate(layout, box, MISTAKE_COLOUR)
                icon(layout, top, "icon/warning", Point(215, box.centre.y), 0.65)
                words = entry.text(self.context.settings.table.language)
                self.write(layout, words, box._replace(left=280, right=1765), 34, centred=False)
            top += ROW_HEIGHT * _rows(entry)
        self.foot(layout, self.next_button(len(self._pages)), self._apply)

    def _label(self, setting: Setting) -> str:
        """Seats and games share labels, so theirs have the heading that the file gives them."""
        if setting.label is None:
            return str(setting)
        is_shared = setting.section in SEAT_SECTIONS or setting.section not in FIXED_SECTIONS
        return f"[{setting.section}] " * is_shared + self.text(setting.label)


def summary(changes: int, mistakes: int) -> Message:
    return Message("Changes: {changes}. Mistakes: {mistakes}.", {"changes": changes, "mistakes": mistakes})


def _rows(entry: Change | Mistake) -> int:
    return 1 if isinstance(entry, Change) else MISTAKE_ROWS
