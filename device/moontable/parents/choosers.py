"""Pages that choose the language and the time zone. Each is also a step in setting the table up."""

from collections.abc import Callable
from functools import partial

from moontable.settings.kinds.zones import city_of, places
from moontable.settings.render import AUTOMATIC
from moontable.stage.geometry import Box, Point
from moontable.text.messages import LANGUAGES, Message
from moontable.ui.context import SceneContext
from moontable.ui.forms.page import (
    BUTTON_COLOUR,
    CONFIRM_COLOUR,
    INSET_COLOUR,
    LATER,
    OK,
    Page,
    footer,
    icon,
)
from moontable.ui.layout import Action, Layout

# The speaker takes up a new language at the table's next step.
SPEAKS_AFTER_SECONDS = 0.2
REGIONS = {
    "Europe": Message("Europe"),
    "America": Message("America"),
    "Africa": Message("Africa"),
    "Asia": Message("Asia"),
    "Australia": Message("Australia"),
    "": Message("Elsewhere"),
}
COLUMNS, ROWS = 6, 4


class Chooser(Page):
    """A choice applies as it is touched. With `later`, it is a step that a parent can put off."""

    def __init__(
        self, context: SceneContext, choose: Callable[[str], None], done: Action, later: Action | None = None
    ) -> None:
        super().__init__(context, later or done)
        self.choose, self._done, self._later = choose, done, later

    def put_exits(self, layout: Layout, buttons: int) -> None:
        if self._later:
            self.button(layout, "later", LATER, footer(0, buttons), self._later)
        self.button(layout, "ok", OK, footer(buttons - 1, buttons), self._done, CONFIRM_COLOUR)

    def put_choice(
        self, layout: Layout, value: str, words: Message | str, box: Box, chosen: bool, action: Action
    ) -> None:
        self.button(layout, ("choose", value), words, box, action, BUTTON_COLOUR if chosen else INSET_COLOUR)
        if chosen:
            icon(layout, "ticked", "corner/ticked", Point(box.right - 14, box.top + 14), 0.7)


class LanguagePage(Chooser):
    """Each language goes by its own name, and the voice says hello in it."""

    name = "language"

    def arrange(self, layout: Layout) -> None:
        self.sheet(layout, Message("Language"))
        for index, (code, name) in enumerate(LANGUAGES.items()):
            row, column = divmod(index, 4)
            in_row = min(4, len(LANGUAGES) - 4 * row)
            box = Box.around(Point(960 + 410 * (column - (in_row - 1) / 2), 400 + 230 * row), 380, 200)
            chosen = code == self.context.settings.table.language
            self.put_choice(layout, code, name, box, chosen, partial(self._speak, code))
        self.put_exits(layout, 2 if self._later else 1)

    def _speak(self, code: str) -> None:
        self.choose(code)
        self.effects.say("language", SPEAKS_AFTER_SECONDS)


class ZonePage(Chooser):
    """Cities by the part of the world. Their names are the system's, and are English."""

    name = "zone"

    def __init__(
        self, context: SceneContext, choose: Callable[[str], None], done: Action, later: Action | None = None
    ) -> None:
        super().__init__(context, choose, done, later)
        zone = context.settings.time.zone
        self._region = "Europe" if zone == "auto" else _region(zone)
        self._page = self._zones.index(zone) // (COLUMNS * ROWS) if zone in self._zones else 0

    @property
    def _zones(self) -> list[str]:
        return ["auto", *sorted((zone for zone in places() if _region(zone) == self._region), key=city_of)]

    def arrange(self, layout: Layout) -> None:
        self.sheet(layout, Message("Which city has your time?"))
        for column, (region, name) in enumerate(REGIONS.items()):
            colour = CONFIRM_COLOUR if region == self._region else BUTTON_COLOUR
            self.button(
                layout, ("region", region), name, _cell(column, 200), partial(self._go_to, region), colour
            )
        zones, most = self._zones, COLUMNS * ROWS
        for index, zone in enumerate(zones[self._page * most :][:most]):
            box, words = _cell(index % COLUMNS, 348 + 126 * (index // COLUMNS)), city_of(zone)
            chosen = zone == self.context.settings.time.zone
            self.put_choice(
                layout, zone, AUTOMATIC if zone == "auto" else words, box, chosen, partial(self.choose, zone)
            )
        self.put_exits(layout, 4)
        pages = -(-len(zones) // most)
        for key, sign, way, place in (("previous", "‹", -1, 1), ("next", "›", 1, 2)) if pages > 1 else ():
            self.button(layout, key, sign, footer(place, 4), partial(self._turn, (self._page + way) % pages))

    def _go_to(self, region: str) -> None:
        self._region, self._page = region, 0

    def _turn(self, page: int) -> None:
        self._page = page


def _region(zone: str) -> str:
    return region if (region := zone.partition("/")[0]) in REGIONS else ""


def _cell(column: int, top: float) -> Box:
    left = 126 + 280 * column
    return Box(left, top, left + 268, top + 114)
