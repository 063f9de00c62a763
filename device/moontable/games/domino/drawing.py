"""Draws the domino's cards and its chain."""

import math
from itertools import pairwise

from moontable.games.domino.positions import CARD_SIZE, END_SIZE, ChainPositions, Spot
from moontable.rules.domino import PICTURES, Card, Domino
from moontable.stage.frame import WHITE, Sprite
from moontable.stage.geometry import Point
from moontable.stage.tween import AT_ONCE, GLIDE, Motion
from moontable.ui.layout import Layer, Layout

PILE = Point(1780, 934)
PILE_SCALE, PILE_ANGLE = 0.62, 90
FLIGHT_SECONDS = 0.55
PICTURE_SCALE = 0.55
SHADED = (236, 226, 212)


def put_card(
    layout: Layout,
    card: Card,
    spot: Spot,
    angle: float,
    facing: float,
    *,
    hidden: bool = False,
    shaded: bool = False,
    delay: float = 0.0,
    carried: bool = False,
) -> None:
    """`angle` points from the low picture to the high one, and the pictures stand upright at `facing`."""
    at, scale = spot
    tint = SHADED if shaded else WHITE
    art = "site/card-back" if hidden else "site/card"
    key, on_pile = ("card", *card), Sprite("site/card-back", PILE, PILE_SCALE, PILE_ANGLE)
    flight = Motion(FLIGHT_SECONDS, delay, turns_over=True, origin=on_pile)
    layer = Layer.ABOVE if carried else Layer.PIECES
    layout.put(key, art, at, scale, angle, tint=tint, layer=layer, motion=AT_ONCE if carried else flight)
    for side, index in zip((-1, 1), () if hidden else card, strict=False):
        art, centre = (
            f"site/{PICTURES[index]}",
            at.moved(side * (CARD_SIZE / 2 - 3) * scale, -2 * scale, angle),
        )
        layout.put(
            (*key, side),
            art,
            centre,
            scale * PICTURE_SCALE,
            facing,
            tint=tint,
            layer=layer,
            motion=AT_ONCE if carried else GLIDE,
            rides=key,
        )


def put_chain(
    layout: Layout, game: Domino, chain: ChainPositions, upright: float, facing: float, cheering: bool
) -> None:
    """Laid cards stand at `upright`. The builder and the two open ends turn to face whoever is to play."""
    scale = chain.cell / CARD_SIZE
    for end, (pictures, cells) in enumerate(zip(game.arms, chain.arms, strict=True)):
        if len(pictures) > 1:
            layout.put(("first", end), "site/medallion", cells[0], scale * 0.6)
            layout.put(
                ("first picture", end), f"site/{PICTURES[pictures[0]]}", cells[0], scale * 0.42, upright
            )
        for (inner, outer), near, far in zip(pairwise(pictures), cells[1::2], cells[2::2], strict=True):
            angle = math.degrees(math.atan2(far.y - near.y, far.x - near.x)) + (180 if inner > outer else 0)
            put_card(
                layout, Card(*sorted((inner, outer))), Spot(near.towards(far, 0.5), scale), angle, upright
            )
        # A new medallion for each card, so that it blooms from that card instead of sliding along.
        key, at, bloom = (end, len(pictures)), chain.ends[end], Motion(0.3, 0.4)
        layout.put(("end", *key), "site/medallion", at, END_SIZE / 190, layer=Layer.LIFTED, motion=bloom)
        layout.put(
            ("end picture", *key),
            f"site/{PICTURES[pictures[-1]]}",
            at,
            END_SIZE / 255,
            facing,
            layer=Layer.LIFTED,
            motion=bloom,
        )
    builder = "site/builder-cheer" if cheering else "site/builder"
    layout.put("builder", builder, chain.builder, scale * 0.62, facing, layer=Layer.LIFTED)


def put_pile(layout: Layout, cards: int) -> None:
    for height in range(min(cards, 5)):
        askew = (height * 7) % 13 - 6
        layout.put(("pile", height), "site/card-back", PILE, PILE_SCALE, PILE_ANGLE + askew)
