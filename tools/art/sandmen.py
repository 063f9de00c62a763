"""The round fellows who stand for the players: sandmen by night, builders by day."""

from typing import NamedTuple

from moontable.drawing.faces import FIGURE_EYES, Eyes, Mouth, hard_hat, head, nightcap
from moontable.drawing.palette import (
    AMBER,
    BLUE,
    CREAM,
    GOLD,
    INK,
    MIDNIGHT,
    RED,
    SEAT_COLOURS,
    SKINS,
    WHITE,
    WOOD,
    shade,
    tint,
)
from moontable.drawing.shapes import ball, block, rods, solid
from moontable.drawing.svg import Pictures, at, both_sides, circle, ellipse, line, pair, path, picture
from tools.art.symbols import symbol


class Pose(NamedTuple):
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
    "wait": Pose("open", "smile", 76 + 66j, 29 + 111j),
    "hop": Pose("open", "laugh", 92 + 16j, 50 + 102j, kick=-38),
    "cheer": Pose("glad", "laugh", 90 - 18j, 34 + 111j, kick=-10, nod=-9),
    "doze": Pose("shut", "snore", 75 + 82j, 40 + 108j, kick=-30, nod=11, sink=8),
    "clap": Pose("glad", "smile", 13 + 40j, 29 + 111j, nod=7, in_front=True),
    "giggle": Pose("glad", "laugh", 40 + 70j, 46 + 104j, kick=-34, nod=-11, sink=7, in_front=True),
    "oops": Pose("open", "snore", 47 + 12j, 24 + 111j, kick=8, in_front=True, brows="M-8 -17 Q2 -17 10 -11"),
    "search": Pose("open", "smile", 66 + 24j, 36 + 111j, kick=-8, other_hand=76 + 66j),
}
BODY = "M0 -4 C44 -4 68 28 68 62 C68 98 38 113 0 113 C-38 113 -68 98 -68 62 C-68 28 -44 -4 0 -4Z"


def _arm(hand: complex, colour: str, skin: str) -> str:
    return rods(colour, (f"M48 36 L{pair(hand)}", 22)) + ball(hand.real, hand.imag, 13, skin)


def figure(pose: Pose, colour: str, skin: str, front: str, hat: str, boots: str = "") -> str:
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


def _player(seat: int, name: str, hat: str, in_play: bool) -> str:
    """In play, the table adds the open eyes itself."""
    colour, skin, pose = SEAT_COLOURS[seat], SKINS[seat], POSES[name]
    if in_play and name in FIGURE_EYES:
        pose = pose._replace(eyes=None)
    drawn = figure(pose, colour, skin, tummy(seat), hat)
    return drawn + _magnifier(skin) if name == "search" else drawn


def _magnifier(skin: str) -> str:
    """Held up to one eye."""
    lens = circle(27, -22, 23, WHITE, opacity=0.6) + circle(27, -22, 25, "none", shade(WOOD, 0.7), 7)
    return line("M44 -3 L74 32", shade(WOOD, 0.7), 9) + ball(66, 24, 13, skin) + lens


def sandman(seat: int, pose: str, in_play: bool = False) -> str:
    cap = nightcap(SEAT_COLOURS[seat], flying=pose in ("hop", "cheer", "oops"))
    return _player(seat, pose, cap, in_play)


def builder(seat: int, pose: str) -> str:
    return _player(seat, pose, hard_hat(SEAT_COLOURS[seat]), in_play=True)


def young_builder(pose: str) -> str:
    """The child whose site it is. His dungarees and curls set him apart from the players."""
    denim = shade(BLUE, 0.15)
    dungarees = (
        solid(
            "M-67 72 L-32 72 L-30 42 L30 42 L32 72 L67 72 C62 102 34 113 0 113 C-34 113 -62 102 -67 72Z",
            denim,
        )
        + both_sides(rods(denim, ("M24 46 L32 16", 9)), circle(22, 51, 5, GOLD))
        + line("M8 76 L12 54", WOOD, 6)
        + block(0, 80, 36, 26, 8, tint(denim, 0.25))
    )
    curls = both_sides(*(circle(x, y, 12, "#6b3b2a") for x, y in ((55, 20), (42, 13), (26, 8), (8, 7))))
    return figure(POSES[pose], CREAM, SKINS[1], dungarees, curls + at(0, -4, hard_hat(GOLD)), boots=RED)


def key() -> str:
    bow = "M2 -8 C-16 -56 52 -62 47 -22 Q44 -6 30 0 Q44 6 47 22 C52 62 -16 56 2 8Z"
    holes = "".join(
        f"M13 {y} C13 {y + 13} 33 {y + 13} 33 {y} C33 {y - 13} 13 {y - 13} 13 {y}Z" for y in (-26, 26)
    )
    brass = tint(AMBER, 0.2)
    return (
        block(-22, 0, 58, 17, 6, brass)
        + path(bow + holes, GOLD, shade(brass, 0.34), 3)
        + block(-4, 0, 13, 29, 6, brass)
    )


def pictures() -> Pictures:
    shadow = ellipse(0, 119, 70, 10, MIDNIGHT, 0.1) + ellipse(0, 119, 58, 7, MIDNIGHT, 0.12)
    for seat in range(len(SEAT_COLOURS)):
        for pose in POSES:
            ground = "" if pose == "hop" else shadow
            yield f"sandman/{seat + 1}-{pose}", picture(220, 260, ground, sandman(seat, pose, in_play=True))
            yield f"builder/{seat + 1}-{pose}", picture(220, 260, ground, builder(seat, pose))
    yield "site/builder", picture(220, 260, shadow, young_builder("wait"))
    yield "site/builder-cheer", picture(220, 260, shadow, young_builder("cheer"))
    yield "sandman/key", picture(110, 110, key())
