"""The body that every sandman and builder has, and its poses."""

from typing import NamedTuple

from moontable.drawing.faces import Eyes, Mouth, head
from moontable.drawing.palette import CREAM, INK, MIDNIGHT, SEAT_COLOURS, WHITE, WOOD, shade
from moontable.drawing.shapes import ball, rods, solid
from moontable.drawing.svg import at, both_sides, circle, ellipse, line, pair
from moontable.drawing.symbols import symbol


class Stance(NamedTuple):
    eyes: Eyes | None
    mouth: Mouth
    hand: complex  # the one on our right; the other mirrors it
    foot: complex
    kick: float = 0  # how far the feet turn out
    nod: float = 0  # how far the head tilts
    sink: float = 0  # how far it drops
    in_front: bool = False  # whether the hands are before the body
    other_hand: complex | None = None  # if it doesn't mirror the first; given as if it were on our right
    brows: str = ""  # the right one, about its eye


POSES = {
    "wait": Stance("open", "smile", 76 + 66j, 29 + 111j),
    "hop": Stance("open", "laugh", 92 + 16j, 50 + 102j, kick=-38),
    "cheer": Stance("glad", "laugh", 90 - 18j, 34 + 111j, kick=-10, nod=-9),
    "doze": Stance("shut", "snore", 75 + 82j, 40 + 108j, kick=-30, nod=11, sink=8),
    "clap": Stance("glad", "smile", 13 + 40j, 29 + 111j, nod=7, in_front=True),
    "giggle": Stance("glad", "laugh", 40 + 70j, 46 + 104j, kick=-34, nod=-11, sink=7, in_front=True),
    "oops": Stance(
        "open", "snore", 47 + 12j, 24 + 111j, kick=8, in_front=True, brows="M-8 -17 Q2 -17 10 -11"
    ),
    "search": Stance("open", "smile", 66 + 24j, 36 + 111j, kick=-8, other_hand=76 + 66j),
}
BODY = "M0 -4 C44 -4 68 28 68 62 C68 98 38 113 0 113 C-38 113 -68 98 -68 62 C-68 28 -44 -4 0 -4Z"
SHADOW = ellipse(0, 119, 70, 10, MIDNIGHT, 0.1) + ellipse(0, 119, 58, 7, MIDNIGHT, 0.12)


def _arm(hand: complex, colour: str, skin: str) -> str:
    return rods(colour, (f"M48 36 L{pair(hand)}", 22)) + ball(hand.real, hand.imag, 13, skin)


def figure(pose: Stance, colour: str, skin: str, front: str, hat: str, boots: str = "") -> str:
    shoe = solid("M-21 4 C-21 -16 23 -16 23 4 C23 13 -21 13 -21 4Z", boots or shade(colour, 0.3))
    arms = _arm(pose.hand, colour, skin) + at(
        0, 0, _arm(pose.other_hand or pose.hand, colour, skin), flip=True
    )
    brows = both_sides(at(24, 4, line(pose.brows, INK, 3))) if pose.brows else ""
    return (
        ("" if pose.in_front else arms)
        + solid(BODY, colour)
        + front
        + both_sides(at(pose.foot.real, pose.foot.imag, shoe, turn=pose.kick))
        + ellipse(0, 18 + pose.sink, 44, 14, MIDNIGHT, 0.13)
        + at(0, pose.sink - 26, head(skin, pose.eyes, pose.mouth), at(0, -28, hat), brows, turn=pose.nod)
        + (arms if pose.in_front else "")
    )


def tummy(seat: int) -> str:
    colour = SEAT_COLOURS[seat]
    mark = symbol(seat, colour, CREAM, shade(colour, 0.45), 4.5)
    return ellipse(0, 67, 45, 39, CREAM) + at(0, 68, mark, scale=0.58)


def magnifier(skin: str) -> str:
    """Held up to one eye."""
    lens = circle(27, -22, 23, WHITE, opacity=0.6) + circle(27, -22, 25, "none", shade(WOOD, 0.7), 7)
    return line("M44 -3 L74 32", shade(WOOD, 0.7), 9) + ball(66, 24, 13, skin) + lens
