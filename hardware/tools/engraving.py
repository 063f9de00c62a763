"""The night sky on the top, from the firmware's own symbols and moons. It finds room among the model's holes.

The origin is the middle of the picture, and y runs towards seat 1, as on the stage.
"""

import math
import re
from collections.abc import Callable, Iterator
from itertools import pairwise, product
from random import Random

from hardware.tools.model import Model
from hardware.tools.shapes import Shape, X, Y
from hardware.tools.sheet import BLACK, document
from moontable.drawing import cuts
from moontable.drawing.faces import eye, moon_eyes, mouth, nightcap
from moontable.drawing.palette import CLOUD, CREAM, GOLD, INK, NIGHT, SEAT_COLOURS, TWILIGHT, WHITE
from moontable.drawing.shapes import polar, scallops, star, twinkle
from moontable.drawing.svg import at, both_sides, box, circle, dashes, line, path
from moontable.drawing.symbols import symbol
from moontable.rules.cuts import POINT, RADIUS
from moontable.stage.geometry import HEIGHT, WIDTH
from moontable.stage.seats import SEATS

SYMBOL = 32  # across
CLOUDS = 9  # from the edge to where the clouds' billows meet
LARGEST_MOON = 52  # a radius, with the nightcap
STAR_TRIES = 500
GUIDE_BLUE = "#0000ff"


def middle(shape: Shape) -> complex:
    return complex(shape.centre[X], -shape.centre[Y])


def outline(shape: Shape, colour: str, width: float, spare: float = 0) -> str:
    across, down = (shape.size[axis] + 2 * spare for axis in shape.across)
    x, y = (shape.centre[axis] for axis in shape.across)
    return box(x, -y, across, down, shape.radius + spare, "none", colour, width)


