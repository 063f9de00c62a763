"""The purple moon's story: a snowy wood, a net, a sock, a blanket and a rabbit."""

from moontable.drawing.moons import MOONS
from moontable.drawing.palette import BLUSH, CREAM, GOLD, PINK, RED, WHITE, WOOD, shade, tint
from moontable.drawing.shapes import ball, block, glow, polar, rods, solid, star, star_outline
from moontable.drawing.svg import (
    Pictures,
    at,
    both_sides,
    circle,
    ellipse,
    line,
    linear,
    pair,
    path,
    picture,
    radial,
)
from tools.art.stories import scenery
from tools.art.stories.moods import MOODS, eyes
from tools.art.stories.moons import acting, portrait, portraits
from tools.art.stories.parts import HEART, face, oval, thought

MOON = MOONS[6]
FUR, QUILT, GLOOM = "#f5ece6", "#4aa6c2", "#0a0f4a"


def _snowy_wood() -> str:
    far = ((-560, 0.8), (-400, 0.6), (-90, 0.7), (60, 0.95), (470, 0.7))
    snow, wood = "#e6e9ff", "#7a5470"
    burrow = path("M520 350 C540 60 900 20 990 120 L990 350Z", snow)
    door = path("M660 330 L660 240 C660 140 800 140 800 240 L800 330Z", "#d9705c", wood, 12)
    pane = circle(730, 222, 24, "#ffe08a", wood, 7) + circle(776, 278, 7, GOLD)
    return scenery.backdrop(
        scenery.sky("#2f3490", "#6a62c4", "#e0a9d6"),
        scenery.hills("#a49ade", 60, 170, 90, 160, 70),
        *(scenery.pine(x, 240, scale, "#6f78c4", "#b9b9f0") for x, scale in far),
        scenery.hills("#c3c3f5", 200, 235, 210, 230),
        scenery.pine(-790, 330, 1.9, "#2f6f8f", snow),
        scenery.pine(850, 130, 1.3, "#2f6f8f", snow),
        burrow,
        door,
        pane,
        line("M170 300 L170 -110 M560 300 L560 -110", wood, 14),
        line("M170 -100 Q365 -40 560 -100", snow, 5),
        path("M420 -74 L500 -84 L510 -10 L430 0Z", "#f2b56b"),
        scenery.hills(linear(280j, 540j, (0, snow, 1), (1, "#aeb4ee", 1)), 300, 280, 295, 325),
        scenery.pebbles("#c3c8f7", 360),
    )


def _sock() -> str:
    wool = "M-34 -70 L34 -70 L34 10 C70 20 84 44 70 66 C56 84 10 74 -14 60 C-36 48 -34 30 -34 10Z"
    stripes = line("M-28 -30 L28 -30 M-28 -2 L28 -2 M4 54 L32 22", CREAM, 11)
    return solid(wool, RED) + stripes + block(0, -66, 80, 28, 10, CREAM)


def _rabbit(look: str, in_sock: bool = False) -> str:
    droop = 62 if look in ("sad", "asleep") else 10
    ear = at(18, -44, oval(0, -32, 13, 36, FUR), ellipse(0, -32, 6, 25, PINK), turn=droop)
    body = ball(-32, 52, 12, WHITE) + oval(0, 40, 32, 30, FUR) + both_sides(oval(20, 67, 16, 8, FUR))
    head = (
        oval(0, -14, 46, 38, FUR) + at(0, -17, face(look, 23, 25), scale=0.8) + ellipse(0, -6, 5, 3.5, BLUSH)
    )
    return both_sides(ear) + (at(0, 68, _sock(), scale=0.72) if in_sock else body) + head


