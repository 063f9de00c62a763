"""The round fellows who stand for the players: sandmen by night, builders by day."""

from typing import NamedTuple

from moontable.drawing.faces import Eyes, Mouth, hard_hat, head, nightcap
from moontable.drawing.palette import (
    AMBER,
    BLUE,
    CREAM,
    GOLD,
    MIDNIGHT,
    RED,
    SEAT_COLOURS,
    SKINS,
    WOOD,
    shade,
    tint,
)
from moontable.drawing.shapes import ball, block, rods, solid
from moontable.drawing.svg import Pictures, at, both_sides, circle, ellipse, line, pair, path, picture
from tools.art.symbols import symbol


class Pose(NamedTuple):
    eyes: Eyes
    mouth: Mouth
    hand: complex  # the one on our right; the other mirrors it
    foot: complex
    kick: float = 0  # how far the feet turn out
    nod: float = 0  # how far the head tilts
    sink: float = 0  # how far it drops


POSES = {
    "wait": Pose("open", "smile", 76 + 66j, 29 + 111j),
    "hop": Pose("open", "laugh", 92 + 16j, 50 + 102j, kick=-38, nod=-5),
    "cheer": Pose("glad", "laugh", 90 - 18j, 34 + 111j, kick=-10, nod=-9),
    "doze": Pose("shut", "snore", 75 + 82j, 40 + 108j, kick=-30, nod=11, sink=8),
}
BODY = "M0 -4 C44 -4 68 28 68 62 C68 98 38 113 0 113 C-38 113 -68 98 -68 62 C-68 28 -44 -4 0 -4Z"


def figure(pose: Pose, colour: str, skin: str, front: str, hat: str, boots: str = "") -> str:
    shoe = solid("M-21 4 C-21 -16 23 -16 23 4 C23 13 -21 13 -21 4Z", boots or shade(colour, 0.3))
    arm = rods(colour, (f"M48 36 L{pair(pose.hand)}", 22)) + ball(pose.hand.real, pose.hand.imag, 13, skin)
    return (
        both_sides(arm)
        + solid(BODY, colour)
        + front
        + both_sides(at(pose.foot.real, pose.foot.imag, shoe, turn=pose.kick))
        + ellipse(0, 18 + pose.sink, 44, 14, MIDNIGHT, 0.13)
        + at(0, pose.sink - 26, head(skin, pose.eyes, pose.mouth), at(0, -28, hat), turn=pose.nod)
    )


def tummy(seat: int) -> str:
    colour = SEAT_COLOURS[seat]
    mark = symbol(seat, colour, CREAM, shade(colour, 0.45), 4.5)
    return ellipse(0, 67, 45, 39, CREAM) + at(0, 68, mark, scale=0.58)


def sandman(seat: int, pose: str) -> str:
    cap = nightcap(SEAT_COLOURS[seat], flying=pose in ("hop", "cheer"))
    return figure(POSES[pose], SEAT_COLOURS[seat], SKINS[seat], tummy(seat), cap)


def builder(seat: int, pose: str) -> str:
    return figure(POSES[pose], SEAT_COLOURS[seat], SKINS[seat], tummy(seat), hard_hat(SEAT_COLOURS[seat]))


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
            yield f"sandman/{seat + 1}-{pose}", picture(220, 260, ground, sandman(seat, pose))
            yield f"builder/{seat + 1}-{pose}", picture(220, 260, ground, builder(seat, pose))
    yield "site/builder", picture(220, 260, shadow, young_builder("wait"))
    yield "site/builder-cheer", picture(220, 260, shadow, young_builder("cheer"))
    yield "sandman/key", picture(110, 110, key())
