"""A page of words and buttons, facing the near long side."""

from collections.abc import Hashable

from moontable.speech.messages import Message
from moontable.stage.frame import Label
from moontable.stage.geometry import Box
from moontable.stage.seats import Colour
from moontable.ui.context import SceneContext
from moontable.ui.layout import PLATE_COLOUR, Action, Layout, Target
from moontable.ui.scene import Scene

BUTTON_COLOUR = (68, 82, 164)
CONFIRM_COLOUR = (18, 116, 88)
PRESSED_COLOUR = (126, 140, 214)
PRESSED_SECONDS = 0.15
SHEET = Box(90, 60, 1830, 1020)
TITLE = Box(140, 85, 1780, 195)
BACK = Message("Back")


class Page(Scene):
    """The base of every screen for parents. It closes by itself when it goes unused."""

    # A parent who is called away must not leave the corner open.
    timeout_seconds = 90.0

    def __init__(self, context: SceneContext, leave: Action) -> None:
        super().__init__(context)
        self.leave = leave
        self.used_at = context.now
        self._pressed: Hashable = None

    def sheet(self, layout: Layout, title: Message) -> None:
        layout.labels.append(Label("", SHEET, fill=PLATE_COLOUR, behind=True))
        self.write(layout, title, TITLE, 52)

    def write(
        self, layout: Layout, words: Message | str, box: Box, size: int = 40, centred: bool = True
    ) -> None:
        layout.labels.append(Label(self._text(words), box, size, centred=centred))

    def button(
        self,
        layout: Layout,
        key: Hashable,
        words: Message | str,
        box: Box,
        action: Action,
        fill: Colour = BUTTON_COLOUR,
    ) -> None:
        def pressed() -> None:
            self._pressed, self.used_at = key, self.now
            action()

        if key == self._pressed and layout.now < self.used_at + PRESSED_SECONDS:
            layout.expire_at(self.used_at + PRESSED_SECONDS)
            fill = PRESSED_COLOUR
        text = self._text(words)
        layout.labels.append(Label(text, box, 64 if len(text) == 1 else 38, fill=fill))
        layout.targets[key] = Target(key, box, pressed)

    def _text(self, words: Message | str) -> str:
        return words if isinstance(words, str) else self.context.text(words)

    def next_deadline(self) -> float:
        return self.used_at + self.timeout_seconds

    def advance(self) -> None:
        self.leave()


def footer(index: int, count: int) -> Box:
    """One of the buttons along the foot of the sheet."""
    width = min(520, 1660 / count)
    left = 960 + width * (index - count / 2)
    return Box(left + 10, 866, left + width - 10, 992)
