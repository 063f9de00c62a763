"""The house that the children build, a part for each card that they lay."""

from collections.abc import Hashable, Mapping
from functools import lru_cache
from typing import NamedTuple

from moontable.games.domino.positions import Spot
from moontable.stage.animator import Pose
from moontable.stage.frame import Sprite
from moontable.stage.geometry import Point
from moontable.stage.tween import GLIDE, Motion
from moontable.ui.layout import Layer

DELIVERY = Motion(0.7, delay=1.0, leap=0.5)


class Part(NamedTuple):
    """One piece, and where it goes from the middle of the plan. Those with more `depth` are further back."""

    art: str
    right: float
    down: float
    depth: int = 0
    stretch: float = 1


PARTS = (
    Part("footing", 0, 176),
    *(Part("bricks", 0, 138 - 52 * course, 2) for course in range(4)),
    Part("door", 0, 104),
    Part("window", -92, 56),
    Part("window", 92, 56),
    Part("gable", 0, -108, 2),
    Part("roof", -92, -110, 1),
    Part("roof", 92, -110, 1, stretch=-1),
    Part("porthole", 0, -82),
    Part("chimney", 104, -156, 3),
    Part("flowers", -92, 104),
    Part("flowers", 92, 104, stretch=-1),
    Part("tree", -172, 70, 3),
    Part("bush", 176, 160),
    Part("fence", -160, 180),
    Part("cat", 74, 176),
    Part("bird", -4, -212),
)


@lru_cache(maxsize=4)
def house_poses(parts: int, spot: Spot, facing: float, source: Point | None) -> Mapping[Hashable, Pose]:
    """The plan, and so many parts on it. The newest flies in from `source`, if there is one."""
    at, scale = spot.at, spot.scale
    poses: dict[Hashable, Pose] = {
        "house": Pose(Sprite("site/house-plan", at, scale, facing), Layer.FLOOR, GLIDE)
    }
    for index, part in sorted(enumerate(PARTS[:parts]), key=lambda entry: -entry[1].depth):
        place = at.moved(part.right * scale, part.down * scale, facing)
        sprite = Sprite(f"site/house-{part.art}", place, scale, facing, stretch=part.stretch)
        motion = GLIDE
        if index == parts - 1 and source:
            motion = DELIVERY._replace(origin=sprite._replace(at=source, scale=0.0))
        poses["house", index] = Pose(sprite, Layer.PIECES, motion, "house")
    return poses
