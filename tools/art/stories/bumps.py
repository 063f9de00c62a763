"""The pink moon's story: the sea from above and below, three fish and a whale."""

import math

from moontable.drawing.moons import MOONS
from moontable.drawing.palette import AMBER, CREAM, GOLD, VIOLET, WHITE, shade, tint
from moontable.drawing.shapes import glow, lit, scallops, solid, star
from moontable.drawing.svg import Pictures, at, both_sides, box, circle, line, linear, path, picture
from tools.art.stories import scenery
from tools.art.stories.moods import MOODS, Mood
from tools.art.stories.moons import acting, portrait, portraits
from tools.art.stories.parts import face, oval, thought

MOON = MOONS[3]
WHALE, FOAM = "#8fb8f5", "#c9f1fa"
SCALES = (AMBER, "#ffe06b", "#f9807a")


def _swell(y: float, reach: int, height: float = 26) -> str:
    crests = " ".join(f"Q{x + 60} {y + height} {x + 120} {y}" for x in range(-reach, reach, 120))
    return f"M{-reach} {y} {crests}"


def _weed(x: float, height: float, colour: str) -> str:
    bends = " ".join(
        f"Q{x + 34 * (-1) ** n} {540 - height * (n + 0.5) / 4:.0f} {x} {540 - height * (n + 1) / 4:.0f}"
        for n in range(4)
    )
    return line(f"M{x} 540 {bends}", colour, 20)


def _sea() -> str:
    stripes = "".join(box(0, y, 50, 24, 2, "#d9708a") for y in (-40, -90))
    tower = path("M-32 0 L-22 -130 L22 -130 L32 0Z", "#e6dcf2") + stripes + glow(0, -148, 110, GOLD, 0.6)
    tower += box(0, -146, 34, 32, 5, "#ffe9a8") + path("M-30 -160 L0 -190 L30 -160Z", "#d9708a")
    coral = line("M0 0 L0 -90 M0 -30 Q-44 -34 -44 -76 M0 -48 Q40 -50 42 -104", "#b0629e", 22)
    water = linear(50j, 540j, (0, "#1f7aa8", 1), (1, "#14356f", 1))
    return scenery.backdrop(
        scenery.sky("#171a56", "#3b3f98", "#8f7fd0", 60),
        scenery.wisp(640, -330, 1.2, "#d9c8f7", 0.2),
        scenery.wisp(-560, -400, 0.8, "#d9c8f7", 0.16),
        scenery.wisp(330, -30, 0.8, "#d9c8f7", 0.25),
        at(-790, -10, tower),
        path("M-980 80 L-980 0 Q-800 -60 -680 10 Q-620 30 -590 80Z", "#3d3a84"),
        path("M620 80 Q740 -30 860 20 Q920 0 980 10 L980 80Z", "#5a55a6"),
        path(f"{_swell(36, 1020)} L1020 560 L-1020 560Z", water),
        *(
            path(f"M{x} 70 L{x + 110} 70 L{x + 40} 520 L{x - 190} 520Z", WHITE, opacity=0.035)
            for x in (-520, -60, 480)
        ),
        *(
            _weed(x, height, "#23808c")
            for x, height in ((-900, 320), (-840, 220), (620, 170), (900, 340), (330, 110))
        ),
        scenery.hills("#4d5fa0", 470, 515, 500, 520, 460),
        at(-720, 510, coral),
        at(500, 535, coral, scale=0.8, flip=True),
        star(210, 515, 24, "#d98a8a", 20),
        scenery.pebbles("#6577b5", 520),
    )


def _tutu() -> str:
    hem = [complex(138 * math.cos(n * math.pi / 8), 84 + 44 * math.sin(n * math.pi / 8)) for n in range(9)]
    frill = scallops(hem, 0.5).rpartition("C")[0]
    skirt = path(f"{frill} L-96 72 Q0 124 96 72Z", lit("#f3e6ff", 60, 140), "#c7a6e0", 2.5)
    tiara = solid("M-30 -112 L-36 -136 L-16 -126 L0 -142 L16 -126 L36 -136 L30 -112 Q0 -120 -30 -112Z", GOLD)
    return skirt + line("M-96 72 Q0 124 96 72", VIOLET, 8) + tiara


