"""The parts of the domino's house. `games/domino/house.py` says where each one goes."""

from moontable.drawing.faces import eyes, mouth
from moontable.drawing.palette import (
    AMBER,
    BLUE,
    BLUSH,
    BRICK,
    CREAM,
    DAYLIGHT,
    GOLD,
    GRASS,
    GREEN,
    INK,
    PINK,
    RED,
    STEEL,
    TEAL,
    VIOLET,
    WHITE,
    WOOD,
    shade,
    tint,
)
from moontable.drawing.shapes import ball, block, polar, rods, rounded, scallops, solid
from moontable.drawing.svg import (
    Pictures,
    at,
    both_sides,
    box,
    circle,
    dashes,
    ellipse,
    line,
    pair,
    path,
    picture,
)
from moontable.games.domino.ending import CORD_MIDDLE, on_cord

PLASTER = "#ffe9b8"


def plan() -> str:
    """A lawn, and the house to come in chalk."""
    outline = "M-140 164 L-140 -48 L0 -170 L140 -48 L140 164"
    inside = "M-28 164 L-28 84 Q0 44 28 84 L28 164 M-116 32 h48 v48 h-48Z M68 32 h48 v48 h-48Z"
    return (
        ellipse(0, 192, 232, 42, shade(GRASS, 0.14))
        + ellipse(0, 188, 226, 37, GRASS)
        + path(outline + "Z", WHITE, opacity=0.2)
        + dashes(outline + inside, WHITE, 6, "12 14", 0.85)
    )


def bricks() -> str:
    rows = ((-13, (-125, -75, -25, 25, 75, 125)), (13, (-100, -50, 0, 50, 100)))
    whole = (
        box(x, y, 46, 22, 5, tint(BRICK, 0.08 + 0.09 * ((index * 2 + (y > 0)) % 3)))
        for y, xs in rows
        for index, x in enumerate(xs)
    )
    halves = both_sides(box(137.5, 13, 21, 22, 5, tint(BRICK, 0.12)))
    return box(0, 0, 302, 54, 4, PLASTER) + "".join(whole) + halves


def door() -> str:
    return (
        solid("M-42 60 L-42 -18 C-42 -76 42 -76 42 -18 L42 60Z", CREAM)
        + solid("M-33 60 L-33 -17 C-33 -63 33 -63 33 -17 L33 60Z", TEAL)
        + line("M-11 4 L-11 54 M11 4 L11 54", shade(TEAL, 0.18), 3)
        + ball(0, -20, 13, DAYLIGHT)
        + ball(22, 16, 5, GOLD)
    )


def _glass(outline: str, reach: float) -> str:
    return (
        outline
        + line("M-17 -7 L-8 -17", WHITE, 4, 0.8)
        + line(f"M0 -{reach} V{reach} M-{reach} 0 H{reach}", CREAM, 5)
    )


def window() -> str:
    curtains = both_sides(path("M4 -29 L27 -29 L27 14 Q22 -16 4 -29Z", PINK))
    return block(0, 0, 70, 74, 10, CREAM) + _glass(box(0, 0, 54, 58, 5, "#8fd3f4") + curtains, 28)


def porthole() -> str:
    return ball(0, 0, 32, CREAM) + _glass(circle(0, 0, 24, "#8fd3f4"), 24)


def gable() -> str:
    boards = " ".join(f"M-{across} {y} H{across}" for y, across in ((44, 122), (20, 95), (-4, 68), (-28, 40)))
    return solid("M-150 66 L0 -68 L150 66Z", PLASTER) + line(boards, shade(PLASTER, 0.12), 3)


def roof() -> str:
    """The left slope, with a scalloped eave."""
    frill = "".join(ball(x, 15, 15, tint(RED, 0.3)) for x in range(-104, 100, 28))
    slope = frill + block(0, 0, 262, 36, 18, RED) + line("M-108 -7 H100", WHITE, 5, 0.3)
    return at(2, 0, slope, turn=-41)


