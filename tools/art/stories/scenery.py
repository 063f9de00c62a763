"""What the stories' backdrops are painted with. It has no outlines, so that the actors stand out."""

import math
from random import Random

from moontable.drawing.palette import GOLD, WHITE, mix
from moontable.drawing.shapes import glow, polar, rounded, scallops, twinkle
from moontable.drawing.svg import Paint, at, box, circle, ellipse, line, linear, path, picture
from moontable.stage.geometry import HEIGHT, WIDTH
from tools.art.stories.parts import ring

RIGHT, BOTTOM = WIDTH // 2 + 20, HEIGHT // 2 + 20


def backdrop(*parts: str) -> str:
    return picture(WIDTH, HEIGHT, *parts)


def sky(top: str, middle: str, low: str, horizon: float = 240) -> str:
    """With stars, which thin out towards the horizon."""
    paint = linear(-BOTTOM * 1j, horizon * 1j, (0, top, 1), (0.58, middle, 1), (1, low, 1))
    dice, stars = Random(top), []
    for n in range(90):
        x, height = round(dice.uniform(-RIGHT, RIGHT)), dice.random() ** 1.5
        y, strength = round(-BOTTOM + height * (horizon + BOTTOM) * 0.8), round(0.8 - 0.6 * height, 1)
        if n % 7:
            stars.append(circle(x, y, dice.choice((2, 2.5, 3.5)), WHITE, opacity=strength))
        else:
            stars.append(twinkle(x, y, dice.randint(10, 17), "#ffeeb8", strength))
    return box(0, 0, 2 * RIGHT, 2 * BOTTOM, 0, paint) + "".join(stars)


def hills(paint: Paint, *heights: float) -> str:
    """Land that rolls through these heights from left to right."""
    step = 2 * RIGHT / (len(heights) - 1)
    course = f"M{-RIGHT} {heights[0]}"
    for n in range(1, len(heights)):
        x, half = round(n * step - RIGHT), round((n - 0.5) * step - RIGHT)
        course += f" C{half} {heights[n - 1]} {half} {heights[n]} {x} {heights[n]}"
    return path(f"{course} L{RIGHT} {BOTTOM} L{-RIGHT} {BOTTOM}Z", paint)


def wisp(x: float, y: float, scale: float, colour: str, opacity: float = 0.3) -> str:
    outline = "M-170 30 C-200 -10 -140 -34 -104 -16 C-96 -76 6 -84 26 -28"
    outline += " C60 -62 122 -44 120 -6 C176 -20 200 30 160 30Z"
    return at(x, y, path(outline, colour, opacity=opacity), scale=scale)


def shrub(x: float, y: float, across: float, down: float, colour: str) -> str:
    return at(x, y, path(scallops(ring(across, down, 9), 0.45), colour))


def round_tree(x: float, y: float, scale: float, colour: str, trunk: str) -> str:
    boughs = line("M0 0 L0 -170 M0 -90 L-34 -130 M0 -70 L36 -116", trunk, 13)
    return at(x, y, shrub(0, -170, 82, 84, colour), boughs, scale=scale)


def pine(x: float, y: float, scale: float, colour: str, snow: str = "") -> str:
    tiers = ""
    for top, half in ((-190, 120), (-270, 96), (-345, 68)):
        tiers += path(rounded([top * 1j, half + (top + 150) * 1j, -half + (top + 150) * 1j], 24), colour)
        if snow:
            edge = half * 0.5
            drift = f"M0 {top + 10} Q8 {top + 10} {edge} {top + 75} Q{edge / 2} {top + 100} 0 {top + 76} "
            tiers += path(
                drift + f"Q{-edge / 2} {top + 100} {-edge} {top + 75} Q-8 {top + 10} 0 {top + 10}Z", snow
            )
    return at(x, y, box(0, -24, 26, 60, 6, mix(colour, "#201030", 0.4)), tiers, scale=scale)


def frond(x: float, y: float, length: float, turn: float, colour: str, vein: str = "") -> str:
    blade = path("M0 0 C44 -24 38 -74 0 -100 C-38 -74 -44 -24 0 0Z", colour)
    ribs = "M0 0 L0 -86 M-18 -36 L0 -20 L18 -36 M-17 -56 L0 -40 L17 -56 M-10 -72 L0 -60 L10 -72"
    return at(x, y, blade, line(ribs, vein, 1.6) if vein else "", scale=length / 100, turn=turn)


def tufts(colour: str, top: float, count: int = 26) -> str:
    dice = Random(colour)
    blades = line("M-6 0 Q-9 -14 -18 -22 M0 0 L0 -30 M6 0 Q9 -14 18 -20", colour, 6)
    return "".join(
        at(
            round((n + dice.random()) * 2 * RIGHT / count - RIGHT),
            dice.randint(int(top), BOTTOM - 30),
            blades,
        )
        for n in range(count)
    )


def bloom(x: float, y: float, scale: float, colour: str, stalk: str) -> str:
    petals = path(scallops([polar(9, 72 * n) for n in range(5)], 1.9, 0.8), colour)
    head = at(0, -62, petals, circle(0, 0, 7, mix(GOLD, colour, 0.25)))
    return at(x, y, line("M0 0 Q5 -30 0 -60", stalk, 5), frond(1, -8, 34, 55, stalk), head, scale=scale)


def toadstool(x: float, y: float, scale: float, colour: str) -> str:
    pale = mix(colour, WHITE, 0.7)
    spots = circle(-22, -58, 8, pale) + circle(8, -72, 7, pale) + circle(26, -52, 6, pale)
    cap = path("M-50 -38 C-52 -104 52 -104 50 -38 Q0 -28 -50 -38Z", colour)
    return at(x, y, box(0, -20, 28, 48, 12, pale), cap, spots, scale=scale)


def fireflies(*places: tuple[float, float]) -> str:
    return "".join(glow(x, y, 30, "#f4f7a0", 0.4) + circle(x, y, 4.5, "#fbffd0") for x, y in places)


def cottage(x: float, y: float, scale: float, wall: str, roof: str) -> str:
    lamp = "#ffd98a"
    return at(
        x,
        y,
        box(36, -150, 20, 50, 4, roof),
        box(0, -46, 128, 112, 6, wall),
        path(rounded([-184j, 88 - 92j, -88 - 92j], 14), roof),
        box(-28, -52, 30, 34, 7, lamp),
        box(28, -28, 32, 64, 14, roof),
        circle(0, -126, 11, lamp),
        scale=scale,
    )


def pebbles(colour: str, top: float) -> str:
    dice = Random(colour)
    return "".join(
        ellipse(dice.randint(-RIGHT, RIGHT), dice.randint(int(top), BOTTOM), size * 2, size, colour)
        for size in (round(5 + 3 * math.sin(n)) for n in range(22))
    )