def _fish(colour: str, look: str) -> str:
    fin = shade(colour, 0.14)
    return (
        solid("M-36 0 L-74 -30 Q-62 0 -74 30Z", fin)
        + solid("M-22 -28 Q-4 -60 24 -32Z", fin)
        + oval(0, 0, 52, 38, colour)
        + line("M-24 -28 Q-34 0 -24 28", CREAM, 8, 0.8)
        + at(16, -8, face(look, 19, 24), scale=0.72)
    )


def _whale(look: str) -> str:
    body = "M-300 30 C-300 -130 -170 -170 -70 -170 C110 -170 150 -10 230 -10 C262 -10 270 -50 272 -80 "
    body += "C226 -90 206 -130 210 -166 Q270 -164 292 -122 Q320 -160 372 -152 C370 -110 348 -88 316 -78 "
    body += "C320 90 170 180 -60 180 C-220 180 -300 130 -300 30Z"
    belly = "M-286 92 Q-60 150 196 116 C130 160 40 177 -60 177 C-170 177 -256 150 -286 92Z"
    return (
        solid(body, WHALE)
        + path(belly, tint(WHALE, 0.7))
        + line("M-190 122 L-176 156 M-110 130 L-102 170 M-30 132 L-28 172 M50 130 L46 166", WHALE, 4, 0.5)
        + solid("M60 60 C130 60 160 110 150 150 C90 150 56 110 60 60Z", shade(WHALE, 0.14))
        + "".join(
            circle(x, y, size, tint(WHALE, 0.35))
            for x, y, size in ((20, -110, 13), (56, -80, 9), (14, -70, 7))
        )
        + at(-130, -10, face(look, 32, 20), scale=2.4)
    )


def _fountain() -> str:
    jet = "M-22 140 C-24 40 -40 -40 -90 -50 C-120 -54 -130 -30 -150 -10 C-200 -60 -150 -130 -80 -124 "
    jet += "Q0 -150 80 -124 C150 -130 200 -60 150 -10 C130 -30 120 -54 90 -50 C40 -40 24 40 22 140Z"
    streaks = line("M8 100 C10 0 30 -80 110 -90", WHITE, 8, 0.8)
    return path(jet, FOAM, WHITE, 4) + both_sides(
        streaks, circle(176, 30, 13, FOAM), circle(132, 50, 9, FOAM), circle(186, 76, 8, FOAM)
    )


def _splash() -> str:
    drop = path("M0 -40 C-40 -150 -26 -190 0 -190 C26 -190 40 -150 0 -40Z", FOAM, WHITE, 4) + circle(
        0, -226, 13, FOAM
    )
    return "".join(
        at(turn * 1.5, 170, drop, turn=turn, scale=1.25 - abs(turn) / 170)
        for turn in (-62, 62, -38, 38, -13, 13)
    )


def pictures() -> Pictures:
    yield "sky/story-bumps", _sea()
    costume = _tutu()
    yield from portraits(
        "bumps", MOON, "smile glad up wow worried sad strain dizzy yawn asleep", in_front=costume
    )
    yield (
        "story-bumps/moon-dance",
        portrait(acting(MOON, Mood("shut", "smile", hand=152 - 16j), in_front=costume), height=470),
    )
    for n, colour in enumerate(SCALES, 1):
        for look in ("smile", "glad", "worried", "strain", "dizzy", "asleep"):
            yield (
                f"story-bumps/fish-{n}-{look}",
                picture(240, 160, at(10, 4, _fish(colour, look), scale=1.55)),
            )
    for look in ("smile", "glad", "strain", "asleep"):
        yield f"story-bumps/whale-{look}", picture(760, 380, _whale(look))
    yield "story-bumps/fountain", picture(410, 300, _fountain())
    yield "story-bumps/splash", picture(640, 360, _splash())
    yield "story-bumps/waves", picture(2060, 70, line(_swell(-18, 1020), FOAM, 10, 0.75))
    bubbles = ((-14, 44, 14), (16, 4, 20), (-10, -44, 24))
    yield "story-bumps/bubbles", picture(90, 150, *(circle(*bubble, "none", FOAM, 5) for bubble in bubbles))
    plan = at(0, 66, _whale("glad"), scale=0.26) + at(-20, -6, _fountain(), scale=0.28)
    yield "story-bumps/idea", thought(plan, at(-20, -74, acting(MOON, MOODS["glad"]), scale=0.32))
