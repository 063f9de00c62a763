"""A quick child's honour: their sandman wears the medal, and hops from further off to wake their button."""

import math

from moontable.stage.geometry import Point
from moontable.stage.seats import SEATS
from moontable.ui.layout import Layer, Layout
from moontable.ui.seating import FigureSpot, pad_spot

HOP_SECONDS, HOP_LENGTH = 2.0, 28
LAST_STAR, AHEAD = 104, 96  # from the pad, and from the edge
FEET_DOWN = 66
SCALE = 0.52


def parade_spot(seat: int, wait_left: float) -> FigureSpot:
    return FigureSpot(_star(seat, _hops(wait_left) - 1), SCALE)


def put_parade(layout: Layout, seat: int, wait_left: float) -> None:
    """A star for each hop that is still to come, and the medal on the sleeping pad."""
    hops, angle = _hops(wait_left), SEATS[seat].angle
    layout.expire_at(*(layout.now + wait_left - hop * HOP_SECONDS for hop in range(hops)))
    for hop in range(hops):
        at = _star(seat, hop).moved(0, FEET_DOWN, angle)
        layout.put(("parade", seat, hop), "fx/star", at, 0.48, angle, layer=Layer.LIFTED)
    layout.put(("medal", seat), "race/medal", pad_spot(seat), 1.0, angle, layer=Layer.LIFTED)


def _hops(wait_left: float) -> int:
    return max(math.ceil(wait_left / HOP_SECONDS - 1e-9), 1)


def _star(seat: int, hop: int) -> Point:
    return SEATS[seat].spot(-LAST_STAR - HOP_LENGTH * hop, AHEAD + FEET_DOWN)
