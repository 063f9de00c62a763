"""Peekaboo's tile, and the question that picks who starts it."""

from moontable.drawing.moons import MOONS, face_up
from moontable.drawing.palette import NIGHT, TEAL, VIOLET
from moontable.drawing.svg import Pictures, at
from tools.art.medallions import framed
from tools.art.moons import cloud
from tools.art.sandmen import sandman


def pictures() -> Pictures:
    cover = at(0, 60, cloud(), scale=0.9)
    yield "tile/peekaboo", framed(NIGHT, TEAL, at(0, -40, face_up(MOONS[0], "nose"), scale=0.8), cover)
    yield "ask/peekaboo", framed(NIGHT, VIOLET, at(0, -30, sandman(1, "wait")), cover)
