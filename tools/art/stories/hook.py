"""The green moon's story: a garden, a flowerpot, a snail and a very large daisy."""

from moontable.drawing.moons import MOONS
from moontable.drawing.palette import (
    AMBER,
    BLUE,
    BRICK,
    CREAM,
    DAYLIGHT,
    GOLD,
    GREEN,
    PINK,
    WHITE,
    WOOD,
    shade,
    tint,
)
from moontable.drawing.shapes import ball, block, glow, rods, rounded, solid
from moontable.drawing.svg import (
    Pictures,
    at,
    both_sides,
    box,
    circle,
    dashes,
    ellipse,
    line,
    linear,
    pair,
    path,
    picture,
)
from tools.art.stories import scenery
from tools.art.stories.moods import Mood
from tools.art.stories.moons import acting, portrait, portraits
from tools.art.stories.parts import face, leaf, oval, ring, thought

MOON = MOONS[4]
SHELL, SNAIL = "#e58ab0", "#ffe0a8"


def _garden() -> str:
    paint, stalk = "#8f86c9", "#3f7f78"
    pickets = "".join(
        path(rounded([x - 24 + 290j, x - 24 + 130j, x + 96j, x + 24 + 130j, x + 24 + 290j], 8), paint)
        for x in range(-940, 960, 78)
    )
    beds = (
        (-900, 330, 1.9, "#e58ab0"),
        (-790, 320, 1.4, "#f2b56b"),
        (-690, 335, 1.7, "#b79cf0"),
        (640, 320, 1.4, "#b79cf0"),
    )
    beds_right = (
        (760, 315, 2.0, "#e58ab0"),
        (890, 320, 1.6, "#f2b56b"),
        (-560, 510, 1.0, "#e58ab0"),
        (-120, 520, 0.9, "#b79cf0"),
    )
    return scenery.backdrop(
        scenery.sky("#251c5e", "#5b4aa6", "#d996c0"),
        scenery.wisp(-640, -300, 1.2, "#f2c9ec", 0.2),
        scenery.wisp(720, -200, 0.9, "#f2c9ec", 0.2),
        scenery.hills("#8568b3", 60, 130, 150, 70, 110),
        scenery.cottage(-740, 130, 1.5, "#7560ad", "#4e3f8c"),
        scenery.round_tree(790, 170, 1.6, "#54519c", "#403a7d"),
        scenery.shrub(-420, 200, 200, 90, "#565a9e"),
        scenery.shrub(480, 210, 230, 90, "#565a9e"),
        box(0, 240, 1960, 110, 0, "#565a9e"),
        line("M-980 160 L980 160 M-980 236 L980 236", "#756db3", 18),
        pickets,
        scenery.hills(linear(260j, 540j, (0, "#3f807c", 1), (1, "#27505f", 1)), 262, 280, 268, 280, 262),
        scenery.tufts("#579c88", 340),
        *(scenery.bloom(*flower, tint(stalk, 0.2)) for flower in (*beds, *beds_right)),
        scenery.fireflies((-560, -80), (560, -20), (640, -360), (-820, -220)),
    )


def _pot() -> str:
    return (
        solid("M-100 -50 L100 -50 L76 84 Q0 98 -76 84Z", BRICK)
        + ellipse(0, -82, 104, 15, "#5a3630")
        + block(0, -58, 236, 48, 14, tint(BRICK, 0.15))
        + dashes("M-66 22 Q0 34 66 22", CREAM, 15, "0.1 33")
    )


def _can() -> str:
    return (
        rods(BLUE, ("M-50 -30 C-130 -50 -126 50 -54 40", 13), ("M40 36 L124 -30", 19))
        + at(132, -36, oval(0, 0, 12, 28, GOLD), turn=-38)
        + solid("M-54 -56 L54 -56 L66 62 Q0 74 -66 62Z", BLUE)
        + at(0, 8, MOON.on_cheek, scale=1.6)
    )


def _trumpet() -> str:
    keys = rods(GOLD, ("M58 0 L58 -18 M74 0 L74 -18 M90 0 L90 -18", 5))
    horn = rods(GOLD, ("M44 2 C36 36 108 36 100 2", 7), ("M4 0 L116 0", 11))
    return (
        keys
        + horn
        + solid("M108 -6 Q140 -8 158 -38 L158 38 Q140 8 108 6Z", GOLD)
        + oval(158, 0, 9, 38, AMBER)
    )


