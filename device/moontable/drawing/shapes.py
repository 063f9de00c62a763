"""Outlines that recur, and the painted-wood finish: lit from above, with a darker edge of its own colour."""

import cmath
import math
import re
from collections.abc import Sequence

from moontable.drawing.palette import CLOUD, GOLD, MIDNIGHT, WHITE, mix, shade, tint
from moontable.drawing.svg import Gradient, at, box, circle, line, linear, pair, path, radial

EDGE = 3


def polar(radius: float, degrees: float) -> complex:
    """A point at an angle clockwise from straight up."""
    return cmath.rect(radius, math.radians(degrees - 90))


def rounded(corners: Sequence[complex], ease: float) -> str:
    """A polygon whose corners start to curve `ease` before they come."""
    steps = []
    for index, corner in enumerate(corners):
        before, after = corners[index - 1] - corner, corners[(index + 1) % len(corners)] - corner
        enter, leave = (corner + side * min(0.5, ease / abs(side)) for side in (before, after))
        steps.append(f"{pair(enter)} Q{pair(corner)} {pair(leave)}")
    return "M" + " L".join(steps) + "Z"


def scallops(points: Sequence[complex], bulge: float = 0.5, flare: float = 0) -> str:
    """A billow from each point to the next: outwards if they run clockwise."""
    steps = []
    for start, end in zip(points, [*points[1:], points[0]], strict=True):
        lift, spread = (end - start) * -1j * bulge, (end - start) * flare
        steps.append(f"C{pair(start + lift - spread)} {pair(end + lift + spread)} {pair(end)}")
    return f"M{pair(points[0])} {' '.join(steps)}Z"


def star_outline(radius: float, waist: float = 0.54) -> str:
    return rounded([polar(radius * (waist if n % 2 else 1), n * 36) for n in range(10)], radius * 0.2)


def lit(colour: str, top: float, bottom: float) -> Gradient:
    stops = (0, tint(colour, 0.24), 1), (0.5, colour, 1), (1, shade(colour, 0.12), 1)
    return linear(top * 1j, bottom * 1j, *stops)


def solid(outline: str, colour: str) -> str:
    """The outline may use only M, L, Q and C, so that every second number in it is a height."""
    heights = [float(value) for value in re.findall(r"-?[\d.]+", outline)[1::2]]
    return path(outline, lit(colour, min(heights), max(heights)), shade(colour, 0.34), EDGE)


def ball(x: float, y: float, radius: float, colour: str) -> str:
    return circle(x, y, radius, lit(colour, y - radius, y + radius), shade(colour, 0.34), EDGE)


def block(x: float, y: float, across: float, down: float, corner: float, colour: str) -> str:
    paint = lit(colour, y - down / 2, y + down / 2)
    return box(x, y, across, down, corner, paint, shade(colour, 0.34), EDGE)


def rods(colour: str, *strokes: tuple[str, float], edge: str = "") -> str:
    """Thick round lines, each a course and a width, that melt into one shape with one edge."""
    edges = "".join(line(course, edge or shade(colour, 0.34), width + 2 * EDGE) for course, width in strokes)
    return edges + "".join(line(course, colour, width) for course, width in strokes)


def glow(x: float, y: float, radius: float, colour: str, strength: float = 1) -> str:
    fade = ((0, 1), (0.25, 0.82), (0.5, 0.42), (0.75, 0.11), (1, 0))
    return circle(x, y, radius, radial(x, y, radius, *((out, colour, left * strength) for out, left in fade)))


def halo(inner: float, outer: float, colour: str, strength: float) -> str:
    """Light or shadow that fades away outside a disc."""
    start = inner / outer
    stops = (start, colour, strength), (start + (1 - start) * 0.45, colour, strength * 0.33), (1, colour, 0)
    return circle(0, 0, outer, radial(0, 0, outer, *stops))


def soft_shadow(x: float, y: float, across: float, down: float, corner: float) -> str:
    return "".join(
        box(x, y, across + 2 * spread, down + 2 * spread, corner + spread, MIDNIGHT, opacity=0.07)
        for spread in (0.5, 2, 3.5, 5)
    )


def star(x: float, y: float, radius: float, colour: str = GOLD, turn: float = 0) -> str:
    return at(x, y, path(star_outline(radius), colour), turn=turn)


def twinkle(x: float, y: float, radius: float, colour: str = WHITE, opacity: float = 1) -> str:
    tips = [polar(radius, n * 90) for n in range(5)]
    sides = " ".join(f"Q{pair((tips[n] + tips[n + 1]) * 0.13)} {pair(tips[n + 1])}" for n in range(4))
    return at(x, y, path(f"M{pair(tips[0])} {sides}Z", colour, opacity=opacity))


def billow(outline: str, top: float, bottom: float) -> str:
    stops = (0, mix(CLOUD, WHITE, 0.75), 1), (0.55, CLOUD, 1), (1, mix(CLOUD, "#6f6fc4", 0.45), 1)
    return path(outline, linear(top * 1j, bottom * 1j, *stops), mix(CLOUD, WHITE, 0.6), EDGE)


def zigzags() -> str:
    """Three rising snores."""
    snore = "M-14 -15 Q0 -19 14 -15 L-14 15 Q0 11 14 15"
    places = ((-38, 38, 0.55), (-7, 9, 0.8), (31, -29, 1.15))
    return "".join(at(x, y, line(snore, WHITE, 9), scale=size, turn=-12) for x, y, size in places)
