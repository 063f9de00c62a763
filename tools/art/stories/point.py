"""The orange moon's story: a wood by a pond, a book, a frog and an owl."""

from moontable.drawing.faces import THROAT, cheek
from moontable.drawing.moons import MOONS
from moontable.drawing.palette import (
    AMBER,
    BRICK,
    CREAM,
    GOLD,
    GRASS,
    PINK,
    RED,
    TEAL,
    VIOLET,
    WHITE,
    mix,
    shade,
    tint,
)
from moontable.drawing.shapes import ball, billow, block, glow, rods, scallops, solid, star
from moontable.drawing.svg import Pictures, at, both_sides, box, circle, ellipse, line, linear, path, picture
from tools.art.stories import scenery
from tools.art.stories.moods import MOODS, OUT, Mood, eyes, lips
from tools.art.stories.moons import acting, portrait, portraits
from tools.art.stories.parts import PAPER, foliage, leaf, open_book, oval, thought

MOON = MOONS[1]._replace(by_eye="")
FRAMES, FROG, OWL, COVER = "#8a3a3a", "#7cc95e", "#b98764", TEAL


def _wood() -> str:
    bark, far = "#3a3358", "#1f5573"
    return scenery.backdrop(
        scenery.sky("#101c4a", "#1c4a78", "#3f96a0"),
        scenery.wisp(-330, -330, 1.1, "#9fd6e6", 0.13),
        *(
            scenery.pine(x, 262, scale, "#2b7188")
            for x, scale in ((-520, 0.9), (-330, 0.62), (250, 0.7), (420, 1.0))
        ),
        scenery.hills(far, 150, 210, 190, 215, 150),
        scenery.round_tree(-830, 230, 1.9, "#1a4666", "#153753"),
        scenery.hills(linear(230j, 540j, (0, "#2f7f6c", 1), (1, "#1d5458", 1)), 250, 230, 262, 240),
        ellipse(-680, 400, 380, 92, "#256a63"),
        ellipse(-680, 400, 356, 76, "#4aa3bd"),
        line("M-900 390 L-820 390 M-700 440 L-590 440 M-500 396 L-440 396", "#9bd9e2", 6, 0.6),
        ellipse(-780, 425, 54, 15, "#58b06c"),
        scenery.tufts("#4c9d78", 515, 14),
        path("M700 380 Q790 300 780 -40 Q770 -300 720 -560 L980 -560 L980 400Z", bark),
        line("M800 -10 Q660 -10 380 -46 M800 -300 Q680 -330 560 -430", bark, 42),
        line("M850 -160 Q866 -40 848 60 M900 120 Q912 220 890 300 M830 180 L822 250", "#4b4470", 9),
        scenery.shrub(800, -500, 330, 130, "#1d6460"),
        scenery.shrub(470, -540, 220, 90, "#27796a"),
        scenery.toadstool(610, 400, 1.1, "#c9566a"),
        scenery.toadstool(545, 420, 0.7, "#c9566a"),
        scenery.fireflies((-760, -40), (-420, -150), (-600, -290), (300, 120), (640, 150), (-180, -380)),
    )


def _glasses() -> str:
    lens = circle(46, 0, 29, WHITE, opacity=0.18) + circle(46, 0, 29, "none", FRAMES, 7)
    return both_sides(lens, line("M75 0 L94 -2", FRAMES, 6)) + line("M-17 -4 Q0 -17 17 -4", FRAMES, 6)


def _ringed_eyes(look: str) -> str:
    """So like her glasses."""
    return both_sides(circle(23, 0, 17, CREAM, FRAMES, 4)) + eyes(MOODS[look], 23)


def _frog(look: str) -> str:
    return (
        both_sides(oval(52, 36, 22, 26, shade(FROG, 0.1)), oval(62, 60, 22, 8, FROG), ball(23, -40, 23, FROG))
        + oval(0, 26, 46, 38, FROG)
        + ellipse(0, 38, 28, 23, tint(FROG, 0.65))
        + oval(0, -8, 60, 33, FROG)
        + both_sides(cheek(41, -4, 13), oval(24, 62, 14, 7, FROG))
        + at(0, -4, lips(MOODS[look]), scale=1.3)
        + at(0, -40, _ringed_eyes(look))
    )


