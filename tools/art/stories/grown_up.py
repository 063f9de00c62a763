"""A sandman brings a grown-up to the puzzled moon, and a clock wonders what the time is."""

from moontable.drawing.faces import cheek, eyes, head, mouth, nightcap
from moontable.drawing.figures import BODY
from moontable.drawing.palette import (
    AMBER,
    BLUE,
    BLUSH,
    CLOUD,
    CREAM,
    DUSK,
    GOLD,
    INK,
    MIDNIGHT,
    PINK,
    SKINS,
    TEAL,
    VIOLET,
    WHITE,
    mix,
    shade,
    tint,
)
from moontable.drawing.shapes import (
    ball,
    billow,
    block,
    glow,
    halo,
    polar,
    rods,
    scallops,
    solid,
    star,
    twinkle,
)
from moontable.drawing.svg import Pictures, at, both_sides, circle, ellipse, line, pair, path, picture
from moontable.rules.cuts import RADIUS
from tools.art.effects import perch
from tools.art.stories.moons import craters, disc

HAIR = "#8a4b32"


def _wondering(brow_colour: str) -> str:
    """Open eyes, one brow raised, and a smile. It is the size of a sandman's face."""
    return (
        eyes("open", 23)
        + at(-24, -15, line("M-7 2 Q-1 -3 7 -3", brow_colour, 2.6))
        + at(24, -19, line("M-7 1 Q0 -5 8 2", brow_colour, 2.6))
        + at(1, 27, mouth("smile"), scale=0.9, turn=-4)
    )


def _moon() -> str:
    """The bedtime moon, awake. It has turned to see who is coming."""
    face = (
        both_sides(cheek(64, 30, 26))
        + at(0, 0, _wondering(shade(GOLD, 0.7)), scale=1.85)
        + circle(0, 22, 11, mix(GOLD, BLUSH, 0.35))
        + circle(-4, 18, 3.2, WHITE, opacity=0.5)
    )
    return (
        halo(RADIUS - 2, 142, GOLD, 0.4)
        + disc(GOLD)
        + craters(GOLD, (-96, 2, 8), (-58, 80, 11), (-34, 97, 5), (62, 84, 7))
        + at(10, 12, face)
        + at(0, -66, nightcap(BLUE), scale=1.72)
    )


def _sandman() -> str:
    """He strides to our left, towards the moon. His colours are no seat's, since any child may go."""
    skin = SKINS[0]
    shoe = solid("M-21 4 C-21 -16 23 -16 23 4 C23 13 -21 13 -21 4Z", shade(VIOLET, 0.3))
    crescent = solid("M6 -23 C-32 -24 -32 26 4 24 Q16 23 22 13 C-4 20 -14 -12 6 -23Z", GOLD)
    return (
        rods(VIOLET, ("M-48 38 L-90 14", 22), ("M48 38 Q84 26 102 -2", 22))
        + ball(-94, 11, 14, skin)
        + at(44, 108, shoe, turn=-32)
        + solid(BODY, VIOLET)
        + ellipse(-8, 67, 43, 38, CREAM)
        + at(-8, 68, crescent)
        + at(-44, 109, shoe, turn=26)
        + ball(105, -7, 14, skin)
        + ellipse(0, 18, 44, 14, MIDNIGHT, 0.13)
        + at(0, -26, head(skin, "open", "laugh"), at(0, -28, nightcap(VIOLET, flying=True)), turn=4)
    )


def _lantern() -> str:
    """It hangs from the origin."""
    return (
        glow(0, 50, 54, GOLD, 0.6)
        + line("M-14 24 C-20 -8 20 -8 14 24", AMBER, 4)
        + block(0, 52, 38, 46, 12, tint(GOLD, 0.6))
        + star(0, 53, 14, AMBER)
        + solid("M-22 31 Q0 6 22 31Z", AMBER)
        + block(0, 76, 42, 9, 4, AMBER)
    )


def _grown_ups_head(skin: str) -> str:
    fringe = "M-60 8 C-72 -78 72 -78 60 8 C52 -6 46 -16 42 -28 C20 -16 -6 -22 -20 -34 C-32 -18 -52 -16 -60 8Z"
    glasses = both_sides(circle(24, 4, 17, "none", shade(HAIR, 0.2), 3), line("M41 2 L56 -2", HAIR, 3))
    return (
        ball(16, -66, 24, HAIR)
        + line("M6 -76 Q18 -84 29 -73", tint(HAIR, 0.3), 3)
        + head(skin, "open", "smile")
        + solid(fringe, HAIR)
        + line("M-8 -44 Q14 -34 34 -41 M-32 -40 Q-42 -34 -48 -24", tint(HAIR, 0.3), 3)
        + glasses
        + line("M-7 2 Q0 -3 7 2", shade(HAIR, 0.2), 3)
    )


