"""The domino's seven pictures, and the cards that carry them."""

from moontable.drawing.faces import eyes, mouth
from moontable.drawing.palette import (
    AMBER,
    BLUE,
    BRICK,
    CREAM,
    GOLD,
    GREEN,
    MIDNIGHT,
    RED,
    SAND,
    SLATE,
    STEEL,
    TEAL,
    VIOLET,
    WHITE,
    WOOD,
    shade,
    tint,
)
from moontable.drawing.shapes import ball, block, halo, lit, polar, rods, rounded, soft_shadow, solid
from moontable.drawing.svg import Pictures, at, both_sides, box, circle, ellipse, line, path, picture

GLASS = "#e4f5fd"
YELLOW = "#fcbf24"
COG_TOOTH = ((25, -15), (35, -9), (35, 9), (25, 15))


def _face(x: float, y: float, scale: float, turn: float = 0) -> str:
    return at(x, y, eyes("open", 15), at(0, 15, mouth("smile")), scale=scale, turn=turn)


def _wheel(x: float, y: float, radius: float) -> str:
    return ball(x, y, radius, SLATE) + circle(x, y, radius * 0.42, CREAM)


def digger() -> str:
    return (
        rods(YELLOW, ("M4 18 L-22 -66 L-62 -30", 19))
        + circle(-22, -65, 5, SLATE)
        + solid("M-72 -34 L-46 -30 L-44 -4 L-32 -2 L-38 6 L-28 12 L-38 17 C-60 34 -98 8 -72 -34Z", SLATE)
        + block(30, 58, 102, 42, 21, SLATE)
        + "".join(circle(x, 58, 10, tint(STEEL, 0.4)) for x in (1, 30, 59))
        + solid(
            rounded((6 - 40j, 64 - 40j, 70 + 2j, 81 + 4j, 81 + 38j, -16 + 38j, -16 + 6j, 2 + 4j), 12), YELLOW
        )
        + block(35, -8, 46, 44, 10, GLASS)
        + _face(35, -13, 0.72)
    )


def sign() -> str:
    return (
        block(0, 54, 16, 48, 4, STEEL)
        + block(0, 75, 64, 14, 7, SLATE)
        + solid(rounded((-92j, 84 + 42j, -84 + 42j), 22), RED)
        + path(rounded((-54j, 49 + 24j, -49 + 24j), 8), WHITE)
        + _face(0, -2, 0.85)
    )


def lorry() -> str:
    return (
        solid("M-72 -22 C-58 -44 -46 -64 -28 -64 C-10 -64 0 -42 14 -22Z", AMBER)
        + block(0, 34, 156, 18, 7, SLATE)
        + solid(rounded((-83 - 28j, 20 - 28j, 20 + 26j, -74 + 26j), 8), BLUE)
        + line("M-54 -12 L-52 12 M-28 -12 L-28 12 M-2 -12 L-3 12", tint(BLUE, 0.45), 6)
        + solid(rounded((24 - 42j, 70 - 42j, 82 + 0j, 82 + 40j, 24 + 40j), 13), BLUE)
        + solid(rounded((31 - 33j, 65 - 33j, 75 + 6j, 31 + 6j), 8), GLASS)
        + _face(51, -17, 0.66)
        + circle(74, 20, 5.5, GOLD)
        + _wheel(-44, 50, 23)
        + _wheel(46, 50, 23)
    )


def mixer() -> str:
    drum = (
        solid("M-30 -46 L30 -46 L52 -4 L52 16 C48 56 -48 56 -52 16 L-52 -4Z", GREEN)
        + ellipse(0, -46, 34, 14, shade(GREEN, 0.34))
        + ellipse(0, -46, 31, 11, tint(GREEN, 0.4))
        + ellipse(0, -46, 24, 7, SLATE)
        + block(0, -8, 110, 12, 6, GOLD)
    )
    return (
        rods(SLATE, ("M-52 62 L-4 20 L52 75 M-44 60 L36 60", 10))
        + block(-56, 22, 42, 42, 9, shade(GREEN, 0.2))
        + line("M-68 14 L-50 14 M-68 23 L-50 23 M-68 32 L-50 32", tint(GREEN, 0.5), 3.5)
        + _wheel(-50, 63, 19)
        + at(12, -16, drum, _face(0, 15, 0.9), turn=38, scale=1.1)
    )