def _daisy() -> str:
    """From the side and a little above, so that it makes a bed."""

    def petal(tip: complex) -> str:
        side = tip / abs(tip) * 1j * (96 - abs(tip.real) * 0.07)
        return solid(f"M0 0 C{pair(tip * 1.2 + side)} {pair(tip * 1.2 - side)} 0 0Z", "#fbf7ff")

    tips = sorted(ring(410, 150, 16), key=lambda tip: tip.imag)
    seeds = "".join(
        circle(spot.real, spot.imag - 14, 5, AMBER) for spot in (*ring(120, 34, 12), *ring(60, 16, 6))
    )
    return "".join(map(petal, tips)) + oval(0, -14, 156, 54, GOLD) + seeds


def _flower() -> str:
    petals = "".join(at(0, 0, oval(0, -44, 15, 28, WHITE), turn=36 * n) for n in range(10))
    stalk = rods(GREEN, ("M0 0 Q10 70 0 130", 9)) + at(4, 120, leaf(66, GREEN), turn=55)
    return stalk + petals + ball(0, 0, 25, GOLD)


def _snail(look: str) -> str:
    whorl = line("M22 -4 C32 -10 34 8 20 10 C2 10 4 -20 24 -20 C52 -20 52 24 20 24", shade(SHELL, 0.3), 4)
    feelers = both_sides(rods(SNAIL, ("M10 -20 L16 -42", 4)), ball(16, -44, 6, SNAIL))
    return (
        solid("M-62 -6 C-70 44 -50 48 -20 48 L76 48 Q70 28 30 24 L-20 -6Z", SNAIL)
        + ball(24, -2, 42, SHELL)
        + whorl
        + at(-42, -8, feelers, oval(0, 0, 31, 28, SNAIL), at(0, -4, face(look, 19, 20), scale=0.64))
    )


def _notes() -> str:
    def note(colour: str) -> str:
        return rods(colour, ("M16 26 L16 -36 Q24 -16 42 -14", 8)) + oval(0, 30, 20, 15, colour)

    return at(-56, 24, note(GOLD), turn=-12) + at(40, -22, note(PINK), turn=10)


def pictures() -> Pictures:
    yield "sky/story-hook", _garden()
    yield from portraits("hook", MOON, "smile glad content right up peer wow worried sad yawn asleep")
    playing = acting(
        MOON, Mood("squeezed", "tiny", hand=126 + 56j, gaze=20), in_front=at(22, 46, _trumpet(), turn=-10)
    )
    yield "story-hook/moon-trumpet", portrait(playing, 610)
    for look in ("smile", "glad", "worried", "wow", "asleep"):
        yield f"story-hook/snail-{look}", picture(270, 210, at(0, 0, _snail(look), scale=1.65))
    seed = solid("M0 -34 C34 -6 30 30 0 30 C-30 30 -34 -6 0 -34Z", WOOD) + line(
        "M-8 -8 Q-16 6 -10 16", CREAM, 5, 0.7
    )
    yield "story-hook/seed", picture(150, 150, glow(0, 0, 74, GOLD, 0.6), seed)
    yield "story-hook/pot", picture(250, 204, _pot())
    yield "story-hook/can", picture(330, 160, _can())
    drop = solid("M0 -16 C14 2 12 14 0 14 C-12 14 -14 2 0 -16Z", DAYLIGHT)
    yield (
        "story-hook/drops",
        picture(110, 110, *(at(x, y, drop) for x, y in ((-30, -20), (4, -34), (34, -4), (-6, 16), (24, 36)))),
    )
    leaves = at(4, 110, leaf(170, GREEN), turn=-62) + at(4, 70, leaf(150, GREEN), turn=64)
    yield "story-hook/stem", picture(350, 380, leaves, rods(GREEN, ("M0 160 C24 60 -20 -40 0 -160", 36)))
    yield "story-hook/daisy", picture(780, 310, _daisy())
    yield "story-hook/quilt", picture(420, 190, at(-195, 10, leaf(390, GREEN, 0.2), turn=87))
    yield "story-hook/notes", picture(190, 160, _notes())
    yield "story-hook/wish", thought(circle(0, -6, 108, "#d5e9fb"), at(0, -30, _flower(), scale=0.95))
