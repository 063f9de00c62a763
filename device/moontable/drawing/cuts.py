"""A cut, and the halves on either side of it, as SVG paths."""

from typing import Literal

from moontable.drawing.svg import number, pair
from moontable.rules.cuts import RADIUS, Cut, bends, top

Side = Literal["nose", "hollow"]


def _seam(cut: Cut, shift: float, reach: float) -> str:
    """The cut from top to bottom of a disc of radius `reach`, moved `shift` towards the hollow half."""
    steps = [f"M{pair(top(shift, reach))}"]
    for bend in bends(cut, shift):
        steps.append(f"L{pair(bend.at(0))}")
        steps += [_arc(abs(bend.radius), bend.radius > 0, bend.at(third / 3)) for third in (1, 2, 3)]
    return " ".join([*steps, f"L{pair(top(shift, reach).conjugate())}"])


def half(cut: Cut, side: Side, inset: float = 0) -> str:
    """A half's outline, about the centre of its moon. Inset, its edge stays inside it with no clipping."""
    outwards = -1 if side == "nose" else 1
    shift, reach = inset * outwards, RADIUS - inset
    rim = (_arc(reach, side == "nose", point) for point in (complex(reach * outwards), top(shift, reach)))
    return f"{_seam(cut, shift, reach)} {' '.join(rim)}Z"


def _arc(radius: float, clockwise: bool, end: complex) -> str:
    return f"A{number(radius)} {number(radius)} 0 0 {clockwise:d} {pair(end)}"
