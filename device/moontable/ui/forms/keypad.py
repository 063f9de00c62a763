"""A page that takes digits."""

from abc import abstractmethod
from functools import partial

from moontable.stage.geometry import Box, Point
from moontable.text.messages import Message
from moontable.ui.context import SceneContext
from moontable.ui.forms.page import CONFIRM_COLOUR, OK, Page
from moontable.ui.layout import Action, Layout

MOST_DIGITS = 8


class Keypad(Page):
    timeout_seconds = 30.0

    def __init__(self, context: SceneContext, leave: Action) -> None:
        super().__init__(context, leave)
        self.typed = ""

    @abstractmethod
    def entered(self, digits: str) -> None: ...

    @abstractmethod
    def arrange_exits(self, layout: Layout) -> None: ...

    def arrange_keypad(
        self, layout: Layout, title: Message, question: Message | str, keys: bool = True
    ) -> None:
        self.sheet(layout, title)
        self.write(layout, question, Box(150, 230, 1000, 600), 48)
        self.write(layout, "• " * len(self.typed), Box(150, 620, 1000, 780), 90)
        self.arrange_exits(layout)
        if not keys:
            return
        for index, digit in enumerate("123456789"):
            self.button(layout, ("key", digit), digit, _key(*divmod(index, 3)), partial(self._type, digit))
        self.button(layout, "clear", Message("Clear"), _key(3, 0), self._clear)
        self.button(layout, ("key", "0"), "0", _key(3, 1), partial(self._type, "0"))
        self.button(layout, "ok", OK, _key(3, 2), self._enter, CONFIRM_COLOUR)

    def _type(self, digit: str) -> None:
        self.typed = (self.typed + digit)[:MOST_DIGITS]

    def _clear(self) -> None:
        self.typed = ""

    def _enter(self) -> None:
        digits, self.typed = self.typed, ""
        if digits:
            self.entered(digits)


def _key(row: int, column: int) -> Box:
    return Box.around(Point(1170 + 240 * column, 317 + 196 * row), 220, 174)
