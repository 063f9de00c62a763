"""The part of SVG that pygame's loader draws well. A drawing is a string, so `+` lays one on another."""

import re
import zlib
from collections.abc import Iterator
from typing import NamedTuple

Pictures = Iterator[tuple[str, str]]  # each a name and an SVG document
Stop = tuple[float, str, float]  # offset, colour, opacity


class Gradient(NamedTuple):
    kind: str
    place: str
    stops: tuple[Stop, ...]

    @property
    def name(self) -> str:
        return f"g{zlib.crc32(self._body().encode()):08x}"

    def definition(self) -> str:
        return f'<{self.kind} id="{self.name}" {self._body()}</{self.kind}>\n'

    def _body(self) -> str:
        stops = "".join(
            f"<stop {_attributes(offset=offset, stop_color=colour, stop_opacity=opacity)}/>"
            for offset, colour, opacity in self.stops
        )
        return f'gradientUnits="userSpaceOnUse" {self.place}>{stops}'


Paint = str | Gradient


def number(value: float) -> str:
    return f"{round(value, 2) + 0.0:g}"  # adding zero turns -0 into 0


def pair(point: complex) -> str:
    return f"{number(point.real)} {number(point.imag)}"


def linear(start: complex, end: complex, *stops: Stop) -> Gradient:
    place = _attributes(x1=start.real, y1=start.imag, x2=end.real, y2=end.imag)
    return Gradient("linearGradient", place, stops)


def radial(x: float, y: float, radius: float, *stops: Stop) -> Gradient:
    return Gradient("radialGradient", _attributes(cx=x, cy=y, r=radius), stops)


def path(outline: str, fill: Paint, edge: str = "", width: float = 0, opacity: float = 1) -> str:
    return _shape("path", fill, edge, width, opacity, d=outline)


def line(course: str, colour: str, width: float, opacity: float = 1) -> str:
    return path(course, "none", colour, width, opacity)


def dashes(
    course: str, colour: str, width: float, pattern: str, opacity: float = 1, cap: str = "round"
) -> str:
    return _shape(
        "path", "none", colour, width, opacity, d=course, stroke_dasharray=pattern, stroke_linecap=cap
    )


def circle(
    x: float, y: float, radius: float, fill: Paint, edge: str = "", width: float = 0, opacity: float = 1
) -> str:
    return _shape("circle", fill, edge, width, opacity, cx=x, cy=y, r=radius)


def ellipse(x: float, y: float, across: float, down: float, fill: Paint, opacity: float = 1) -> str:
    return _shape("ellipse", fill, "", 0, opacity, cx=x, cy=y, rx=across, ry=down)


def box(
    x: float,
    y: float,
    across: float,
    down: float,
    corner: float,
    fill: Paint,
    edge: str = "",
    width: float = 0,
    opacity: float = 1,
) -> str:
    """A rounded rectangle, placed by its centre like everything else."""
    left, top = x - across / 2, y - down / 2
    return _shape("rect", fill, edge, width, opacity, x=left, y=top, width=across, height=down, rx=corner)


def at(x: float, y: float, *parts: str, scale: float = 1, turn: float = 0, flip: bool = False) -> str:
    """Mirrors the parts, scales them, turns them clockwise, and moves their origin to (x, y)."""
    steps = [f"translate({number(x)} {number(y)})"]
    if turn:
        steps.append(f"rotate({number(turn)})")
    if flip or scale != 1:
        steps.append(f"scale({number(-scale if flip else scale)} {number(scale)})")
    return f'<g transform="{" ".join(steps)}">\n{"".join(parts)}</g>\n'


def both_sides(*parts: str) -> str:
    return "".join(parts) + at(0, 0, *parts, flip=True)


def picture(width: int, height: int, *parts: str) -> str:
    """A whole document with its origin in the middle, and each gradient defined once."""
    definition = re.compile(r"<\w+Gradient .*\n")
    body = "".join(parts)
    gradients = "".join(dict.fromkeys(definition.findall(body)))
    view = f"{pair(complex(-width / 2, -height / 2))} {width} {height}"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="{view}">\n'
        + (f"<defs>\n{gradients}</defs>\n" if gradients else "")
        + f'<g stroke-linecap="round" stroke-linejoin="round">\n{definition.sub("", body)}</g>\n</svg>\n'
    )


def _shape(tag: str, fill: Paint, edge: str, thickness: float, opacity: float, /, **rest: str | float) -> str:
    rest["fill"] = fill if isinstance(fill, str) else f"url(#{fill.name})"
    if edge:
        rest |= {"stroke": edge, "stroke_width": thickness}
    if opacity != 1:
        rest["opacity"] = opacity
    return ("" if isinstance(fill, str) else fill.definition()) + f"<{tag} {_attributes(**rest)}/>\n"


def _attributes(**values: str | float) -> str:
    return " ".join(
        f'{name.replace("_", "-")}="{value if isinstance(value, str) else number(value)}"'
        for name, value in values.items()
    )
