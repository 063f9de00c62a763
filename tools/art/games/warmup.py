"""The warm-up's tile."""

from moontable.drawing.moons import MOONS, face_up
from moontable.drawing.palette import (
    CREAM,
)
from moontable.drawing.shapes import glow
from moontable.drawing.svg import Pictures, at
from tools.art.medallions import framed, stars


def _tile() -> str:
    return (
        glow(0, 0, 165, CREAM, 0.3)
        + at(-34, 0, face_up(MOONS[0], "nose"), scale=0.88, turn=-4)
        + at(42, 0, face_up(MOONS[0], "hollow"), scale=0.88, turn=4)
        + stars((0, -132, 15), (4, 132, 12), (-62, -126, 8), (64, 126, 8))
    )


def pictures() -> Pictures:
    yield "tile/warmup", framed("#1f7f92", "#48b9ae", _tile())
