"""Draws the domino's cards, its chain and its pile. Few change between layouts, so their poses are cached."""

import math
from collections.abc import Hashable
from functools import lru_cache
from itertools import pairwise
from typing import Literal

from moontable.games.domino.positions import (
    CARD_SIZE,
    END_SIZE,
    MOST_FORESEEN,
    ChainPositions,
    Spot,
    lay_out_chain,
)
from moontable.rules.domino import PICTURES, Card
from moontable.stage.animator import Pose
from moontable.stage.frame import WHITE, Sprite
from moontable.stage.geometry import Box, Point
from moontable.stage.tween import AT_ONCE, GLIDE, Motion
from moontable.ui.layout import Layer, Layout, Poses

PILE_SCALE = 0.85
ASKEW = (0, -5, 5, -10, 10)  # the cards that show of the pile, from the top down
STACK_SCALE, STACK_ANGLES = 0.8, (90, 78, 102)
FLIGHT = Motion(0.55, turns_over=True)
PICTURE_SCALE = 0.55
SHADE = (238, 231, 220)

Look = Literal["shaded", "bright", "carried"]  # how a card shows what can be done with it


@lru_cache(maxsize=384)
def card_poses(
    card: Card,
    spot: Spot,
    angle: float,
    facing: float,
    look: Look = "shaded",
    *,
    hidden: bool = False,
    pile: Point | None = None,
    delay: float = 0.0,
) -> Poses:
    """`angle` points from the low picture to the high one, and the pictures stand upright at `facing`."""
    (at, scale, _), key, tint = spot, ("card", *card), SHADE if look == "shaded" else WHITE
    layer, flight, glide = Layer.PIECES, FLIGHT, GLIDE
    if look == "carried":
        layer, flight, glide = Layer.ABOVE, AT_ONCE, AT_ONCE
    elif pile:
        flight = FLIGHT._replace(delay=delay, origin=Sprite("site/card-back", pile, PILE_SCALE))
    art = "site/card-back" if hidden else "site/card"
    poses: dict[Hashable, Pose] = {key: Pose(Sprite(art, at, scale, angle, tint=tint), layer, flight)}
    if look == "bright":
        poses[(*key, "shine")] = Pose(Sprite("site/card-shine", at, scale, angle), Layer.FLOOR, glide, key)
    for side, index in zip((-1, 1), () if hidden else card, strict=False):
        centre = at.moved(side * (CARD_SIZE / 2 - 3) * scale, -2 * scale, angle)
        picture = Sprite(f"site/{PICTURES[index]}", centre, scale * PICTURE_SCALE, facing, tint=tint)
        poses[(*key, side)] = Pose(picture, layer, glide, key)
    return poses


def chain_positions(arms: tuple[tuple[int, ...], ...], field: Box) -> ChainPositions:
    return lay_out_chain(tuple([len(arm) - 1 for arm in arms]), field)


@lru_cache(maxsize=MOST_FORESEEN + 2)
def chain_poses(arms: tuple[tuple[int, ...], ...], field: Box, upright: float) -> Poses:
    chain, layout = chain_positions(arms, field), Layout(0)
    scale = chain.cell / CARD_SIZE
    for end, (arm, cells) in enumerate(zip(arms, chain.arms, strict=True)):
        stacked = len(arm) - 1 - len(cells) // 2
        pictures = arm[stacked:]
        # The cards that have given way lie under the picture that the rest goes on from.
        for index in range(max(stacked - len(STACK_ANGLES), 0), stacked):
            key, turn = ("card", *sorted(arm[index : index + 2])), STACK_ANGLES[index % len(STACK_ANGLES)]
            layout.put(key, "site/card", cells[0], scale * STACK_SCALE, turn, tint=SHADE)
        if len(pictures) > 1:
            first = f"site/{PICTURES[pictures[0]]}"
            for name, art, size in (("first", "site/medallion", 0.6), ("first picture", first, 0.42)):
                layout.put((name, end), art, cells[0], scale * size, upright, tint=SHADE, layer=Layer.LIFTED)
        for (inner, outer), near, far in zip(pairwise(pictures), cells[1::2], cells[2::2], strict=True):
            angle = math.degrees(math.atan2(far.y - near.y, far.x - near.x)) + (180 if inner > outer else 0)
            card = Card(min(inner, outer), max(inner, outer))
            layout.poses |= card_poses(card, Spot(near.towards(far, 0.5), scale), angle, upright)
    return layout.poses


@lru_cache(maxsize=2 * MOST_FORESEEN + 2)
def end_poses(arms: tuple[tuple[int, ...], ...], field: Box, facing: float, cheering: bool) -> Poses:
    """The builder and the two open ends turn to face the child who is to play."""
    chain, layout = chain_positions(arms, field), Layout(0)
    for end, pictures in enumerate(arms):
        # A new medallion for each card, so that it blooms from that card instead of sliding along.
        key, at, bloom = (end, len(pictures)), chain.ends[end], Motion(0.3, 0.4)
        art = f"site/{PICTURES[pictures[-1]]}"
        layout.put(("end", *key), "site/medallion", at, END_SIZE / 190, layer=Layer.LIFTED, motion=bloom)
        layout.put(("end picture", *key), art, at, END_SIZE / 255, facing, layer=Layer.LIFTED, motion=bloom)
    builder = "site/builder-cheer" if cheering else "site/builder"
    scale = chain.cell / CARD_SIZE * (0.5 if facing % 180 else 0.62)  # he is taller than he is wide
    layout.put("builder", builder, chain.builder, scale, facing, layer=Layer.LIFTED)
    return layout.poses


@lru_cache(maxsize=MOST_FORESEEN + 2)
def pile_poses(cards: int, at: Point, lit: bool = False) -> Poses:
    """An untidy stack on a pallet, which stays when the cards are gone. The top card is number 0."""
    layout, tint = Layout(0), WHITE if lit else SHADE
    layout.put("pallet", "site/pallet", at, layer=Layer.FLOOR)
    for depth in reversed(range(1, min(cards, len(ASKEW)))):
        askew = ASKEW[depth]
        spot = at.moved(askew, 2 * depth)
        layout.put(("pile", depth), "site/card-back", spot, PILE_SCALE, askew, tint=SHADE)
    if cards:
        layout.put(
            ("pile", 0), "site/card-back", at, 1.05 if lit else PILE_SCALE, tint=tint, layer=Layer.LIFTED
        )
    if lit:
        layout.put("pile shine", "site/card-shine", at, 1.05, rides=("pile", 0))
    return layout.poses
