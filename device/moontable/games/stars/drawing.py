"""The grid's sprites. A picture lies under it, and shows through each box that is won."""

from collections.abc import Collection

from moontable.games.stars.chart import Chart
from moontable.rules.stars.grid import Star
from moontable.stage.frame import WHITE, Sprite
from moontable.stage.seats import Colour
from moontable.stage.tween import Motion
from moontable.ui.layout import Layer, Layout

PICTURES = 4
CREATURE_BOX, STAR_BOX = 262, 470  # the height of the box that each suits at scale 1
DRAWING = Motion(0.3)


def picture_art(number: int, step: int) -> str:
    return f"stars/picture-{number % PICTURES + 1}-{step}"


def creature_art(seat: int, look: str) -> str:
    return f"stars/creature-{seat + 1}-{look}"


def pale(colour: Colour) -> Colour:
    """A seat's own red is too dark for a line in the night."""
    red, green, blue = (round(value + (255 - value) * 0.3) for value in colour)
    return red, green, blue


def put_shutter(layout: Layout, chart: Chart, box: int, angle: float) -> None:
    """It hides a box's piece of the picture, and somebody sleeps in it."""
    at, (width, height) = chart.boxes[box], chart.pitch
    layout.put(("shutter", box), f"stars/shutter-{width}x{height}", at, layer=Layer.FLOOR)
    layout.put(("sleeper", box), "stars/sleeper", at, 0.8 * height / CREATURE_BOX, angle, layer=Layer.FLOOR)


def put_line(layout: Layout, chart: Chart, line: int, look: str, tint: Colour = WHITE) -> None:
    """A `bright` one grows from its middle."""
    art, angle = f"stars/{look}-{chart.length(line)}", 90 * chart.runs_down[line]
    if look == "bright":
        grows = DRAWING._replace(origin=Sprite(art, chart.middles[line], angle=angle, stretch=0.1, tint=tint))
        layout.put(("drawn", line), art, chart.middles[line], angle=angle, tint=tint, motion=grows)
    else:
        layout.put(("line", line), art, chart.middles[line], angle=angle, tint=tint)


def put_stars(
    layout: Layout, chart: Chart, stars: Collection[Star], raised: Star | None, angle: float
) -> None:
    size = (chart.pitch[1] / STAR_BOX) ** 0.5
    for star in stars:
        scale = size * 1.5 if star == raised else size
        layout.put(("star", star), "stars/star", chart.stars[star], scale, angle, layer=Layer.LIFTED)