def shovel() -> str:
    return at(
        0,
        0,
        rods(WOOD, ("M0 -58 L0 20", 15)),
        rods(AMBER, ("M-20 -88 L20 -88 Q20 -60 0 -58 Q-20 -60 -20 -88", 10)),
        solid("M-30 14 L30 14 Q38 14 38 22 C40 64 24 88 0 101 C-24 88 -40 64 -38 22 Q-38 14 -30 14Z", TEAL),
        block(0, 12, 23, 28, 7, shade(TEAL, 0.2)),
        _face(0, 50, 0.9),
        turn=45,
    )


def wall() -> str:
    whole, halved = ((-53, 50), (0, 50), (53, 50)), ((-66, 24), (-26, 50), (27, 50), (67, 23))
    courses = (whole, halved, whole, halved, whole[:2])
    bricks = "".join(
        block(x, 60 - 30 * row, across, 26, 5, tint(BRICK, 0.09 * ((row + column * 2) % 3)))
        for row, course in enumerate(courses)
        for column, (x, across) in enumerate(course)
    )
    keystone = block(0, 15, 74, 56, 7, tint(BRICK, 0.4)) + _face(0, 8, 1)
    return box(0, 14, 152, 112, 4, CREAM) + box(-26, -50, 98, 30, 4, CREAM) + bricks + keystone


def crane() -> str:
    return (
        line("M-72 -50 L-34 -80 L66 -52 M60 -44 L60 0", SLATE, 4.5)
        + solid("M-46 -54 L-34 -81 L-22 -54Z", VIOLET)
        + block(-34, 14, 32, 116, 4, VIOLET)
        + line("M-43 6 L-25 20 L-43 34 L-25 48 L-43 62", tint(VIOLET, 0.7), 4.5)
        + block(0, -46, 162, 21, 7, VIOLET)
        + line("M0 -41 L11 -51 L22 -41 L33 -51 L44 -41 L55 -51 L66 -41", tint(VIOLET, 0.7), 4)
        + block(-34, 73, 78, 18, 7, shade(VIOLET, 0.25))
        + block(-34, -22, 52, 44, 12, VIOLET)
        + block(-34, -22, 40, 33, 8, GLASS)
        + _face(-34, -26, 0.6)
        + rods(SLATE, ("M60 4 L60 16 C76 22 72 42 58 42 Q47 42 46 31", 5))
        + ball(60, 2, 9, GOLD)
    )


DRAWINGS = (digger, sign, lorry, mixer, shovel, wall, crane)


def card() -> str:
    return (
        soft_shadow(0, 0, 229, 109, 16)
        + box(0, 0, 229, 109, 16, tint(CREAM, 0.9), shade(SAND, 0.25), 2.5)
        + line("M0 -40 L0 40", SAND, 4)
    )


def card_back() -> str:
    """A cog at each end, so that it has no up."""
    teeth = [polar(radius, 45 * n + turn) for n in range(8) for radius, turn in COG_TOOTH]
    cog = path(rounded(teeth, 3), GOLD, shade(TEAL, 0.3), 3) + circle(0, 0, 10, shade(TEAL, 0.2))
    return (
        soft_shadow(0, 0, 229, 109, 16)
        + box(0, 0, 227, 107, 15, lit(TEAL, -54, 54), CREAM, 6)
        + line("M0 -38 L0 38", tint(TEAL, 0.6), 4)
        + both_sides(at(55, 0, cog))
    )


def card_shine() -> str:
    """A border of sunlight, round a card that can be taken."""
    return box(0, 0, 260, 140, 30, WHITE, opacity=0.4) + box(0, 0, 245, 125, 23, "#ffe14a", WHITE, 3)


def pallet() -> str:
    timber = shade(WOOD, 0.12)
    return (
        soft_shadow(0, 0, 256, 132, 8)
        + "".join(block(x, 0, 26, 132, 4, shade(WOOD, 0.4)) for x in (-104, 0, 104))
        + "".join(block(0, y, 256, 27, 5, timber) for y in (-51, -17, 17, 51))
        + "".join(circle(x, y, 2.5, shade(WOOD, 0.7)) for x in (-104, 0, 104) for y in (-51, -17, 17, 51))
    )


def pictures() -> Pictures:
    for drawing in DRAWINGS:
        yield f"site/{drawing.__name__}", picture(170, 170, drawing())
    yield "site/card", picture(240, 120, card())
    yield "site/card-back", picture(240, 120, card_back())
    yield "site/card-shine", picture(264, 144, card_shine())
    yield "site/pallet", picture(272, 148, pallet())
    medallion = ball(0, 0, 92, AMBER) + circle(0, 0, 81, tint(CREAM, 0.5), shade(AMBER, 0.2), 2)
    yield "site/medallion", picture(200, 200, halo(90, 100, MIDNIGHT, 0.3), medallion)
