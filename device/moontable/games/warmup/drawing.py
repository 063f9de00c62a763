"""Draws why two halves don't fit, and which would."""

from moontable.games.common.field import OFF_CENTRE, face
from moontable.rules.pieces import Half
from moontable.stage.frame import Sprite
from moontable.stage.geometry import Point
from moontable.ui.layout import Layer, Layout

JAMMED_SCALE = 0.84
JAMMED_DISTANCE = 52  # of each half from the middle, where two that fit would be at 38


def put_jammed(layout: Layout, place: int, half: Half, middle: Point, side: int, facing: float) -> None:
    """One of two wrong halves that push together until the nose sticks, so that everyone sees where."""
    at, layer = (
        middle.moved(side * JAMMED_DISTANCE, 0, facing),
        Layer.OVER_LIFTED if side < 0 else Layer.LIFTED,
    )
    layout.put(("half", place), face(half), at, JAMMED_SCALE, facing - 5 * side, layer=layer)


def put_bump(layout: Layout, place: int, middle: Point, side: int, facing: float) -> None:
    turn = facing + 90 + 90 * side
    layout.put(("bump", place), "fx/bump", middle.moved(0, -132, turn), 1.0, turn, layer=Layer.ABOVE)


def put_shadow(layout: Layout, place: int, lying: Sprite, needed: Half) -> None:
    """Against a half, the bare shape of the one that it needs."""
    at = lying.at.moved(2 * OFF_CENTRE * lying.scale * (-1 if needed.nose else 1), 0, lying.angle)
    layout.put(
        ("shadow", place), f"{face(needed)}-back", at, lying.scale, lying.angle, alpha=0.7, layer=Layer.FLOOR
    )
