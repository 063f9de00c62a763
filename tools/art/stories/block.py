"""Grandpa Moon's story: an autumn hill above a village, an armchair, blocks and three birds."""

from moontable.drawing.faces import THROAT, cheek
from moontable.drawing.moons import MOONS
from moontable.drawing.palette import AMBER, BLUE, CREAM, GREEN, RED, TEAL, WHITE, WOOD, shade, tint
from moontable.drawing.shapes import ball, block, rods, solid, star
from moontable.drawing.svg import Pictures, at, both_sides, circle, ellipse, line, linear, path, picture
from tools.art.stories import scenery
from tools.art.stories.moods import MOODS, OUT, Mood, eyes, lips
from tools.art.stories.moons import acting, portrait, portraits
from tools.art.stories.parts import HEART, leaf, oval

MOON = MOONS[2]
FEATHERS = ("#6fb7f2", "#ffd45e", "#f794b4")
CHAIR = "#c8506a"


def _village() -> str:
    bark = "#4a2c4e"
    leaves = (
        (640, -440, 190, 90, "#b4553f"),
        (900, -330, 170, 150, "#c9703f"),
        (820, -500, 200, 90, "#dd9147"),
    )
    fallen = (
        (-800, 450, 70),
        (-120, 470, -60),
        (40, 410, 100),
        (330, 480, 40),
        (620, 440, -80),
        (-560, 490, -100),
    )
    return scenery.backdrop(
        scenery.sky("#141f52", "#36579c", "#f0b088"),
        scenery.wisp(-700, -320, 1.2, "#c9c2f2", 0.2),
        scenery.wisp(130, -380, 0.8, "#c9c2f2", 0.16),
        scenery.hills("#7565ac", 60, 150, 70, 130, 90),
        *(
            scenery.cottage(x, y, size, "#8d7cc0", "#54468f")
            for x, y, size in (
                (-860, 170, 0.8),
                (-60, 160, 0.6),
                (60, 175, 0.75),
                (400, 205, 0.7),
                (530, 210, 0.55),
            )
        ),
        scenery.round_tree(-180, 200, 0.55, "#5d4f9c", "#483c80"),
        scenery.round_tree(290, 210, 0.5, "#5d4f9c", "#483c80"),
        scenery.hills("#54468f", 170, 200, 165, 205, 190),
        scenery.hills(linear(230j, 540j, (0, "#56797c", 1), (1, "#34495f", 1)), 270, 235, 250, 265),
        scenery.tufts("#6f9686", 330),
        path("M740 370 Q810 260 800 -100 L780 -400 L900 -400 Q890 200 960 370Z", bark),
        line("M820 -60 Q680 -110 380 -104 M810 -240 Q720 -290 660 -400", bark, 34),
        *(scenery.shrub(*crown) for crown in leaves),
        scenery.frond(390, -104, 70, -120, "#dd9147"),
        *(scenery.frond(x, y, 48, turn, "#c9804f", "#9c5a3f") for x, y, turn in fallen),
    )


def _bird(colour: str, look: str) -> str:
    wing = at(40, 4, oval(0, 14, 10, 20, shade(colour, 0.12)), turn=-120 if look == "glad" else -8)
    return (
        both_sides(wing, rods(AMBER, ("M13 40 L13 50 M7 51 L20 51", 3)))
        + _tuft(colour)
        + oval(0, 2, 44, 42, colour)
        + ellipse(0, 26, 25, 16, tint(colour, 0.6))
        + both_sides(cheek(29, 8, 10))
        + at(0, -6, eyes(MOODS[look], 21), scale=0.85)
        + (ellipse(0, 11, 6, 7, THROAT) if look == "glad" else "")
        + solid("M-8 2 Q0 -5 8 2 L0 10Z", AMBER)
    )


def _tuft(colour: str) -> str:
    return rods(colour, ("M0 -38 L0 -54 M-3 -38 L-11 -50 M3 -38 L11 -50", 6))


