"""Pages that choose the language and the time zone. Each is also a step in setting the table up."""

from collections.abc import Callable
from functools import partial

from moontable.settings.kinds.zones import city_of, places
from moontable.settings.render import AUTOMATIC
from moontable.stage.geometry import Box, Point
from moontable.text.messages import LANGUAGES, Message
from moontable.ui.context import SceneContext
from moontable.ui.forms.chooser import Chooser
from moontable.ui.forms.page import (
    BUTTON_COLOUR,
    CONFIRM_COLOUR,
    footer,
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
        self.pager.index = self._zones.index(zone) // (COLUMNS * ROWS) if zone in self._zones else 0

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
        for index, zone in enumerate(self.pager.page_of(self._zones, COLUMNS * ROWS)):
            box, words = _cell(index % COLUMNS, 348 + 126 * (index // COLUMNS)), city_of(zone)
            chosen = zone == self.context.settings.time.zone
            self.put_choice(
                layout, zone, AUTOMATIC if zone == "auto" else words, box, chosen, partial(self.choose, zone)
            )
        self.put_exits(layout, 4)
        if self.pager.count > 1:
            self.button(layout, "previous", "‹", footer(1, 4), partial(self.pager.turn, -1))
            self.button(layout, "next", "›", footer(2, 4), self.pager.turn)

    def _go_to(self, region: str) -> None:
        self._region, self.pager.index = region, 0


def _region(zone: str) -> str:
    return region if (region := zone.partition("/")[0]) in REGIONS else ""


def _cell(column: int, top: float) -> Box:
    left = 126 + 280 * column
    return Box(left, top, left + 268, top + 114)