class Sky:
    """`paint` gives an engraved shape its colour, and `ground` is that of the wood left standing."""

    def __init__(self, model: Model, paint: Callable[[str], str], ground: str) -> None:
        self._model, self._paint, self._ground = model, paint, ground
        top = model.solid("top")
        self._edge, self._window = top.shape, top.holes[0]
        self._taken = [(middle(hole), hole.size[X] / 2 + 2) for hole in top.holes[1:]]

    def draw(self) -> str:
        seats = "".join(self._seat(number - 1, rim) for number, rim in self._model.buttons.items())
        frame = outline(self._window, self._paint(GOLD), 1, spare=4)
        return self._clouds() + frame + seats + self._die() + self._moons() + "".join(self._stars())

    def cloud_line(self) -> str:
        right, down = (self._edge.high[axis] - CLOUDS for axis in (X, Y))
        cut = self._edge.radius * 0.6
        quarter = [complex(right, down - cut), complex(right - cut, down)]
        half = [*quarter, *(-point.conjugate() for point in reversed(quarter))]
        corners = [*half, *(-point for point in half)]
        points = []
        for start, end in pairwise([*corners, corners[0]]):
            billows = max(1, round(abs(end - start) / 34))
            points += [start + (end - start) * n / billows for n in range(billows)]
        return scallops(points[::-1], 0.3, -0.08)

    def _room(self, place: complex) -> float:
        """The radius of the largest disc that fits here."""
        x, y = abs(place.real), abs(place.imag)
        to_clouds = min(self._edge.high[X] - x, self._edge.high[Y] - y) - CLOUDS - 9
        to_window = math.hypot(max(0, x - self._window.high[X]), max(0, y - self._window.high[Y])) - 5
        return min(to_clouds, to_window, *(abs(place - other) - radius for other, radius in self._taken))

    def _clouds(self) -> str:
        return line(self.cloud_line(), self._paint(CLOUD), 1)

    def _seat(self, seat: int, rim: Shape) -> str:
        """Its symbol lies straight behind its pad, and a trail of dots joins the two."""
        edge, angle, *_ = SEATS[seat]
        width, depth = self._model.picture
        pad = complex((edge.x / WIDTH - 0.5) * width, (edge.y / HEIGHT - 0.5) * depth)
        button, outwards = middle(rim), polar(1, angle + 180)
        distance = ((button - pad) / outwards).real
        place, ring = pad + outwards * distance, rim.size[X] / 2 + 4
        colour = self._paint(SEAT_COLOURS[seat])
        dots = [button + polar(ring, turn) for turn in range(0, 360, 12)]
        trail = [pad + outwards * along for along in range(11, round(distance - SYMBOL / 2 - 3), 7)]
        dots += [dot for dot in trail if self._room(dot) > 2]
        self._taken += [(button, ring + 1), (place, SYMBOL * 0.6), *((dot, 3) for dot in trail)]
        mark = at(place.real, place.imag, symbol(seat, colour, self._ground), scale=SYMBOL / 100, turn=angle)
        return mark + "".join(circle(dot.real, dot.imag, 1.3, colour) for dot in dots)

    def _die(self) -> str:
        if not (pips := self._model.pieces("die", "LED")):
            return ""
        place = middle(pips[0].shape)
        self._taken.append((place, 38))
        return box(place.real, place.imag, 58, 58, 11, "none", self._paint(CREAM), 2.5)

    def _moons(self) -> str:
        """In the three roomiest corners, each facing out."""
        drawn = ""
        for figure in (self._sleeper, self._halves, self._comet):
            place = max(self._corner_places(), key=lambda place: round(self._room(place), 3))
            radius = min(LARGEST_MOON, self._room(place) - 2)
            self._taken.append((place, radius))
            turn = math.copysign(25 if place.imag > 0 else 155, -place.real)
            drawn += at(place.real, place.imag, figure(), scale=radius / 165, turn=turn)
        return drawn

    def _corner_places(self) -> Iterator[complex]:
        for down, right, x, y in product((1, -1), (1, -1), range(44, 110, 8), range(44, 110, 8)):
            yield complex(right * (self._edge.high[X] - x), down * (self._edge.high[Y] - y))

    def _sleeper(self) -> str:
        face = at(0, 2, moon_eyes("shut")) + at(0, 52, mouth("smile"), scale=2)
        face += both_sides(circle(74, 42, 13, "none", INK, 4))
        cap = self._two_tone(nightcap(WHITE), CLOUD)
        cap += "".join(star(x, y, 8, self._ground) for x, y in ((-24, -32), (8, -46), (36, -30)))
        moon = circle(0, 0, RADIUS, self._paint(GOLD)) + face.replace(INK, self._ground)
        return at(-12, 34, moon, at(22, -72, cap, scale=1.7, turn=16))

    def _halves(self) -> str:
        """A nose on its way to its hollow."""
        face = at(60, -52, eye("shut"), scale=1.8) + line("M22 84 Q46 86 60 68", INK, 6)
        face = (face + circle(92, 14, 10, "none", INK, 4)).replace(INK, self._ground)
        nose, hollow = (path(cuts.half(POINT, side), self._paint(CREAM)) for side in ("nose", "hollow"))
        return at(-26, 0, nose, at(0, 0, face, flip=True), turn=-4) + at(26, 0, hollow, face, turn=4)

    def _comet(self) -> str:
        face = at(0, -4, moon_eyes("glad"), scale=0.42) + at(0, 20, mouth("smile"), scale=1.2)
        tails = ("M-5 -38 Q-70 -52 -125 -8", "M-12 -2 Q-90 -8 -150 52", "M5 32 Q-55 40 -95 92")
        tail = "".join(dashes(course, self._paint(CREAM), 7, "70 16 22 16 1 16") for course in tails)
        return tail + at(70, -10, star(0, 0, 92, self._paint(GOLD)), face.replace(INK, self._ground), turn=8)

    def _two_tone(self, drawing: str, colour: str) -> str:
        """Of a drawing in white, its shaded edges are left standing and all the rest is engraved."""

        def tone(found: re.Match[str]) -> str:
            shaded = found[2].startswith("#") and int(found[2][1:3], 16) < 240
            return f'{found[1]}="{self._ground if shaded else self._paint(colour)}"'

        flat = re.sub(r'<\w+Gradient .*\n| opacity="[^"]+"', "", drawing)
        return re.sub(r'(fill|stroke)="([#u][^"]+)"', tone, flat)

    def _stars(self) -> Iterator[str]:
        chance = Random(1)
        for attempt in range(STAR_TRIES):
            x, y = ((2 * chance.random() - 1) * self._edge.high[axis] for axis in (X, Y))
            radius = 1.5 + 6.5 * (1 - attempt / STAR_TRIES) ** 4  # the large ones choose first
            if self._room(complex(x, y)) > radius + 3:
                self._taken.append((complex(x, y), radius + 10))
                if radius > 4.5:
                    yield star(x, y, radius, self._paint(GOLD), turn=attempt * 29 % 72)
                elif radius > 1.7:
                    yield twinkle(x, y, radius + 1, self._paint(CREAM))
                else:
                    yield circle(x, y, 1, self._paint(CREAM))


def engraving(model: Model) -> str:
    """Black is engraved. The blue lines are the top's cuts, to line it up by."""
    top = model.solid("top")
    guides = (outline(shape, GUIDE_BLUE, 0.1) for shape in (top.shape, *top.holes))
    width, depth, _ = top.shape.size
    return document(width, depth, Sky(model, lambda _: BLACK, WHITE).draw(), *guides)


def painted(model: Model) -> str:
    """The top as it is meant to be painted."""
    width, depth, _ = model.solid("top").shape.size
    sky = Sky(model, lambda colour: colour, NIGHT)
    return document(
        width, depth, box(0, 0, width, depth, 0, TWILIGHT), path(sky.cloud_line(), NIGHT), sky.draw()
    )
