"""The corner's pages for the children's own sandmen: all of them, and each one."""

from collections.abc import Sequence
from functools import partial

from moontable.games.registry import GAMES
from moontable.parents.corner.base import CONTENT, NEXT, Corner, CornerPage, Tab
from moontable.parents.corner.deeds import GAP, DeedsPage
from moontable.parents.corner.settings_page import Link, row_at
from moontable.session.children import Child
from moontable.session.lobby import Lobby
from moontable.stage.geometry import Box, Point
from moontable.text.messages import Message
from moontable.ui.context import SceneContext
from moontable.ui.forms.page import BACK, DIM_INK, INK, icon, plate
from moontable.ui.layout import Layout
from moontable.ui.seating import figure_name, usual_seat

HOW_TO_MAKE = Message(
    "None yet. A child sits down, picks a game, touches the sliders, and then the sandman with a plus."
)
GAMES_A_ROW = 6
WAY_BACK = NEXT  # which leaves the foot's left to the note
PORTRAIT = CONTENT._replace(right=CONTENT.left + 360, bottom=row_at(2).bottom)
RECORD = PORTRAIT._replace(left=PORTRAIT.right + GAP, right=CONTENT.right)


def sandmen_link(corner: Corner, lobby: Lobby) -> Link:
    return Link(
        "sandmen",
        Message("Sandmen"),
        Message("The children's own, and what each has played."),
        Message("Show them"),
        partial(corner.open_tab, SandmenPage, lobby),
    )


def put_portrait(layout: Layout, key: object, lobby: Lobby, sandman: Child, at: Point, scale: float) -> None:
    seat = usual_seat(lobby.sandmen.seat_of(sandman))
    icon(layout, key, f"{figure_name('sandman', seat, sandman.outfit)}-wait", at, scale)


class SandmenPage(CornerPage):
    """They stand in the order in which they were made, and are never ranked."""

    def __init__(self, context: SceneContext, corner: Corner, lobby: Lobby) -> None:
        super().__init__(context, corner, Tab.RULES)
        self._lobby = lobby

    def arrange_content(self, layout: Layout) -> None:
        made = self._lobby.sandmen.made
        columns, rows = (4, 2) if len(made) <= 8 else (6, 4)
        width, height = (CONTENT.width + GAP) / columns, (CONTENT.height + GAP) / rows
        for place, sandman in enumerate(made):
            left, top = CONTENT.left + width * (place % columns), CONTENT.top + height * (place // columns)
            inset, key = Box(left, top, left + width - GAP, top + height - GAP), ("sandman", place)
            plate(layout, inset)
            put_portrait(
                layout, key, self._lobby, sandman, inset.centre.moved(8, 6), min(width, height) / 330
            )
            if sandman.little:
                icon(layout, ("little", place), "icon/little", Point(inset.right - 32, inset.top + 32), 0.4)
            self.touchable(
                layout, key, inset, partial(self.corner.open_tab, SandmanPage, self._lobby, sandman)
            )
        if not made:
            icon(layout, "new", "outfit/new-1", CONTENT.centre.moved(0, -130), 1.25)
            self.write(layout, HOW_TO_MAKE, Box.around(CONTENT.centre.moved(0, 100), 1100, 200))
        self.button(layout, "back", BACK, WAY_BACK, partial(self.corner.show, Tab.RULES))


class SandmanPage(DeedsPage):
    """What one has played, and what a parent may do about him. It never says how well he plays."""

    def __init__(self, context: SceneContext, corner: Corner, lobby: Lobby, sandman: Child) -> None:
        super().__init__(context, corner, Tab.RULES)
        self._lobby, self._sandman = lobby, sandman
        self._back = partial(corner.open_tab, SandmenPage, lobby)

    def art_to_preload(self) -> Sequence[str]:
        return (*super().art_to_preload(), "tile/")

    def arrange_content(self, layout: Layout) -> None:
        plate(layout, PORTRAIT)
        put_portrait(layout, "portrait", self._lobby, self._sandman, PORTRAIT.centre.moved(14, 10), 1.15)
        self._put_record(layout)
        self._put_little(layout, row_at(3))
        about = Message("He forgets his games and how his child plays. He keeps his moons.")
        self.put_deed(layout, row_at(4), "afresh", Message("Start him afresh"), about, self._start_afresh)
        about = Message("He goes for good. His moons stay in the sky.")
        self.put_deed(layout, row_at(5), "remove", Message("Remove him"), about, self._remove)
        self.button(layout, "back", BACK, WAY_BACK, self._back)

    def _put_record(self, layout: Layout) -> None:
        plate(layout, RECORD)
        heading = RECORD._replace(left=RECORD.left + 14, top=RECORD.top + 8, bottom=RECORD.top + 64)
        self.write(layout, Message("Games finished"), heading, 37, centred=False)
        for place, (game, spec) in enumerate(GAMES.items()):
            row, column = divmod(place, GAMES_A_ROW)
            at = Point(
                RECORD.left + RECORD.width * (column + 0.5) / GAMES_A_ROW, heading.bottom + 54 + 150 * row
            )
            count = self._sandman.finished(game)
            icon(layout, spec.tile, spec.tile, at, 0.29, 1.0 if count else 0.4)
            self.write(
                layout, str(count), Box.around(at.moved(0, 78), 150, 48), 36, ink=INK if count else DIM_INK
            )

    def _put_little(self, layout: Layout, row: Box) -> None:
        little = self._sandman.little
        switch = Box(row.right - 146, row.top + 6, row.right - 6, row.bottom - 6)
        plate(layout, row)
        words = Message("A little one: he gets full help, at any seat")
        self.write(layout, words, row._replace(left=row.left + 14, right=switch.left), 37, centred=False)
        icon(layout, "little", f"corner/switch-{'on' if little else 'off'}", switch.centre, 0.9)
        self.touchable(
            layout, "little", switch, partial(self._lobby.sandmen.set_little, self._sandman, not little)
        )

    def _start_afresh(self) -> None:
        self._lobby.sandmen.start_afresh(self._sandman)
        self.ask(None, None)

    def _remove(self) -> None:
        self._lobby.sandmen.remove(self._sandman)
        self._back()
