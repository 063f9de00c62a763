"""What can be poked on the building site."""

from functools import lru_cache

from moontable.games.common.scenery import Prop
from moontable.games.domino.drawing import chain_poses, chain_positions, end_poses
from moontable.games.domino.positions import END_SIZE
from moontable.games.domino.tricks import TRICKS, picture_in
from moontable.stage.geometry import Box, Point
from moontable.stage.tween import HOP, PULSE

HOUSE_SIZE = (300, 320)


@lru_cache(maxsize=2)
def site_props(arms: tuple[tuple[int, ...], ...], field: Box, facing: float, house: Point) -> list[Prop]:
    """Each picture of the chain does its trick, and the builder and the house answer too."""
    chain = chain_positions(arms, field)
    props = [
        Prop(Box.around(house, *HOUSE_SIZE), "house", PULSE, "site-hammer"),
        Prop(Box.around(chain.builder, chain.cell, 1.6 * chain.cell), "builder", HOP, "site-hammer"),
    ]
    ends = [Box.around(at, END_SIZE) for at in chain.ends]
    for key, (sprite, *_) in {
        **chain_poses(arms, field, facing),
        **end_poses(arms, field, facing, False),
    }.items():
        box = Box.around(sprite.at, END_SIZE if sprite.at in chain.ends else 1.3 * chain.cell)
        covered = sprite.at not in chain.ends and any(end.holds(sprite.at) for end in ends)
        if (picture := picture_in(sprite.art)) in TRICKS and not covered:
            props.append(Prop(box, key, TRICKS[picture], f"site-{picture}"))
    return props
