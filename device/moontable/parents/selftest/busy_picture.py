"""A picture that is as much work to draw as a full table's game, and never stands still."""

from moontable.stage.geometry import CENTRE
from moontable.stage.seats import SEATS
from moontable.stage.tween import Motion
from moontable.ui.layout import Layer, Layout
from moontable.ui.seating import FigureSpot, figure_spot, pad_spot, put_figure

ART = ("pad/", "fx/")
MOONS, HALVES = 7, ("nose", "hollow")
STRIDE = Motion(1.0, steady=True)  # steady, so that it moves on a calm table too
STRIDE_ANGLE = 12


def put_busy_picture(layout: Layout, began: float, lit: frozenset[int]) -> None:
    """Every half of seven moons circles in its mist, past six sandmen."""
    strides = int((layout.now - began) / STRIDE.seconds) + 1
    layout.expire_at(began + strides * STRIDE.seconds)
    arts = [f"moon/{moon + 1}-{half}" for moon in range(MOONS) for half in HALVES]
    for place, art in enumerate(arts):
        angle = 360 * place / len(arts) + STRIDE_ANGLE * strides
        way = CENTRE.moved(0, 1, angle)
        at = CENTRE.moved(700 * (way.x - CENTRE.x), 350 * (way.y - CENTRE.y))
        layout.put(("aura", place), "fx/aura", at, 1.7, alpha=0.3, layer=Layer.FLOOR, motion=STRIDE)
        layout.put(("mist", place), "fx/mist", at, 0.9, alpha=0.4, layer=Layer.FLOOR, motion=STRIDE)
        layout.put(("half", place), art, at, 0.76, angle, motion=STRIDE)
    for seat in range(len(SEATS)):
        art = f"pad/{seat + 1}-{'on' if seat in lit else 'off'}"
        layout.put(("pad", seat), art, pad_spot(seat), 0.76, SEATS[seat].angle, layer=Layer.FIGURES)
        put_figure(layout, "sandman", seat, "wait", FigureSpot(figure_spot(seat)))