def _nesting(mood: Mood, birds: str | None) -> str:
    """His moustache, fluffed up, with the birds in it or only their tufts showing."""
    lodgers = "".join(
        at(x, y, _bird(colour, birds), scale=0.62, turn=x / 6)
        if birds
        else at(x, y + 44, _tuft(colour), scale=0.8)
        for colour, x, y in zip(FEATHERS, (-62, 0, 62), (24, 20, 24), strict=True)
    )
    whiskers = at(0, 64, both_sides(MOON.over_lip), scale=2.0)
    face = acting(MOON._replace(over_lip=""), mood._replace(mouth="tiny", gaze=mood.gaze - 26j))
    return face + at(0, 86, lips(mood), scale=1.3) + lodgers + whiskers


def _chair() -> str:
    buttons = "".join(circle(x, y, 7, shade(CHAIR, 0.3)) for x in (-110, 0, 110) for y in (-190, -100, -10))
    return (
        both_sides(block(170, 210, 36, 60, 10, WOOD))
        + solid("M-200 120 L-210 -140 C-210 -300 210 -300 210 -140 L200 120Z", CHAIR)
        + buttons
        + block(0, 160, 440, 80, 26, shade(CHAIR, 0.12))
        + block(0, 116, 370, 64, 30, tint(CHAIR, 0.2))
        + both_sides(block(222, 110, 80, 170, 34, CHAIR), ball(226, 36, 48, tint(CHAIR, 0.12)))
    )


def _nest() -> str:
    twigs = "M-150 -14 Q-40 20 90 -6 M-110 20 Q20 40 150 -4 M-70 42 Q20 54 100 28"
    twigs += " M-186 -34 L-140 -16 M150 -18 L188 -38"
    return solid("M-172 -30 Q0 -6 172 -30 C160 84 -160 84 -172 -30Z", WOOD) + line(twigs, shade(WOOD, 0.4), 6)


def _wind() -> str:
    gusts = "M-300 -40 L130 -40 C230 -40 220 -140 150 -120"
    gusts += " M-220 30 L220 30 C320 30 300 130 236 108 M-310 100 L40 100"
    leaves = (at(x, y, leaf(56, AMBER), turn=x) for x, y in ((-130, -70), (60, 10), (130, 120)))
    return line(gusts, WHITE, 15, 0.7) + "".join(leaves)


def pictures() -> Pictures:
    yield "sky/story-block", _village()
    yield from portraits(
        "block", MOON, "smile glad content left right wary up wow worried strain yawn asleep"
    )
    nesting = {
        "tufts-up": (Mood("open", "tiny", gaze=-14j), None),
        "tufts-down": (Mood("wide", "tiny", hand=OUT, gaze=16j), None),
    }
    nesting_birds = {
        "nest-wow": (MOODS["wow"], "glad"),
        "nest-glad": (MOODS["glad"], "smile"),
        "nest-asleep": (Mood("shut", "snore"), "asleep"),
    }
    for look, (mood, birds) in (nesting | nesting_birds).items():
        yield f"story-block/moon-{look}", portrait(_nesting(mood, birds))
    marks = (star(0, 0, 38, CREAM), circle(0, 0, 28, CREAM), at(0, 2, path(HEART, CREAM), scale=2.2))
    for n, (feathers, paint, mark) in enumerate(zip(FEATHERS, (RED, GREEN, BLUE), marks, strict=True), 1):
        yield f"story-block/block-{n}", picture(140, 126, block(0, 0, 130, 114, 14, paint), mark)
        for look in ("smile", "glad", "sad"):
            yield (
                f"story-block/bird-{n}-{look}",
                picture(240, 200, at(0, 0, _bird(feathers, look), scale=1.6)),
            )
    yield "story-block/plank", picture(400, 44, block(0, 0, 390, 34, 12, AMBER))
    yield "story-block/chair", picture(570, 540, _chair())
    yield "story-block/nest", picture(400, 130, _nest())
    yield "story-block/wind", picture(660, 340, _wind())
    teeth = " ".join(f"M{x} 0 L{x} -34" for x in range(-60, 61, 15))
    yield "story-block/comb", picture(170, 90, rods(TEAL, (teeth, 6), ("M-66 10 L66 10", 24)))
    yield "story-block/feather", picture(130, 110, at(-48, 34, leaf(120, FEATHERS[1], 0.24), turn=56))
