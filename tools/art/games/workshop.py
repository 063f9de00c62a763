"""The workshop's pots, faces, buttons and scissors, and its tile."""

from moontable.drawing.faces import EYES_PICTURE_SCALE, MOON_EYES, Eyes, eye
from moontable.drawing.moons import MOONS, whole
from moontable.drawing.own_faces import EYES, MOUTHS
from moontable.drawing.own_moons import PAINTS, PUPIL, eyes_of, mouth_of
from moontable.drawing.palette import (
    BLUE,
    CREAM,
    DAYLIGHT,
    GOLD,
    GREEN,
    INK,
    MIDNIGHT,
    NIGHT,
    PINK,
    RED,
    STEEL,
    TWILIGHT,
    WHITE,
    WOOD,
    shade,
    tint,
)
from moontable.drawing.shapes import ball, glow, halo, lit, polar, rods, rounded, solid, star, twinkle
from moontable.drawing.svg import Pictures, at, both_sides, circle, ellipse, line, path, picture
from moontable.games.workshop.easel import CHOICES, Stage
from moontable.games.workshop.places import SHARED_TIMES
from moontable.ui.tricks import FOR_NEW_MOONS
from tools.art.icons import LAGOON, PLUM, button
from tools.art.medallions import framed, hill, stars

HEART = "M0 13 C-26 -4 -10 -21 0 -7 C10 -21 26 -4 0 13Z"


def _pot(colour: str) -> str:
    """A jar so full that it has run over."""
    jar = "M-58 -34 L-50 50 C-48 72 48 72 50 50 L58 -34Z"
    drip = (
        "M-56 -30 L-54 -8 Q-44 4 -36 -6 L-34 18 Q-24 34 -16 16 L-14 0 Q4 8 16 0 Q26 22 38 -4 L55 -10 L56 -30Z"
    )
    return (
        path(jar, CREAM, CREAM, 10)
        + ellipse(0, -36, 69, 33, CREAM)
        + solid(jar, colour)
        + path(drip, tint(colour, 0.3))
        + line("M38 22 L36 46", WHITE, 7, 0.5)
        + ellipse(0, -36, 64, 28, shade(colour, 0.34))
        + ellipse(0, -36, 61, 25, CREAM)
        + ellipse(0, -35, 53, 20, colour)
        + line("M-32 -40 Q-20 -48 -4 -48", WHITE, 5, 0.6)
    )


def _brush(colour: str) -> str:
    return (
        rods(WOOD, ("M0 0 L0 -120", 14))
        + rods(STEEL, ("M0 4 L0 -14", 18))
        + solid("M-12 12 C-28 40 -6 56 4 72 C10 52 28 36 12 12Z", colour)
    )


def _moon(x: float, y: float, scale: float, turn: float = 0, number: int = 0) -> str:
    return at(x, y, whole(MOONS[number], "glad"), scale=scale, turn=turn)


def _trick(name: str) -> str:
    """A small moon, caught in the act."""

    def around(thing: str, *angles: int) -> str:
        return "".join(at(polar(45, a).real, polar(45, a).imag + 8, thing, turn=a / 3) for a in angles)

    petals = "".join(circle(polar(7, a).real, polar(7, a).imag, 5, WHITE) for a in range(0, 360, 72))
    note = line("M6 6 L6 -14 L15 -9", CREAM, 4) + circle(0, 7, 7, CREAM)
    bolt = path("M4 -17 L-10 3 L-1 3 L-5 17 L10 -4 L1 -4Z", GOLD)
    arrow = line("M-47 -14 A49 49 0 0 1 30 -39", CREAM, 6) + path("M44 -26 L22 -29 L36 -48Z", CREAM, CREAM, 3)
    return {
        "bounce": _moon(0, -22, 0.26) + line("M0 14 L-16 22 L16 30 L-16 38 L0 44 M-28 50 L28 50", CREAM, 5),
        "cartwheel": _moon(0, 0, 0.28, 130) + arrow + at(0, 0, arrow, turn=180),
        "hearts": _moon(0, 18, 0.28) + around(path(HEART, PINK), -58, 0, 58),
        "sneeze": _moon(0, 14, 0.27, -20) + around(petals + circle(0, 0, 4, GOLD), -80, -28, 28, 80),
        "roar": at(0, 14, whole(MOONS[5], "open", "yawn"), scale=0.3) + around(bolt, -70, 0, 70),
        "pirouette": _moon(0, 12, 0.26, 16) + around(star(0, 0, 13), -100, -50, 0, 50, 100),
        "bubbles": _moon(0, 20, 0.27) + around(circle(0, 0, 12, TWILIGHT, DAYLIGHT, 4), -48, 0, 48),
        "song": _moon(0, 18, 0.28, -12) + around(note, -58, 0, 58),
    }[name]


