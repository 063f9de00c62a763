"""The two menus: save or load, and then what to load."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from moontable.parents.usb.base import StickPage
from moontable.stage.geometry import Box, Point
from moontable.text.messages import Message
from moontable.ui.context import SceneContext
from moontable.ui.forms.page import (
    BUTTON_COLOUR,
    GOLD_INK,
    GREEN_INK,
    INK,
    INSET_COLOUR,
    SOFT_INK,
    STATUS,
    FootButton,
    icon,
    plate,
)
from moontable.ui.layout import Action, Layout

LOOK_SECONDS = 0.5
TOP, BOTTOM, GAP = 205, 750, 30


class MenuItem(NamedTuple):
    """One thing to do. Its key names its picture too, and it is dim if it has no action."""

    key: str
    title: Message
    detail: Message
    action: Action | None


class MenuPage(StickPage):
    def put_items(self, layout: Layout, items: Sequence[MenuItem]) -> None:
        width = (1640 + GAP) / len(items)
        for index, (key, title, detail, action) in enumerate(items):
            box = Box(140 + width * index, TOP, 140 + width * (index + 1) - GAP, BOTTOM)
            left, right, ink = box.left + 16, box.right - 16, INK if action else SOFT_INK
            plate(layout, box, BUTTON_COLOUR if action else INSET_COLOUR)
            icon(layout, key, f"stick/{key}", Point(box.centre.x, 352), alpha=1 if action else 0.4)
            self.write(layout, title, Box(left, 490, right, 570), {4: 42, 5: 34}.get(len(items), 50), ink=ink)
            self.write(layout, detail, Box(left, 570, right, BOTTOM - 16), 34, ink=ink)
            if action:
                self.touchable(layout, key, box, action)


class SaveOrLoadPage(MenuPage):
    """Save or load. It watches for a stick to be plugged in."""

    name = "stick"

    def __init__(
        self,
        context: SceneContext,
        present: Callable[[], bool],
        save: Action,
        load: Action,
        usual_voice: Action | None,
        leave: Action,
        loads: Message,
        good_news: Message | None,
    ) -> None:
        super().__init__(context, leave)
        self._present, self._save, self._load = present, save, load
        self._usual_voice, self._asked = usual_voice, False
        self._loads, self._good_news = loads, good_news

    def arrange(self, layout: Layout) -> None:
        self.sheet(layout, Message("USB stick"))
        saves = Message(
            "The settings, the sentences to record, a backup, your own moons to print, and a report"
        )
        self.put_items(
            layout,
            [
                MenuItem("save", Message("Save to the stick"), saves, self._save),
                MenuItem("load", Message("Load from the stick"), self._loads, self._load),
            ],
        )
        if self._present():
            self.write(
                layout, self._good_news or Message("A stick is plugged in."), STATUS, 38, ink=GREEN_INK
            )
        else:
            self.write(layout, Message("Plug in a USB stick."), STATUS, 38, ink=GOLD_INK)
        layout.expire_at(self.now + LOOK_SECONDS)
        words = (
            Message("Touch again to stop using your recordings")
            if self._asked
            else Message("Use the usual voice")
        )
        action = self._usual_voice if self._asked else self._ask
        self.foot(layout, FootButton("usual-voice", words, action) if self._usual_voice else None)

    def _ask(self) -> None:
        self._asked = True


class FoundPage(MenuPage):
    """What the stick holds for the table."""

    name = "stick-found"

    def __init__(self, context: SceneContext, items: Sequence[MenuItem], leave: Action) -> None:
        super().__init__(context, leave)
        self._items = items

    def arrange(self, layout: Layout) -> None:
        self.sheet(layout, Message("What shall the table load?"))
        self.put_items(layout, self._items)
        self.foot(layout)
