"""Hands that point, hold and hide."""

from moontable.drawing.palette import BLUE, CREAM, GOLD, MIDNIGHT, SKINS, TWILIGHT, WHITE, shade
from moontable.drawing.shapes import block, rods, star
from moontable.drawing.svg import Pictures, at, line, path, picture


def pointer() -> str:
    """A white glove with its fingertip at the origin."""
    strokes = (
        ("M0 19 L0 100", 32),
        ("M29 78 L29 110 M55 85 L55 112 M79 95 L77 120", 27),
        ("M-40 92 Q-26 112 -6 132", 28),
        ("M20 122 L54 122", 72),
    )
    shadow = "".join(line(course, MIDNIGHT, width + 10, 0.1) for course, width in strokes)
    return (
        at(4, 6, shadow)
        + rods(WHITE, *strokes, edge=TWILIGHT)
        + line("M16 74 L16 96 M42 80 L42 98 M67 88 L66 103 M-14 100 Q-12 112 -4 120", "#aab2dd", 3.5)
        + line("M8 144 Q40 154 72 140", "#e1e5f8", 10)
        + block(36, 171, 92, 32, 14, BLUE)
        + star(36, 172, 13, GOLD)
    )


def open_hand() -> str:
    """Fingers up, with the palm at the origin."""
    fingers = "M-17 -4 L-23 -40 M-4 -6 L-6 -49 M9 -6 L12 -46 M19 0 L28 -32 M-14 16 L-38 -2"
    return rods(SKINS[0], (fingers, 13), ("M0 2 L0 10", 50)) + block(0, 40, 48, 17, 7, BLUE)


def cupped_hand() -> str:
    """A hand curled into an arch, open towards the bottom."""
    skin = SKINS[1]
    fingers = (
        "M-70 -76 Q-130 -82 -172 -58",
        "M-70 -60 Q-170 -68 -222 -4",
        "M-70 -42 Q-176 -48 -218 44",
        "M-70 -24 Q-154 -26 -184 52",
    )
    back = (
        "M-112 -92 C-50 -98 0 -88 44 -82 L44 -16 C20 -12 0 4 -30 16 "
        "C-56 26 -84 32 -92 17 C-96 4 -80 -2 -70 -6 Q-92 -10 -112 -4"
    )
    hand = (
        "".join(rods(skin, (finger, 29)) for finger in fingers)
        + path(back, skin, shade(skin, 0.34), 3)
        + block(92, -49, 84, 84, 26, BLUE)
        + star(98, -49, 20, GOLD)
        + block(48, -49, 32, 90, 14, CREAM)
    )
    return at(56, 10, hand, scale=1.05, turn=9)


def pictures() -> Pictures:
    yield "fx/pointer", picture(400, 400, pointer())
    yield "site/cupped-hand", picture(440, 240, cupped_hand())
