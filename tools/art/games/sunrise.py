"""The sun in its moods, its rays and its quilt, and the sunrise's tile and question."""

from moontable.drawing.faces import Eyes, Mouth, cheek, eye, head, mouth
from moontable.drawing.moons import MOONS, whole
from moontable.drawing.palette import (
    AMBER,
    BLUSH,
    CREAM,
    GOLD,
    PINK,
    RED,
    SKINS,
    TEAL,
    VIOLET,
    WHITE,
    mix,
    tint,
)
from moontable.drawing.shapes import billow, glow, polar, rods, rounded, scallops, solid
from moontable.drawing.svg import Pictures, at, both_sides, circle, line, path, picture, radial
from tools.art.medallions import framed, hill, stars

SUN = "#ffb52e"
MOODS: dict[str, tuple[Eyes, Eyes, Mouth]] = {
    "asleep": ("shut", "shut", "snore"),
    "stirring": ("shut", "shut", "yawn"),
    "peeping": ("shut", "open", "smile"),
    "awake": ("open", "open", "laugh"),
}


def sun(mood: str) -> str:
    """Its mane of flames tells it from any moon."""
    left, right, lips = MOODS[mood]
    mane = rounded([polar(150 if n % 2 else 196, n * 15) for n in range(24)], 16)
    return (
        path(mane, "#f8823a", "#ffb060", 5)
        + circle(
            0, 0, 148, radial(-16, -24, 170, (0, tint(GOLD, 0.5), 1), (0.7, GOLD, 1), (1, SUN, 1)), CREAM, 5
        )
        + both_sides(cheek(88, 14, 36))
        + at(-54, -40, eye(left), scale=2.5)
        + at(54, -40, eye(right), scale=2.5)
        + circle(0, -6, 14, mix(SUN, BLUSH, 0.45))
        + at(0, 34, mouth(lips), scale=2.3)
    )


def _quilt() -> str:
    rim = (-176 + 30j, -130 + 0j, -66 - 8j, 0 - 10j, 66 - 8j, 130 + 0j, 176 + 30j, 60 + 36j, -60 + 36j)
    return billow(scallops(rim, 0.32), -30, 70)


def _dawn() -> str:
    light = radial(0, 0, 200, (0, GOLD, 0.95), (0.3, "#f9905a", 0.7), (0.65, "#c8569a", 0.3), (1, VIOLET, 0))
    return f'<g transform="translate(0 200) scale(3.4 2)">{path("M-200 0 A200 200 0 0 1 200 0Z", light)}</g>'


def _shine() -> str:
    beams = "".join(at(0, 0, line("M0 -182 L0 -224", GOLD, 12), turn=15 + 30 * n) for n in range(12))
    return glow(0, 0, 300, AMBER, 0.9) + beams


def _tile() -> str:
    return (
        stars((-128, -30, 9), (130, -44, 9), (0, -148, 8))
        + glow(0, 50, 125, GOLD, 0.8)
        + at(0, 38, sun("peeping"), scale=0.5)
        + hill(110, 0, "#7a5cc0")
        + at(0, 92, _quilt(), scale=0.62)
        + at(-80, -72, whole(MOONS[3]), scale=0.28, turn=-14)
        + at(0, -104, whole(MOONS[4]), scale=0.28)
        + at(80, -72, whole(MOONS[6]), scale=0.28, turn=14)
    )


def _hug() -> str:
    body = "M-56 20 C-60 -30 60 -30 56 20 L62 120 L-62 120Z"
    hair = solid("M-58 -4 C-66 -72 66 -72 58 -4 Q44 -12 36 -26 Q4 -8 -34 -26 Q-44 -12 -58 -4Z", "#6b3b2a")
    fur = "#c98a52"
    bear = (
        both_sides(circle(38, -38, 19, fur), circle(38, -38, 10, PINK))
        + circle(0, 0, 50, fur)
        + circle(0, 16, 22, CREAM)
    )
    bear += (
        both_sides(at(21, -10, eye("glad")))
        + circle(0, 8, 7, "#40284a")
        + at(0, 22, mouth("smile"), scale=0.8)
    )
    heart = solid("M0 26 C-52 -8 -20 -42 0 -14 C20 -42 52 -8 0 26Z", RED)
    return (
        at(-38, 30, solid(body, TEAL), scale=0.9)
        + at(52, 52, solid(body, fur), scale=0.7)
        + at(-42, -36, head(SKINS[2], "glad", "smile"), hair, turn=12)
        + at(54, -4, bear, turn=-12, scale=0.9)
        + rods(TEAL, ("M-66 48 Q0 96 66 72", 24))
        + circle(74, 70, 14, SKINS[2])
        + at(50, -106, heart, turn=12)
    )


def pictures() -> Pictures:
    for mood in MOODS:
        yield f"sun/{mood}", picture(420, 420, sun(mood))
    yield (
        "sun/ray",
        picture(30, 56, path(rounded([-12 - 24j, 12 - 24j, 6 + 24j, -6 + 24j], 9), WHITE)),
    )
    yield "sun/quilt", picture(420, 170, _quilt())
    yield "sun/dawn", picture(1360, 400, _dawn())
    yield "sun/shine", picture(600, 600, _shine())
    yield "tile/sunrise", framed("#3f3a9a", "#ff9f86", _tile())
    yield "ask/sunrise", framed("#f7b0c0", "#fff0c8", _hug())