def _grown_up() -> str:
    """In a dressing gown and slippers, drawn about the belt. The hand on our left is held out low."""
    skin, trim = SKINS[1], tint(TEAL, 0.62)
    gown = (
        "M-6 -100 C30 -102 52 -90 55 -62 C57 -40 53 -18 53 2 C62 44 76 88 90 128 "
        "C44 154 -30 154 -72 136 C-68 92 -58 44 -52 2 C-54 -18 -60 -40 -59 -60 C-57 -86 -38 -99 -6 -100Z"
    )
    slipper = solid("M20 10 C26 -16 -6 -18 -20 -12 C-48 -8 -48 12 -30 12Z", PINK) + ball(-24, -12, 9, CREAM)
    stars = ((-36, 50, 0), (-44, 108, 20), (18, 108, -14), (58, 110, 10), (34, -30, 24), (-36, -24, -8))
    shawl = "M-34 -96 C-52 -70 -30 -44 -12 -4 C12 -36 46 -66 26 -98Z"
    return (
        rods(CREAM, ("M-22 120 L-42 196", 35), ("M32 120 L52 190", 35))
        + line("M-47 162 L-18 169 M-52 181 L-23 188 M28 167 L57 160 M33 186 L62 179", PINK, 6)
        + at(-44, 209, slipper, turn=8)
        + at(52, 205, slipper, turn=-14)
        + ball(-107, 67, 18, skin)
        + rods(TEAL, ("M-40 -72 Q-72 -30 -94 34", 33), ("M36 -74 Q56 -50 72 -42 Q86 -42 98 -58", 31))
        + at(-98, 45, block(0, 0, 44, 17, 8, trim), turn=20)
        + solid(gown, TEAL)
        + "".join(star(x, y, 8, trim, turn) for x, y, turn in stars)
        + line("M-12 0 Q-16 70 -12 146", shade(TEAL, 0.3), 3)
        + at(36, 60, block(0, 0, 32, 30, 9, tint(TEAL, 0.3)), turn=-8)
        + solid(shawl, trim)
        + path("M-24 -98 L14 -98 Q10 -66 -9 -44 Q-26 -66 -24 -98Z", CREAM, shade(trim, 0.34), 3)
        + line("M-9 -44 L-22 -25", shade(trim, 0.34), 3)
        + rods(skin, ("M-7 -112 L-6 -94", 24))
        + rods(GOLD, ("M-50 0 Q0 9 51 0", 10), ("M-12 6 Q-20 26 -16 46 M-12 6 Q2 16 6 36", 7))
        + ball(-12, 5, 9, GOLD)
        + at(102, -64, block(0, 0, 40, 16, 8, trim), turn=38)
        + at(119, -70, _lantern(), turn=-2)
        + ball(116, -78, 15, skin)
        + at(-12, -146, _grown_ups_head(skin), scale=0.92, turn=-7)
    )


def _fetching() -> str:
    top = (-176 + 224j, -120 + 206j, -40 + 200j, 50 + 202j, 140 + 198j, 220 + 206j, 272 + 222j)
    bottom = (232 + 246j, 140 + 248j, 46 + 250j, -50 + 248j, -128 + 246j)
    return (
        at(-176, -82, _moon(), scale=1.02, turn=-8)
        + billow(scallops((*top, *bottom), 0.34, -0.02), 176, 276)
        + ellipse(-28, 230, 68, 8, DUSK, 0.3)
        + ellipse(158, 228, 84, 9, DUSK, 0.3)
        + at(158, 8, _grown_up(), turn=-3)
        + at(-42, 120, _sandman(), scale=0.88, turn=-10)
        + star(30, -214, 14, GOLD, 12)
        + star(-200, 104, 11, GOLD, -10)
        + twinkle(52, -62, 10, CREAM)
        + twinkle(-236, 156, 8, CLOUD)
        + twinkle(250, -186, 9, CLOUD)
    )


def _clock() -> str:
    """An alarm clock with no hands."""
    case = mix(PINK, BLUSH, 0.45)
    bell = ball(0, -117, 6, AMBER) + solid("M-33 -86 C-33 -124 33 -124 33 -86Z", GOLD)
    hours = "".join(
        line(
            f"M{pair(polar(55 if hour % 3 == 0 else 59, hour * 30))} L{pair(polar(62, hour * 30))}",
            INK,
            4.5,
            0.6,
        )
        for hour in range(12)
    )
    return (
        both_sides(at(0, 0, bell, turn=34), rods(GOLD, ("M42 64 L52 80", 13)))
        + rods(GOLD, ("M0 -80 L0 -98 M-8 -99 L8 -99", 6))
        + ball(0, 0, 84, case)
        + circle(0, 0, 69, CREAM, shade(case, 0.25), 3)
        + both_sides(cheek(36, 12, 14))
        + hours
        + at(0, -8, _wondering(shade(case, 0.7)))
        + ball(0, 4, 5, GOLD)
    )


def _question() -> str:
    return rods(GOLD, ("M-15 -16 C-15 -40 19 -40 17 -17 C16 -5 0 -5 0 10", 9)) + star(0, 33, 11)


def pictures() -> Pictures:
    yield "bedtime/grown-up", picture(670, 570, _fetching())
    clock = at(-10, 92, perch()) + at(-14, -2, _clock(), turn=-6) + at(108, -86, _question(), turn=10)
    yield "bedtime/clock", picture(290, 310, clock)
