"""Whole moons, sandmen and builders, known by their art's name in whichever scene they stand."""

import math
import re
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple
from zlib import crc32

from moontable.drawing.faces import FIGURE_EYES, MOON_EYES, EyePlace
from moontable.drawing.own_moons import eye_place, moon_named
from moontable.drawing.own_sandmen import GIANT, GIANT_TIMES, OWN_SANDMEN
from moontable.rules.cuts import RADIUS
from moontable.stage.animator import Pose
from moontable.stage.frame import Sprite
from moontable.stage.geometry import FINGERTIP, Point

FIGURE = re.compile(rf"(?:{OWN_SANDMEN})?(sandman|builder|{GIANT})/\d[/.\d]*-")
FIGURE_RADIUS = 105
FAINTEST_ALPHA = 0.5  # anything fainter is scenery


class Character(NamedTuple):
    """Who is in a picture."""

    name: str  # what the names of all their pictures begin with
    pose: str
    eyes: EyePlace | None  # if the picture leaves them out, for `Faces` to add
    quirk: int  # always the same for one character, and seldom for two
    trick: int | None = None  # if its maker chose one

    @property
    def is_moon(self) -> bool:
        return self.pose == "whole"


@lru_cache(maxsize=512)
def character_in(art: str) -> Character | None:
    name, _, pose = art.partition("-")
    if pose == "whole" and name.startswith(("moon/", "new/")):
        return Character(name, pose, MOON_EYES, crc32(name.encode()))
    if pose == "whole" and (moon := moon_named(name)):
        return Character(name, pose, eye_place(moon), crc32(name.encode()), moon.trick)
    if figure := FIGURE.match(art):
        eyes = FIGURE_EYES.get(pose)
        if eyes and figure[1] == GIANT:
            eyes = EyePlace(GIANT_TIMES * eyes.down, GIANT_TIMES * eyes.scale)
        return Character(name, pose, eyes, crc32(name.encode()))
    return None


def characters_among(sprites: Iterable[Sprite]) -> list[tuple[int, Character]]:
    """Each with its index. It is asked for every frame, and most sprites are no character."""
    found = map(character_in, map(attrgetter("art"), sprites))
    return [(index, character) for index, character in enumerate(found) if character]


def character_at(poses: Mapping[Hashable, Pose], point: Point) -> Hashable:
    """The key of the character that a finger is on, or None."""
    return key_at(poses, point, _character_reach)


def key_at(poses: Mapping[Hashable, Pose], point: Point, reach: Callable[[Sprite], float]) -> Hashable:
    """Of the sprites that reach as far as a point, the key of the nearest in the top layer. Or None."""
    under = {
        key: (-pose.layer, distance)
        for key, pose in poses.items()
        if (radius := reach(pose.sprite)) and (distance := math.dist(pose.sprite.at, point)) <= radius
    }
    return min(under, key=under.__getitem__, default=None)


def _character_reach(sprite: Sprite) -> float:
    if (character := character_in(sprite.art)) is None or sprite.alpha < FAINTEST_ALPHA:
        return 0
    return max((RADIUS if character.is_moon else FIGURE_RADIUS) * sprite.scale, FINGERTIP / 2)