def _scissors(opening: float) -> str:
    """Their points are at the origin, and lead downwards."""
    blade = solid("M-9 -20 L9 -20 Q12 30 0 72 Q-10 30 -9 -20Z", tint(STEEL, 0.5))
    grip = circle(10, -58, 21, "none", CREAM, 18) + circle(10, -58, 21, "none", RED, 12)
    return at(
        0,
        -30,
        both_sides(at(0, 0, rods(RED, ("M0 -14 L4 -36", 12)), blade, grip, turn=opening)),
        ball(0, 0, 6, GOLD),
    )


def _pupils(size: float, look: Eyes) -> str:
    return at(
        0,
        MOON_EYES.down,
        *(at(x, 0, eye(look), scale=EYES_PICTURE_SCALE) for x in (-PUPIL, PUPIL)),
        scale=size,
    )


def _buttons() -> Pictures:
    up = path(rounded((-30 - 22j, -54j, 30 - 22j), 5), CREAM)
    fly = button(GREEN, up, _moon(0, 16, 0.28), star(-44, -8, 11), star(44, -8, 11))
    crowd = (_moon(polar(38, 60 * n).real, polar(38, 60 * n).imag, 0.15, number=n + 1) for n in range(6))
    for name, drawing in (("fly", fly), ("full", button(NIGHT, *crowd, _moon(0, 0, 0.15)))):
        yield f"workshop/{name}", picture(260, 260, at(0, 0, drawing, scale=1.72))
    small = {
        "back": button(TWILIGHT, path(rounded((18 - 34j, -38 + 0j, 18 + 34j), 11), CREAM)),
        "together": button(LAGOON, _moon(0, 0, 0.4)),
        "one-each": button(
            LAGOON, _moon(-27, 14, 0.2), _moon(27, 14, 0.2, number=3), _moon(0, -30, 0.2, number=4)
        ),
    }
    for name, drawing in small.items():
        yield f"workshop/{name}", picture(150, 150, drawing)
    for number, trick in enumerate(FOR_NEW_MOONS):
        yield (
            f"workshop/trick-{number}",
            picture(170, 170, at(0, 0, button(PLUM, _trick(trick.name)), scale=1.12)),
        )
    yield (
        "workshop/plate",
        picture(170, 170, halo(76, 84, MIDNIGHT, 0.4), circle(0, 0, 75, lit(GOLD, -75, 75), CREAM, 6)),
    )


def _tile() -> str:
    paint = line("M-78 -52 Q-40 -100 0 -74 T76 -58", RED, 30) + line("M-84 40 Q-50 100 0 88 T84 44", BLUE, 30)
    moon = (
        circle(0, 0, 117, lit(GOLD, -117, 117), CREAM, 6)
        + paint
        + eyes_of(0, "open")
        + at(0, 40, mouth_of(0))
    )
    return (
        glow(0, -10, 160, GOLD, 0.35)
        + hill(104, 12, "#1d6a78")
        + stars((-134, -30, 9), (-70, -130, 11))
        + twinkle(140, 30, 9, CREAM)
        + at(-8, -26, moon, scale=0.8, turn=-8)
        + at(74, -48, _brush(RED), scale=0.72, turn=38)
        + "".join(
            at(x, y, _pot(paint), scale=0.52)
            for x, y, paint in ((-74, 96, RED), (74, 96, BLUE), (0, 116, GREEN))
        )
    )


def pictures() -> Pictures:
    for paint in CHOICES[Stage.PAINT]:
        yield f"workshop/pot-{paint}", picture(170, 170, _pot(PAINTS[paint]))
    for number, kind in enumerate(EYES):
        yield (
            f"workshop/eyes-{number}",
            picture(720, 440, at(0, 0, eyes_of(number, None), scale=SHARED_TIMES)),
        )
        size = 2 * round(218 * kind.size), 2 * round(54 + 49 * kind.size)
        for look in ("open", "shut"):
            pupils = at(0, 0, _pupils(kind.size, look), scale=SHARED_TIMES)
            yield f"workshop/pupils-{number}-{look}", picture(*size, pupils)
    for number in range(len(MOUTHS)):
        yield (
            f"workshop/mouth-{number}",
            picture(420, 640, at(0, 44 * SHARED_TIMES, mouth_of(number), scale=SHARED_TIMES)),
        )
    for number, opening in enumerate((8, 24)):
        yield f"workshop/scissors-{number}", picture(200, 260, _scissors(opening))
    yield "workshop/dot", picture(34, 34, circle(0, 0, 12, WHITE, INK, 6))
    yield from _buttons()
    yield "tile/workshop", framed("#17607e", "#3fc0b0", _tile())
