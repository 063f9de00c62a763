"""The moons that are cut in play. They have no files: a picture's name holds its whole design."""

from array import array
from functools import lru_cache

from moontable.drawing.moons import (
    ARCHED_BROW,
    BROW,
    DAISY,
    FRECKLES,
    GLASSES,
    HEART,
    LASHES,
    MOONS,
    MOUSTACHE,
    STRIPES,
    WHISKERS,
    Moon,
    moon_pictures,
)
from moontable.drawing.palette import BLUE, CREAM, GOLD, GREEN, PINK, RED, TEAL, VIOLET, WHITE
from moontable.drawing.shapes import ball, block, solid, star, twinkle
from moontable.drawing.svg import at, both_sides, circle, line, path
from moontable.rules.cuts import rounded_cut
from moontable.rules.pieces import Design

NEW_MOONS = "new/"  # begins the name of any picture of one
COLOURS = (*(moon.colour for moon in MOONS), "#8fd0f8", "#72dcc0", "#eda0e0", "#d2a679", "#aab4ff")

BY_EYE = (
    "",
    LASHES,
    BROW,
    ARCHED_BROW,
    GLASSES,
    circle(0, -25, 5.5, WHISKERS),
)
ON_CHEEK = (
    FRECKLES,
    HEART,
    DAISY,
    STRIPES,
    star(0, 0, 18, CREAM, 12),
    twinkle(0, 0, 19),
    line("M0 0 C6 -4 8 7 -1 7 C-12 7 -11 -10 1 -11 C16 -11 18 10 7 15", CREAM, 4.5),
    circle(-6, -5, 7, CREAM) + circle(8, 7, 5, CREAM),
)
ON_TOP = (
    line("M-2 -112 C-26 -96 -20 -66 4 -68 C20 -70 18 -90 2 -86", WHISKERS, 8),
    at(
        44,
        -88,
        both_sides(solid("M0 0 C14 -26 40 -22 38 0 C40 22 14 26 0 0Z", RED)),
        ball(0, 0, 9, RED),
        turn=24,
    ),
    solid("M-40 -80 L-48 -120 L-22 -104 L0 -126 L22 -104 L48 -120 L40 -80 Q0 -90 -40 -80Z", GOLD)
    + circle(0, -98, 6, RED),
    solid("M-84 -78 C-56 -136 56 -136 84 -78 Q0 -98 -84 -78Z", TEAL)
    + solid("M-88 -84 Q0 -108 88 -84 L92 -66 Q0 -90 -92 -66Z", CREAM),
    line("M0 -76 L0 -98", GREEN, 6)
    + both_sides(solid("M0 -96 C4 -122 30 -126 42 -116 C36 -96 14 -90 0 -96Z", GREEN)),
    both_sides(
        at(
            62,
            -88,
            solid("M-24 14 Q-12 -22 0 -32 Q12 -22 24 14Z", VIOLET),
            path("M-10 8 L0 -16 L10 8Z", PINK),
            turn=34,
        )
    ),
)
BELOW = (
    "",
    both_sides(at(0, 28, MOUSTACHE, scale=0.8)),
    block(-7, 43, 13, 17, 4, WHITE) + block(7, 43, 13, 17, 4, WHITE),
    at(0, 102, both_sides(solid("M0 0 L32 -15 Q38 0 32 15Z", BLUE)), ball(0, 0, 7, BLUE)),
    ball(0, 14, 13, RED) + circle(-4, 10, 3.5, WHITE, opacity=0.7),
)


@lru_cache(maxsize=64)
def moon_name(design: Design) -> str:
    """What the names of its pictures begin with, as "moon/3" is for a friend's."""
    return NEW_MOONS + array("b", design.numbers()).tobytes().hex()


def draw_new_moon(name: str) -> str:
    spelt, _, ending = name.removeprefix(NEW_MOONS).partition("-")
    colour, marks, finery, corners = Design.from_numbers(array("b", bytes.fromhex(spelt)))
    moon = Moon(
        rounded_cut(corners),
        COLOURS[colour % len(COLOURS)],
        by_eye=BY_EYE[marks % len(BY_EYE)],
        on_cheek=ON_CHEEK[marks // len(BY_EYE) % len(ON_CHEEK)],
        finery=ON_TOP[finery % len(ON_TOP)] + BELOW[finery // len(ON_TOP) % len(BELOW)],
        wide_cut=True,
    )
    return moon_pictures(moon)[ending]()