def _blanket(peeping: bool) -> str:
    dome = "M-230 170 C-200 100 -210 -180 0 -180 C210 -180 200 100 230 170 "
    dome += "Q170 200 115 176 Q56 204 0 178 Q-56 204 -115 176 Q-170 200 -230 170Z"
    spots = (
        (-90, -100),
        (30, -130),
        (120, -50),
        (-140, 10),
        (-20, -30),
        (80, 50),
        (-70, 80),
        (160, 120),
        (-160, 130),
        (20, 130),
    )
    cloth = solid(dome, QUILT) + "".join(star(x, y, 20, tint(QUILT, 0.6), x) for x, y in spots)
    # She lifts the hem, and looks out from under it.
    gap = path("M-140 180 C-120 0 120 0 140 180 Q0 200 -140 180Z", GLOOM, tint(QUILT, 0.3), 12)
    brow = path("M-104 184 C-100 28 100 28 104 184Z", shade(MOON.colour, 0.12))
    return cloth + (gap + brow + at(0, 132, eyes(MOODS["scared"], 21), scale=1.9) if peeping else "")


def _star(look: str) -> str:
    return glow(0, 0, 110, GOLD, 0.5) + solid(star_outline(88, 0.6), GOLD) + at(0, -4, face(look, 19, 18))


def _net() -> str:
    bag = path("M-6 -70 C60 -10 150 -10 124 -90Z", WHITE, opacity=0.35)
    mesh = line(
        "M20 -60 Q60 -10 100 -32 M50 -66 Q80 -30 118 -56 M36 -40 L110 -84 M66 -26 L122 -66", WHITE, 2.5, 0.8
    )
    hoop = at(58, -84, path("M-68 0 A68 30 0 0 1 68 0 A68 30 0 0 1 -68 0Z", "none", GOLD, 9), turn=-12)
    return rods(WOOD, ("M-90 110 L-8 -68", 11)) + bag + mesh + hoop


def _light() -> str:
    fade = radial(0, 0, 340, (0.45, "#fffbe6", 0.9), (1, "#fffbe6", 0))
    rays = " ".join(
        f"M0 0 L{pair(polar(340, turn - 6))} L{pair(polar(340, turn + 6))}Z" for turn in range(0, 360, 30)
    )
    return glow(0, 0, 340, "#fff0c8") + path(rays, fade)


def pictures() -> Pictures:
    yield "sky/story-star", _snowy_wood()
    yield from portraits("star", MOON, "smile glad left wary up wow worried scared strain yawn asleep")
    hat = at(14, -140, _sock(), turn=186, flip=True, scale=0.72)
    for look in ("wow", "sad", "glad"):
        yield f"story-star/moon-sock-{look}", portrait(acting(MOON, MOODS[look], in_front=hat), height=610)
    for look in ("smile", "glad", "sad", "wow"):
        yield f"story-star/rabbit-{look}", picture(290, 380, at(0, 0, _rabbit(look), scale=1.6))
    for look in ("glad", "asleep"):
        yield (
            f"story-star/rabbit-sock-{look}",
            picture(290, 410, at(0, 0, _rabbit(look, in_sock=True), scale=1.6)),
        )
    for look in ("smile", "glad", "asleep"):
        yield f"story-star/star-{look}", picture(224, 224, _star(look))
    yield "story-star/blanket-shut", picture(480, 400, _blanket(peeping=False))
    yield "story-star/blanket-peep", picture(480, 400, _blanket(peeping=True))
    yield "story-star/sock", picture(180, 180, _sock())
    yield "story-star/net", picture(380, 360, at(0, 0, _net(), scale=1.35))
    yield "story-star/light", picture(690, 690, _light())
    yield (
        "story-star/eyes",
        picture(130, 70, both_sides(ellipse(32, 0, 24, 28, "#ffe98a"), ellipse(28, 4, 10, 14, GLOOM))),
    )
    home = path("M-120 80 C-110 -110 110 -110 120 80Z", "#d5d9fb")
    door = path("M-46 80 L-46 10 C-46 -56 46 -56 46 10 L46 80Z", "#d9705c", "#7a5470", 8) + circle(
        0, 0, 16, "#ffe08a", "#7a5470", 5
    )
    yield "story-star/wish", thought(home, door, at(96, -66, path(HEART, RED), scale=1.8))
