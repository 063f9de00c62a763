"""The family's moons as pages to print and cut out."""

from collections.abc import Iterator, Sequence

from moontable.drawing import cuts
from moontable.drawing.own_moons import WHOLE_CANVAS, own_moon_picture
from moontable.drawing.svg import at, circle, line
from moontable.rules.cuts import RADIUS, rounded_cut
from moontable.rules.own_moon import OwnMoon

# In millimetres. The page is as narrow as A4 and as short as US Letter, so neither has to shrink it.
PAGE_WIDTH, PAGE_HEIGHT = 210, 279
MOON_MILLIMETRES = 120  # across. It never changes, or new halves wouldn't fit those that a family has
PLACES = ((82, 80), (128, 199))
RULER = (176, 26)
INCH = 25.4


def printed_pages(moons: Sequence[OwnMoon]) -> Iterator[str]:
    """They clip and have text, so pygame can't draw them."""
    for first in range(0, len(moons), len(PLACES)):
        yield _page(moons[first : first + len(PLACES)])


def _page(moons: Sequence[OwnMoon]) -> str:
    scale = MOON_MILLIMETRES / 2 / RADIUS
    discs = (at(x, y, _moon(moon), scale=scale) for (x, y), moon in zip(PLACES, moons, strict=False))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{PAGE_WIDTH}mm" height="{PAGE_HEIGHT}mm" '
        f'viewBox="0 0 {PAGE_WIDTH} {PAGE_HEIGHT}" stroke-linejoin="round">'
        f'<clipPath id="disc"><circle r="{RADIUS}"/></clipPath>{"".join(discs)}{at(*RULER, _ruler())}</svg>'
    )


def _moon(moon: OwnMoon) -> str:
    """Its halves lie together, so that one cut makes both, and they fit however the scissors wander."""
    painted = own_moon_picture(moon, "awake")
    assert not isinstance(painted, str)
    corner = -WHOLE_CANVAS / 2
    nose = cuts.half(rounded_cut(moon.corners), "nose")
    # Black on white shows on any paint.
    lines = (
        line(nose, colour, width) + circle(0, 0, RADIUS, "none", colour, width)
        for colour, width in (("#fff", 4.5), ("#000", 1.5))
    )
    return f'<g clip-path="url(#disc)">{at(corner, corner, painted.paint, painted.over)}</g>{"".join(lines)}'


def _ruler() -> str:
    """To check the printer by: centimetres on its left, and inches on its right."""
    ticks = [f"M0 {10 * mark}h-3" for mark in range(11)] + [f"M0 {INCH * mark:g}h3" for mark in range(5)]
    return line(f"M0 0V{4 * INCH}{''.join(ticks)}", "#000", 0.25) + (
        '<g font-family="Andika, sans-serif" font-size="4">'
        '<text x="-4" y="101.4" text-anchor="end">10 cm</text>'
        f'<text x="4" y="{4 * INCH + 1.4:g}">4″</text></g>'
    )
