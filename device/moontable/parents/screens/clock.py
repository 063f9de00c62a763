"""Sets the time of day, for a table that has no way to know it."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from moontable.parents.screens.page import BACK, CONFIRM_COLOUR, Page, footer
from moontable.speech.messages import Message
from moontable.stage.geometry import Box, Point
from moontable.ui.context import SceneContext
from moontable.ui.layout import Action, Layout

MINUTES_A_DAY = 24 * 60


class ClockScene(Page):
    name = "clock"

    def __init__(
        self, context: SceneContext, guess: datetime, set_clock: Callable[[datetime], bool], leave: Action
    ) -> None:
        super().__init__(context, leave)
        self._guess, self._set_clock = guess, set_clock
        self._minute = guess.hour * 60 + guess.minute
        self._title = Message("What time is it?")

    def arrange(self, layout: Layout) -> None:
        self.sheet(layout, self._title)
        digits = f"{self._minute // 60:02}", str(self._minute % 60 // 10), str(self._minute % 10)
        self.write(layout, ":", Box.around(Point(860, 510), 80, 220), 130)
        for x, text, step in zip((720, 1000, 1180), digits, (60, 10, 1), strict=True):
            self.write(layout, text, Box.around(Point(x, 520), 220, 220), 130)
            for sign, way in (("+", 1), ("–", -1)):
                box = Box.around(Point(x, 520 - 200 * way), 160, 140)
                self.button(layout, (step, sign), sign, box, partial(self._turn, step * way))
        self.button(layout, "back", BACK, footer(0, 2), self.leave)
        self.button(layout, "ok", Message("Set the clock"), footer(1, 2), self._set, CONFIRM_COLOUR)

    def _turn(self, minutes: int) -> None:
        self._minute = (self._minute + minutes) % MINUTES_A_DAY

    def _set(self) -> None:
        hour, minute = divmod(self._minute, 60)
        if self._set_clock(self._guess.replace(hour=hour, minute=minute, second=0)):
            self.leave()
        else:
            self._title = Message("This computer won't let the table set its clock.")
