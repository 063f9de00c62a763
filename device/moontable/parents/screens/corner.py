"""The parents' corner."""

from datetime import datetime
from functools import partial
from typing import Protocol

from moontable.parents.screens.dials import DIALS, Dial
from moontable.parents.screens.page import CONFIRM_COLOUR, Page, footer
from moontable.speech.messages import Message
from moontable.stage.geometry import Box
from moontable.ui.context import SceneContext
from moontable.ui.layout import Action, Layout

WARNING_COLOUR = (150, 84, 20)


class CornerActions(Protocol):
    """What the corner can do to the rest of the table."""

    def change(self, dial: Dial, value: object) -> None: ...

    def time_of_day(self) -> datetime | None: ...

    def ten_more_minutes(self) -> int:
        """Returns the extra minutes now in hand."""

    def switch_off(self) -> bool: ...

    def show_clock(self) -> None: ...

    def show_notices(self) -> None: ...

    def show_stick(self) -> None: ...

    def show_selftest(self) -> None: ...


class CornerScene(Page):
    """The page behind the gate: its dials, and the way to the other pages."""

    name = "corner"

    def __init__(self, context: SceneContext, actions: CornerActions, leave: Action) -> None:
        super().__init__(context, leave)
        self._actions = actions
        self._title = Message("Parents' corner")
        self._switching_off = False

    def arrange(self, layout: Layout) -> None:
        actions, notices = self._actions, len(self.context.notices)
        self.sheet(layout, self._title)
        for index, dial in enumerate(DIALS):
            row = _row(*divmod(index, 3))
            self.write(layout, dial.title, row._replace(right=row.left + 290), centred=False)
            self.write(
                layout,
                dial.spell(dial.value(self.context.settings)),
                row._replace(left=row.left + 420, right=row.right - 124),
            )
            for sign, way, left in (("–", -1, row.left + 296), ("+", 1, row.right - 124)):
                box = row._replace(left=left, right=left + 124)
                self.button(layout, (dial.key, sign), sign, box, partial(self._turn, dial, way))
        if now := actions.time_of_day():
            self.button(
                layout,
                "clock",
                Message("Clock: {time}", {"time": f"{now:%H:%M}"}),
                _row(0, 3),
                actions.show_clock,
            )
            layout.expire_at(self.now + 60 - now.second)
        else:
            self.button(
                layout, "clock", Message("Set the clock"), _row(0, 3), actions.show_clock, WARNING_COLOUR
            )
        self.button(layout, "more", Message("Ten more minutes"), _row(1, 3), self._more)
        problems = Message("Problems: {count}", {"count": notices})
        self.button(
            layout, "problems", problems, footer(0, 5), actions.show_notices, *[WARNING_COLOUR][:notices]
        )
        self.button(layout, "selftest", Message("Self-test"), footer(1, 5), actions.show_selftest)
        self.button(layout, "stick", Message("USB stick"), footer(2, 5), actions.show_stick)
        off = Message("Touch again to switch off") if self._switching_off else Message("Switch off")
        self.button(layout, "off", off, footer(3, 5), self._switch_off)
        self.button(layout, "done", Message("Done"), footer(4, 5), self.leave, CONFIRM_COLOUR)

    def _turn(self, dial: Dial, way: int) -> None:
        self._switching_off = False
        self._actions.change(dial, dial.turned(self.context.settings, way))

    def _more(self) -> None:
        minutes = self._actions.ten_more_minutes()
        self._title = Message("Extra play time: {minutes} min", {"minutes": minutes})

    def _switch_off(self) -> None:
        if self._switching_off:
            switched = self._actions.switch_off()
            self._title = (
                Message("Switching off") if switched else Message("It is safe to switch off at the wall.")
            )
        self._switching_off = not self._switching_off


def _row(column: int, row: int) -> Box:
    left, top = 140 + 850 * column, 220 + 156 * row
    return Box(left, top, left + 790, top + 124)
