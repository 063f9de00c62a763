"""The striped moon's story: a jungle, three mice and a tiger cub."""

from moontable.drawing.moons import MOONS
from moontable.drawing.palette import AMBER, BLUSH, CREAM, GOLD, GRASS, PINK, mix, shade, tint
from moontable.drawing.shapes import ball, rods, solid
from moontable.drawing.svg import (
    Pictures,
    at,
    both_sides,
    circle,
    dashes,
    ellipse,
    line,
    linear,
    path,
    picture,
)
from tools.art.stories import scenery
from tools.art.stories.moons import portraits
from tools.art.stories.parts import PAPER, face, leaf, oval, thought

MOON = MOONS[5]
FUR, STRIPE, MOUSE, LEAVES = "#ffa640", "#6b3a34", "#cfc6dd", "#3fae72"


def _jungle() -> str:
    near, vein, trunk = "#0f3f48", "#1c5c5a", "#1d5a66"
    vines = "M-980 -400 Q-620 -200 -300 -540 M200 -540 Q560 -260 980 -440 M-620 -540 Q-640 -360 -600 -220"
    hanging = ((-760, -322), (-620, -326), (-470, -396), (-600, -224), (400, -420), (560, -382), (740, -380))
    return scenery.backdrop(
        scenery.sky("#0e2447", "#17566b", "#5bb08f"),
        *(
            line(f"M{x} 300 Q{x + 40} -100 {x - 10} -560", "#2a7477", width, 0.55)
            for x, width in ((-500, 46), (300, 36), (690, 54))
        ),
        *(
            scenery.shrub(x, 230, 220, height, "#2b7f76")
            for x, height in ((-640, 130), (-200, 80), (200, 110), (700, 140))
        ),
        line("M-860 320 Q-800 -100 -880 -560 M900 320 Q850 -100 910 -560", trunk, 110),
        scenery.hills(linear(250j, 540j, (0, "#3c8560", 1), (1, "#1f544f", 1)), 250, 275, 258, 272, 250),
        scenery.tufts("#58a56e", 330),
        line(vines, "#2f8a62", 11),
        *(scenery.frond(x, y, 70, 180 + x % 50 - 25, "#3a9c6b") for x, y in hanging),
        *(
            scenery.frond(side * 960, -560, 360, -side * turn, near, vein)
            for side in (-1, 1)
            for turn in (100, 135, 168)
        ),
        *(scenery.frond(-960, 600, 290, turn, near, vein) for turn in (8, 42, 76)),
        scenery.bloom(-520, 520, 1.1, "#e5739a", "#3a9c6b"),
        scenery.bloom(380, 510, 1.0, "#f2b56b", "#3a9c6b"),
        scenery.fireflies((-680, -60), (-380, -220), (760, -120), (-40, -400)),
    )


def _costume() -> str:
    """Ears and a tail to dress up in."""
    ear = ball(74, -106, 32, FUR) + circle(76, -110, 16, CREAM)
    tail = "M70 84 C130 150 184 130 172 84"
    return rods(FUR, (tail, 17)) + dashes(tail, STRIPE, 17, "9 17", cap="butt") + both_sides(ear)


def _tiger_head(look: str) -> str:
    stripes = path("M62 -8 L42 -2 L63 4Z M61 12 L46 15 L57 22Z", STRIPE)
    return (
        both_sides(ball(42, -40, 18, FUR), circle(43, -42, 9, PINK))
        + oval(0, 0, 64, 52, FUR)
        + both_sides(stripes)
        + path("M-6 -51 L0 -28 L6 -51Z M-24 -48 L-15 -32 L-13 -50Z M24 -48 L15 -32 L13 -50Z", STRIPE)
        + ellipse(0, 26, 28, 22, CREAM)
        + at(0, -3, face(look, 25, 29))
        + path("M-7 10 Q0 7 7 10 L0 18Z", BLUSH, BLUSH, 3)
    )