def chimney() -> str:
    joints = line("M-20 -10 H20 M-20 10 H20 M0 -10 V10 M-8 -28 V-10", PLASTER, 3)
    return block(0, 8, 44, 84, 4, BRICK) + joints + block(0, -36, 58, 20, 6, STEEL)


def _flower(x: float, y: float, colour: str) -> str:
    petals = scallops([polar(5, 72 * petal) for petal in range(5)], 1.7, 0.8)
    return at(x, y, path(petals, colour, shade(colour, 0.25), 1.5), circle(0, 0, 4, GOLD))


def flowers() -> str:
    leaves = "".join(circle(x, -8, 11, GREEN) for x in (-30, -12, 12, 30))
    blooms = _flower(-24, -14, WHITE) + _flower(0, -18, BLUSH) + _flower(24, -14, VIOLET)
    return leaves + blooms + block(0, 8, 82, 22, 6, BLUE)


def tree() -> str:
    crown = scallops([complex(polar(52, 45 * n).real, 1.25 * polar(52, 45 * n).imag - 36) for n in range(8)])
    apples = "".join(ball(x, y, 8, RED) for x, y in ((-30, -50), (-4, -80), (-22, -8), (10, -38)))
    return rods(shade(WOOD, 0.3), ("M0 20 L-2 108", 20)) + solid(crown, GREEN) + apples


def bush() -> str:
    leaves = solid(
        scallops((-36 + 26j, -34 - 4j, -6 - 22j, 26 - 12j, 38 + 26j, 28j), 0.42), shade(GREEN, 0.05)
    )
    return leaves + _flower(-18, 4, WHITE) + _flower(10, -10, PINK) + _flower(20, 16, WHITE)


def fence() -> str:
    picket = solid(rounded((-9 + 28j, -9 - 18j, -32j, 9 - 18j, 9 + 28j), 4), CREAM)
    return block(0, 4, 112, 12, 4, CREAM) + "".join(at(x, 0, picket) for x in (-39, -13, 13, 39))


def cat() -> str:
    return (
        rods(AMBER, ("M14 28 Q38 28 32 4", 8))
        + solid("M-18 34 C-26 -6 26 -6 18 34Z", AMBER)
        + both_sides(solid("M4 -26 L20 -36 L21 -14Z", AMBER))
        + ball(0, -10, 21, AMBER)
        + at(0, -12, eyes("glad", 19), at(0, 17, mouth("smile")), scale=0.5)
    )


def bird() -> str:
    return (
        path("M17 -8 L30 -3 L17 2Z", AMBER)
        + solid("M-28 -8 L-10 -2 C-8 -26 22 -24 20 0 C18 24 -22 24 -28 -8Z", BLUE)
        + path("M-12 3 Q-2 -2 6 4 Q-2 16 -12 3Z", tint(BLUE, 0.5))
        + circle(10, -8, 2.8, INK)
    )


def cord() -> str:
    """The right-hand cord of the bunting, and its pole."""
    points = [complex(*on_cord(step / 20)) for step in range(21)]
    top = points[-1]
    pole = rods(CREAM, (f"M{pair(top)} V176", 9)) + ball(top.real, top.imag - 6, 11, GOLD)
    rope = line("M" + " L".join(map(pair, points)), shade(WOOD, 0.6), 4)
    return at(-CORD_MIDDLE[0], -CORD_MIDDLE[1], rope, pole, block(top.real, 176, 34, 16, 6, STEEL))


def pictures() -> Pictures:
    yield "site/house-footing", picture(330, 36, block(0, 0, 322, 26, 8, STEEL))
    for drawing, width, height in (
        (plan, 480, 480),
        (bricks, 306, 58),
        (door, 92, 130),
        (window, 78, 82),
        (gable, 310, 144),
        (roof, 232, 208),
        (porthole, 72, 72),
        (chimney, 66, 108),
        (flowers, 92, 68),
        (tree, 140, 248),
        (bush, 104, 84),
        (fence, 120, 70),
        (cat, 88, 82),
        (bird, 66, 48),
    ):
        yield f"site/house-{drawing.__name__}", picture(width, height, drawing())
    yield "site/cord", picture(290, 470, cord())
