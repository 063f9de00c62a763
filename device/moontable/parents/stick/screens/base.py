"""The base of the stick's pages."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple, Protocol

from moontable.parents.screens.page import BACK, BUTTON_COLOUR, Page, footer
from moontable.speech.messages import Message
from moontable.stage.frame import Label
from moontable.stage.geometry import Box, Point
from moontable.stage.seats import Colour
from moontable.stage.tween import AT_ONCE
from moontable.ui.layout import Action, Layout

PANEL_COLOUR = (38, 47, 108)
MISTAKE_COLOUR = (96, 56, 44)
INK = (255, 246, 224)
FAINT_INK = (176, 184, 230)
GOLD_INK = (255, 209, 92)
GREEN_INK = (140, 226, 170)


class Words(Protocol):
    """A `Message`, or a settings file's `Problem`."""

    def text(self, language: str = "en") -> str: ...


class Choice(NamedTuple):
    """A button at the foot of a page. With no action it is dim, and keeps the others in their places."""

    key: str
    words: Words | str
    action: Action | None
    fill: Colour = BUTTON_COLOUR


class StickPage(Page):
    """A page with panels, pictures and coloured words."""

    def art_to_preload(self) -> Iterable[str]:
        return ("stick/",)

    def note(
        self,
        layout: Layout,
        words: Words | str,
        box: Box,
        size: int = 36,
        ink: Colour = INK,
        centred: bool = True,
    ) -> None:
        layout.labels.append(Label(self._spelt(words), box, size, ink, centred=centred))

    def panel(self, layout: Layout, box: Box, fill: Colour = PANEL_COLOUR) -> None:
        layout.labels.append(Label("", box, fill=fill, behind=True))

    def picture(
        self, layout: Layout, key: Hashable, art: str, at: Point, scale: float = 1, alpha: float = 1
    ) -> None:
        """Words don't glide from page to page, so neither may the pictures among them."""
        layout.put((self.name, key), art, at, scale, alpha=alpha, motion=AT_ONCE)

    def foot(self, layout: Layout, *more: Choice | None) -> None:
        """Back, and then those of these that there are."""
        choices = [Choice("back", BACK, self.leave), *filter(None, more)]
        for index, (key, words, action, fill) in enumerate(choices):
            text, box = self._spelt(words), footer(index, len(choices))
            if action:
                self.button(layout, key, text, box, action, fill)
            else:
                layout.labels.append(Label(text, box, 38, FAINT_INK, PANEL_COLOUR))

    def _spelt(self, words: Words | str) -> str:
        return words if isinstance(words, str) else words.text(self.context.settings.table.language)


class PagedPage(StickPage):
    """One whose list may take several pages."""

    page = 0

    def next_choice(self, pages: int) -> Choice | None:
        def turn() -> None:
            self.page = (self.page + 1) % pages

        words = Message("Page {page} of {pages}: next", {"page": self.page + 1, "pages": pages})
        return Choice("next", words, turn) if pages > 1 else None