def _cub(look: str) -> str:
    tail = "M30 66 C80 76 92 50 80 22"
    return (
        rods(FUR, (tail, 13))
        + dashes(tail, STRIPE, 13, "7 13", cap="butt")
        + oval(0, 46, 44, 38, FUR)
        + ellipse(0, 54, 24, 26, CREAM)
        + both_sides(path("M43 40 L28 46 L43 52Z", STRIPE), oval(28, 78, 19, 11, FUR))
        + at(0, -22, _tiger_head(look))
    )


def _mouse(look: str) -> str:
    return (
        rods(PINK, ("M-20 46 C-64 60 -76 30 -60 14", 4))
        + oval(0, 34, 28, 26, MOUSE)
        + ellipse(0, 40, 16, 16, tint(MOUSE, 0.7))
        + both_sides(oval(16, 59, 11, 5, PINK), ball(34, -38, 24, MOUSE), circle(35, -38, 15, PINK))
        + oval(0, -8, 40, 33, MOUSE)
        + at(0, -13, face(look, 21, 28), scale=0.72)
        + both_sides(line("M26 0 L50 -4 M26 5 L48 10", shade(MOUSE, 0.5), 1.5))
        + circle(0, -2, 5, BLUSH)
    )


def _shadow() -> str:
    dark = "#2a3060"
    ears = both_sides(circle(130, -150, 58, dark))
    gleam = both_sides(circle(74, -40, 34, CREAM), circle(66, -36, 17, dark))
    return ears + ellipse(0, -30, 200, 160, dark) + ellipse(0, 130, 160, 130, dark) + gleam


def _roar() -> str:
    return "".join(
        line(f"M{x} {-reach} Q{x + reach * 0.8} 0 {x} {reach}", colour, 26)
        for x, reach, colour in ((-150, 80, CREAM), (-80, 140, GOLD), (0, 200, AMBER), (80, 256, BLUSH))
    )


def pictures() -> Pictures:
    yield "sky/story-teeth", _jungle()
    looks = "smile glad left right wary up wow worried scared strain fierce squeak roar yawn asleep"
    yield from portraits("teeth", MOON, looks, behind=_costume())
    for look in ("smile", "glad", "wow", "strain", "squeak", "yawn", "asleep"):
        yield f"story-teeth/cub-{look}", picture(330, 320, at(0, 0, _cub(look), scale=1.7))
    for look in ("smile", "glad", "scared", "asleep"):
        yield f"story-teeth/mouse-{look}", picture(230, 210, at(0, 0, _mouse(look), scale=1.5))
    fan = (
        at(0, 130, leaf(250 - abs(turn) // 2, mix(LEAVES, GRASS, n / 9)), turn=turn)
        for n, turn in enumerate((-70, 70, -36, 36, 0))
    )
    yield "story-teeth/leaves", picture(440, 400, *fan)
    holes = "".join(circle(x, y, size, AMBER) for x, y, size in ((-30, 22, 11), (14, 8, 8), (40, 28, 10)))
    cheese = solid("M-66 -4 L30 -46 Q60 -34 66 -10Z", tint(GOLD, 0.4)) + solid(
        "M-66 -4 L66 -10 L66 46 L-66 46Z", GOLD
    )
    yield "story-teeth/cheese", picture(146, 106, cheese, holes)
    yield "story-teeth/shadow", picture(420, 540, _shadow())
    yield "story-teeth/roar", picture(420, 560, _roar())
    bubble = path("M-40 40 L-72 74 L-10 58Z", PAPER) + circle(0, 0, 66, PAPER)
    yield "story-teeth/squeak", picture(160, 160, bubble, at(2, 2, _mouse("glad"), scale=0.74))
    yield (
        "story-teeth/wish",
        thought(at(-34, 0, _tiger_head("roar"), scale=1.5), at(104, 0, _roar(), scale=0.26)),
    )
