"""The shapes from which new cuts are made: a balloon, an arrow, a crown and so on."""

from collections.abc import Sequence
from typing import NamedTuple

from moontable.rules.cuts import SEAM, Corners

SHARP, SOFT, ROUND = 5, 12, 60  # corners' radii
# Each corner is how far out it is, from 0 to 1, how far down, from -1 to 1, and its radius.
Outline = tuple[tuple[float, float, int], ...]


def _symmetric(*upper: tuple[float, float, int]) -> Outline:
    return (*upper, *((out, -down, radius) for out, down, radius in reversed(upper) if down))


NOSES: dict[str, Outline] = {
    "block": _symmetric((0, -1, SHARP), (1, -1, SHARP)),
    "thumb": _symmetric((0, -1, SHARP), (1, -1, ROUND)),
    "pencil": _symmetric((0, -1, SHARP), (0.55, -1, SHARP), (1.06, 0, SHARP)),
    "point": _symmetric((0, -1, SHARP), (1.1, 0, SHARP)),
    "dovetail": _symmetric((0, -0.4, SHARP), (1, -1.05, SHARP)),
    "balloon": _symmetric((0, -0.36, SHARP), (0.25, -0.36, SOFT), (0.42, -1, ROUND), (1, -1, ROUND)),
    "diamond": _symmetric((0, -0.3, SHARP), (0.52, -1.05, SHARP), (1.06, 0, SHARP)),
    "arrow": _symmetric((0, -0.34, SHARP), (0.4, -0.34, SHARP), (0.4, -1.1, SHARP), (1.08, 0, SHARP)),
    "hammer": _symmetric((0, -0.3, SHARP), (0.55, -0.3, SHARP), (0.55, -1, SHARP), (1, -1, SHARP)),
    "mushroom": _symmetric((0, -0.34, SOFT), (0.42, -0.34, SHARP), (0.42, -1.05, SOFT), (1, -0.62, ROUND)),
    "fishtail": _symmetric((0, -0.35, SHARP), (1.06, -1.1, SHARP), (0.6, 0, SHARP)),
    "heart": _symmetric((0, -0.25, SHARP), (0.6, -1.05, ROUND), (1.08, -0.55, ROUND), (0.66, 0, SHARP)),
    "horns": _symmetric((0, -1, SHARP), (1.1, -0.9, SHARP), (0.1, 0, ROUND)),
    "crown": _symmetric((0, -0.75, SHARP), (0.9, -1.05, SHARP), (0.42, -0.36, SHARP), (1.1, 0, SHARP)),
    "tower": _symmetric((0, -1, SHARP), (0.42, -1, SHARP), (0.42, -0.3, SHARP), (1, -0.3, SHARP)),
    "cross": _symmetric(
        (0, -0.28, SHARP),
        (0.32, -0.28, SHARP),
        (0.32, -1, SHARP),
        (0.68, -1, SHARP),
        (0.68, -0.28, SHARP),
        (1, -0.28, SHARP),
    ),
    "sail": ((0, -1, SOFT), (1.08, 1, SHARP), (0, 1, SHARP)),
    "wave": ((0, -1, ROUND), (0.7, -0.5, ROUND), (1.08, 1.05, SHARP), (0.45, 0.35, ROUND), (0, 0.8, ROUND)),
    "boot": (
        (0, -1, SHARP),
        (1, -1, SOFT),
        (1, 1, ROUND),
        (0.56, 1, ROUND),
        (0.56, -0.35, SHARP),
        (0, -0.35, SHARP),
    ),
    "stairs": (
        (0, -1, SHARP),
        (0.34, -1, SHARP),
        (0.34, -0.33, SHARP),
        (0.67, -0.33, SHARP),
        (0.67, 0.33, SHARP),
        (1, 0.33, SHARP),
        (1, 1, SHARP),
        (0, 1, SHARP),
    ),
}
# These keep their look when they are small.
PLAIN_NOSES = ("block", "thumb", "pencil", "point", "dovetail", "balloon", "diamond", "sail")
PRONGS = ("block", "thumb", "pencil")


class Nose(NamedTuple):
    """One shape at its place on the seam. With a negative length it is a notch."""

    kind: str
    middle: float
    height: float
    length: float
    flipped: bool = False


def corners_of(noses: Sequence[Nose]) -> Corners:
    """Give them from the top down."""
    corners = []
    for kind, middle, height, length, flipped in noses:
        way = -1 if flipped else 1
        for out, down, radius in NOSES[kind][::way] if length else ():
            corners.append((SEAM + round(out * length), round(middle + way * down * height / 2), radius))
    return tuple(corners)