def _owl(look: str) -> str:
    wing = at(48, 2, oval(0, 24, 15, 33, shade(OWL, 0.2)), turn=-115 if look == "glad" else -10)
    down = "".join(
        line(f"M{x - 6} {y} Q{x} {y + 9} {x + 6} {y}", OWL, 2.6)
        for x, y in ((-16, 24), (0, 24), (16, 24), (-8, 38), (8, 38))
    )
    return (
        both_sides(
            wing, solid("M18 -54 L52 -76 Q56 -50 46 -30Z", shade(OWL, 0.2)), oval(18, 66, 13, 6, AMBER)
        )
        + oval(0, 2, 56, 64, OWL)
        + ellipse(0, 33, 36, 28, tint(OWL, 0.7))
        + down
        + both_sides(circle(23, -20, 26, tint(OWL, 0.5)), cheek(40, 2, 11))
        + at(0, -20, _ringed_eyes(look))
        + (ellipse(0, 7, 7, 8, THROAT) if look == "glad" else "")
        + solid("M-8 -6 Q0 -12 8 -6 L0 7Z", AMBER)
    )


def _reeds() -> str:
    rushes = "".join(
        rods(GRASS, (f"M{x / 2} 150 L{x} {y}", 6)) + at(x, y, block(0, 0, 24, 70, 12, BRICK), turn=x / 10)
        for x, y in ((-80, -130), (64, -150))
    )
    blades = ((-48, 200), (48, 200), (-30, 250), (30, 250), (-14, 280), (14, 270), (0, 250))
    return rushes + "".join(
        at(turn * 1.2, 150, leaf(length, mix("#2f8f63", GRASS, n / 16), 0.17), turn=turn * 0.8)
        for n, (turn, length) in enumerate(blades)
    )


def _shut_book() -> str:
    return (
        block(4, 10, 230, 50, 10, PAPER)
        + line("M-90 6 L108 6 M-90 18 L108 18", "#d9cdb8", 3)
        + rods(COVER, ("M120 -18 L-100 -18 C-128 -18 -128 38 -100 38 L120 38", 15))
        + solid("M50 8 L76 8 L76 62 L63 52 L50 62Z", RED)
    )


def _tale() -> str:
    """What the book is about."""
    towers = "".join(
        block(x, y + 40, 50, 110, 4, "#e9dcf7")
        + solid(f"M{x - 34} {y - 14} L{x} {y - 70} L{x + 34} {y - 14}Z", PINK)
        + box(x, y + 16, 14, 24, 7, GOLD)
        for x, y in ((0, -36), (-72, 0), (72, 0))
    )
    castle = towers + block(0, 60, 100, 70, 4, "#d9c8f0") + box(0, 72, 34, 44, 15, VIOLET)
    rim = (
        -140 + 96j,
        -76 + 96j,
        0 + 106j,
        76 + 96j,
        140 + 96j,
        124 + 130j,
        44 + 134j,
        -44 + 134j,
        -124 + 130j,
    )
    cloud = billow(scallops(rim, 0.45), 70, 150)
    return (
        glow(0, 0, 210, GOLD, 0.4)
        + castle
        + cloud
        + star(-150, -50, 22)
        + star(146, -80, 17)
        + star(176, 10, 12)
    )


def pictures() -> Pictures:
    yield "sky/story-point", _wood()
    pushed_up = at(0, -98, _glasses(), scale=0.92, turn=-4)
    yield from portraits("point", MOON, "smile glad left right up wow sad squint", in_front=pushed_up)
    yield "story-point/moon-bare", portrait(acting(MOON, MOODS["reach"]._replace(hand=OUT)))
    wearing = {"found": MOODS["wow"]._replace(mouth="laugh", brows=None), "found-glad": MOODS["glad"]}
    wearing |= {
        "reading": Mood("open", "laugh", hand=118 + 84j),
        "yawn": MOODS["yawn"]._replace(brows=None),
        "asleep": MOODS["asleep"],
    }
    for look, mood in wearing.items():
        yield f"story-point/moon-{look}", portrait(acting(MOON, mood, on_face=at(0, -16, _glasses())))
    for name, animal in (("frog", _frog), ("owl", _owl)):
        for look in ("smile", "glad", "asleep"):
            yield f"story-point/{name}-{look}", picture(380, 290, at(0, 0, animal(look), scale=1.7))
        rings = both_sides(circle(44, 0, 31, CREAM, FRAMES, 7.5), line("M0 -6 L13 -4", FRAMES, 6))
        yield f"story-point/{name}-eyes", picture(170, 80, rings)
    shining = both_sides(circle(46, 0, 35, CREAM, opacity=0.8))
    yield "story-point/glasses", picture(310, 110, at(0, 0, shining, _glasses(), scale=1.5))
    yield "story-point/reeds", picture(420, 400, _reeds())
    yield "story-point/leaves", picture(440, 340, foliage(170, 120, "#3b9a6e"))
    yield "story-point/book-shut", picture(280, 140, _shut_book())
    yield "story-point/book-open", picture(380, 240, at(0, 0, open_book(COVER), scale=1.45))
    yield "story-point/tale", picture(520, 520, at(0, 0, _tale(), scale=1.2))
    yield "story-point/wish", thought(at(0, 0, _glasses(), scale=1.45))
