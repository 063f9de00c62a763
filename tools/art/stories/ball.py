"""The gold moon's story: a savanna at dusk, a ball and a giraffe."""

from moontable.drawing.faces import cheek
from moontable.drawing.moons import MOONS
from moontable.drawing.palette import CLOUD, CREAM, GOLD, PINK, RED, WHITE, shade, tint
from moontable.drawing.shapes import ball, block, rods, rounded, star
from moontable.drawing.svg import Pictures, at, both_sides, dashes, ellipse, line, linear, path, picture
from tools.art.stories import scenery
from tools.art.stories.moods import MOODS, eyes, lips
from tools.art.stories.moons import acting, portraits
from tools.art.stories.parts import foliage, leaf, oval, ring, thought

HIDE, PATCH, LEAVES = "#ffc977", "#c9733f", "#4fa866"


def _acacia(x: float, y: float, scale: float, colour: str) -> str:
    boughs = line("M0 0 Q6 -70 -50 -150 M2 -60 Q20 -100 66 -146 M0 -70 L4 -160", colour, 13)
    return at(x, y, boughs, scenery.shrub(4, -172, 130, 24, colour), scale=scale)


def _savanna() -> str:
    return scenery.backdrop(
        scenery.sky("#2a2468", "#7a3f8f", "#f08a78"),
        scenery.wisp(-620, -250, 1.3, "#f7a9b8", 0.22),
        scenery.wisp(90, -90, 0.9, "#ffc2b0", 0.25),
        scenery.wisp(800, -380, 1.0, "#f7a9b8", 0.16),
        scenery.hills("#b3608c", 150, 40, 170, 120, 180, 70, 140),
        _acacia(-90, 215, 0.55, "#8a4682"),
        _acacia(70, 215, 0.36, "#8a4682"),
        scenery.hills("#8a4682", 190, 225, 195, 230, 190),
        _acacia(-790, 270, 1.7, "#5a2f6e"),
        scenery.hills(linear(250j, 540j, (0, "#b9705c", 1), (1, "#8a4d58", 1)), 250, 275, 255, 270),
        scenery.pebbles("#c98a6a", 310),
        scenery.tufts("#d69a68", 320),
        scenery.hills("#63365a", 460, 520, 540, 530, 490),
        *(scenery.frond(-900, 560, 210, turn, "#48284f", "#63365a") for turn in (-20, 28, 74)),
    )


def _head(look: str) -> str:
    ear = at(44, -26, leaf(46, HIDE, 0.3), turn=72)
    horn = rods(HIDE, ("M19 -40 L24 -70", 9)) + ball(24, -72, 10, PATCH)
    return (
        both_sides(ear, horn)
        + oval(0, -4, 52, 48, HIDE)
        + ellipse(0, -40, 13, 8, PATCH)
        + oval(0, 34, 50, 30, tint(HIDE, 0.6))
        + both_sides(ellipse(15, 20, 4, 3, PATCH), cheek(39, 4, 12))
        + at(0, 38, lips(MOODS[look]))
        + at(0, -14, eyes(MOODS[look], 23))
    )


def _patches(*spots: tuple[float, float, float]) -> str:
    return "".join(
        at(x, y, path(rounded(ring(size, size * 0.9, 5), 12), PATCH), turn=y) for x, y, size in spots
    )


def _body() -> str:
    tail = rods(HIDE, ("M190 140 Q232 160 226 226", 11)) + oval(226, 238, 13, 22, PATCH)
    return tail + oval(62, 170, 146, 92, HIDE)


def _standing(look: str) -> str:
    legs = "".join(
        rods(colour, (f"M{x} 200 L{x} 372", 38)) + block(x, 382, 48, 34, 12, shade(PATCH, 0.3))
        for x, colour in ((20, shade(HIDE, 0.14)), (118, shade(HIDE, 0.14)), (-28, HIDE), (164, HIDE))
    )
    neck = "M-82 160 C-84 40 -96 -100 -96 -230 L-24 -230 C-20 -100 0 30 44 100"
    return (
        legs
        + dashes("M-20 -190 C-16 -90 4 20 44 84", PATCH, 24, "6 22")
        + _body()
        + path(neck, HIDE)
        + line("M-83 160 C-84 40 -96 -100 -96 -230 M-24 -230 C-20 -100 0 30 32 80", shade(HIDE, 0.34), 3)
        + _patches((-62, -130, 24), (-46, -64, 26), (-54, 4, 23), (-22, 62, 28), (-38, 140, 25))
        + _patches((40, 140, 30), (112, 122, 25), (20, 212, 26), (96, 196, 32), (166, 170, 22))
        + ("" if look == "hiding" else at(-60, -268, _head(look), scale=1.75))
    )


def _lying() -> str:
    neck = rods(HIDE, ("M-30 290 C-40 170 -60 90 -150 70", 80))
    return (
        at(0, 140, _body())
        + neck
        + ellipse(0, 310, 78, 64, HIDE)
        + _patches(
            (-40, 210, 24), (-66, 140, 23), (-16, 290, 28), (50, 275, 28), (120, 265, 24), (130, 330, 28)
        )
        + "".join(
            rods(HIDE, (f"M{x} 384 L{x + 90} 384", 36)) + block(x - 14, 384, 34, 44, 12, shade(PATCH, 0.3))
            for x in (-60, 90)
        )
        + at(-180, 50, _head("asleep"), scale=1.75, turn=-22)
    )


def _ball() -> str:
    return (
        ball(0, 0, 72, RED)
        + path("M-69 -16 Q0 14 69 -16 Q73 2 68 20 Q0 52 -68 20 Q-73 2 -69 -16Z", CREAM)
        + star(0, -36, 22, GOLD)
        + line("M-50 -32 Q-42 -48 -28 -54", WHITE, 8, 0.55)
    )


def _friends() -> str:
    moon = acting(MOONS[0], MOODS["glad"])
    friend = acting(MOONS[0]._replace(colour=CLOUD, on_cheek=""), MOODS["glad"])
    arc = dashes("M-70 -30 Q0 -110 70 -30", "#cbbfe0", 6, "2 14")
    return (
        arc + at(-82, 36, moon, scale=0.44) + at(82, 36, friend, scale=0.44) + at(0, -66, _ball(), scale=0.42)
    )


def pictures() -> Pictures:
    yield "sky/story-ball", _savanna()
    yield from portraits("ball", MOONS[0], "smile glad left right up reach wow sad strain dizzy yawn asleep")
    for look in ("hiding", "smile", "glad"):
        yield f"story-ball/giraffe-{look}", picture(500, 840, _standing(look))
    yield "story-ball/giraffe-asleep", picture(720, 840, _lying())
    berries = "".join(
        ball(x, y, 13, PINK) for x, y in ((-150, -30), (-20, -84), (120, 30), (170, -56), (-60, 60))
    )
    yield "story-ball/bush", picture(580, 420, foliage(225, 145, shade(LEAVES, 0.2)), berries)
    yield "story-ball/crown", picture(600, 330, foliage(250, 105, LEAVES))
    yield "story-ball/ball", picture(156, 156, _ball())
    yield "story-ball/wish", thought(_friends())
