"""Draws why two halves don't fit, and which would."""

from moontable.games.common.field import OFF_CENTRE, Field
from moontable.rules.pieces import Half
from moontable.stage.frame import Sprite
from moontable.stage.geometry import Point
from moontable.ui.layout import Layer, Layout

# These go with the field's scale.
JAMMED_SCALE = 1.1
JAMMED_DISTANCE = 68  # of each half from the middle, where two that fit would be at 50
BUMP_DISTANCE = 174


def put_jammed(layout: Layout, field: Field, place: int, half: Half, middle: Point, side: int) -> None:
    """One of two wrong halves that push together until the nose sticks, so that everyone sees where."""
    at = middle.moved(side * JAMMED_DISTANCE * field.scale, 0, field.facing)
    layer = Layer.OVER_LIFTED if side < 0 else Layer.LIFTED
    layout.put(
        ("half", place),
        field.moons.face(half),
        at,
        JAMMED_SCALE * field.scale,
        field.facing - 5 * side,
        layer=layer,
    )


def put_bump(layout: Layout, field: Field, place: int, middle: Point, side: int) -> None:
    turn = field.facing + 90 + 90 * side
    at = middle.moved(0, -BUMP_DISTANCE * field.scale, turn)
    layout.put(("bump", place), "fx/bump", at, 1.0, turn, layer=Layer.ABOVE)


def put_shadow(layout: Layout, field: Field, place: int, lying: Sprite, needed: Half) -> None:
    """Against a half, the bare shape of the one that it needs."""
    at = lying.at.moved(2 * OFF_CENTRE * lying.scale * (-1 if needed.nose else 1), 0, lying.angle)
    layout.put(
        ("shadow", place),
        field.moons.back(needed),
        at,
        lying.scale,
        lying.angle,
        alpha=0.7,
        layer=Layer.FLOOR,
    )
