"""The quiet gear that leads to the parents' gate, and the sign that says something is wrong."""

import math
from typing import NamedTuple

from moontable.stage.frame import Label
from moontable.stage.geometry import CENTRE, FINGERTIP, Box, Point
from moontable.text.messages import Message
from moontable.ui.context import SceneContext
from moontable.ui.layout import PLATE_COLOUR, Action, Layout, Target

GEAR = Point(1774, 934)
SIGN = Point(146, 934)
GEAR_HOLD_SECONDS = 3.0
NOTICE_SECONDS = 12.0
# A toddler's touch can linger for three seconds, and would stop everybody's game.
GAME_GEAR_HOLD_SECONDS = 4.0
INVITATION = Box(1476, 980, 1914, 1076)  # under the gear, where nobody stands
NOTICE = Box(240, 636, 1680, 846)  # within the ring of the sandmen


class Room(NamedTuple):
    """Where the middle of a screen may be, and how large."""

    centre: Point
    scale: float

    def place(self, point: Point) -> Point:
        return self.centre.moved((point.x - CENTRE.x) * self.scale, (point.y - CENTRE.y) * self.scale)


WHOLE_ROOM, ABOVE_THE_NOTICE = Room(CENTRE, 1.0), Room(Point(CENTRE.x, 404), 0.52)


class ParentIcons:
    """The part of the home and bedtime screens that is for parents."""

    def __init__(self, context: SceneContext, open_gate: Action) -> None:
        self._context, self._open_gate = context, open_gate
        self._notice_until = -math.inf

    @property
    def room(self) -> Room:
        """The middle makes way for a notice, so that it covers nothing."""
        showing = self._context.notices and self._context.now < self._notice_until
        return ABOVE_THE_NOTICE if showing else WHOLE_ROOM

    def arrange(self, layout: Layout) -> None:
        layout.put("gear", "icon/gear", GEAR, 0.5, alpha=0.6)
        layout.target("gear", GEAR, 0, self._open_gate, GEAR_HOLD_SECONDS)
        if self._context.notices:
            layout.put("sign", "icon/warning", SIGN, 0.5)
            layout.target("sign", SIGN, 0, self._toggle_notice)
            if layout.now < self._notice_until:
                layout.expire_at(self._notice_until)
                layout.labels.append(
                    Label(self._context.text(self._context.notices[0]), NOTICE, 36, fill=PLATE_COLOUR)
                )

    def _toggle_notice(self) -> None:
        now = self._context.now
        self._notice_until = now if now < self._notice_until else now + NOTICE_SECONDS


def put_gear_in_game(layout: Layout, at: Point, open_gate: Action) -> None:
    layout.put("gear", "icon/gear", at, 0.5, alpha=0.8)
    box = Box.around(at, FINGERTIP)
    layout.targets["gear"] = Target("gear", box, open_gate, GAME_GEAR_HOLD_SECONDS, minor=True)


def put_invitation(layout: Layout, context: SceneContext) -> None:
    """For a table that has never been set up. A child needs to do nothing about it."""
    words = context.text(Message("Grown-ups: hold the gear to set up the table"))
    if not layout.labels:  # a notice takes its place
        layout.labels.append(Label(words, INVITATION, 30, fill=PLATE_COLOUR))
