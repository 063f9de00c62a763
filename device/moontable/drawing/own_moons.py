"""The moons that children have painted. A picture's name finds its moon among those named lately."""

from functools import lru_cache
from hashlib import blake2s
from typing import NamedTuple

from moontable.drawing import cuts
from moontable.drawing.cuts import Side
from moontable.drawing.faces import EYES_APART, EYES_PICTURE_SCALE, MOON_EYES, EyePlace, Eyes, eye
from moontable.drawing.moons import EDGE, OFFSET, Moon, moon_pictures, shine
from moontable.drawing.new_moons import COLOURS
from moontable.drawing.own_faces import EYES, MOUTHS, PROFILE_SMILE, YAWN
from moontable.drawing.palette import BLUE, GREEN, INK, RED, TEAL, VIOLET, WHITE, tint
from moontable.drawing.svg import at, both_sides, circle, line, path, picture, radial
from moontable.rules.cuts import RADIUS, rounded_cut
from moontable.rules.own_moon import OwnMoon, Stroke, spell

OWN_MOONS = "painted/"  # begins the name of any picture of one
PAINTS = (RED, "#ff8c2e", "#ffe03d", GREEN, TEAL, BLUE, VIOLET, "#ff7fb6", "#8a5238", WHITE, INK)
MOST_NAMED = 160  # far more than any screen shows
WHOLE_CANVAS = 260
PUPIL = EYES_APART * EYES_PICTURE_SCALE  # from the middle of the face

_named: dict[str, OwnMoon] = {}  # the latest last


class Layers(NamedTuple):
    """Three documents of one size. pygame's loader can't clip, so the pixels are masked."""

    paint: str
    stencil: str  # white where the paint shows
    over: str


def own_moon_name(moon: OwnMoon) -> str:
    """What the names of its pictures begin with. Every change to the moon gives another."""
    name = _name(moon)
    _named.pop(name, None)
    _named[name] = moon
    if len(_named) > MOST_NAMED:
        del _named[next(iter(_named))]
    return name


@lru_cache(maxsize=64)
def _name(moon: OwnMoon) -> str:
    return OWN_MOONS + blake2s(spell(moon).encode(), digest_size=8).hexdigest()


def moon_named(name: str) -> OwnMoon | None:
    return _named.get(name)


def eye_place(moon: OwnMoon) -> EyePlace | None:
    return None if moon.eyes is None else MOON_EYES._replace(scale=EYES[moon.eyes % len(EYES)].size)


def draw_own_moon(name: str) -> Layers | str:
    stem, _, ending = name.partition("-")
    if (moon := moon_named(stem)) is None:
        raise ValueError("its moon has gone")
    return own_moon_picture(moon, ending)


def own_moon_picture(moon: OwnMoon, ending: str) -> Layers | str:
    """The endings are those of any moon, and "awake", which has its pupils drawn in."""
    colour = COLOURS[moon.colour % len(COLOURS)]
    if ending.endswith("-back"):
        return moon_pictures(Moon(rounded_cut(moon.corners), colour))[ending]()
    paint = circle(0, 0, RADIUS, shine(colour)) + "".join(map(_stroke, moon.strokes))
    if ending in ("nose", "hollow"):
        return _half(moon, "nose" if ending == "nose" else "hollow", paint, tint(colour, 0.8))
    looks: dict[str, Eyes | None] = {"whole": None, "awake": "open", "yawn": "shut", "asleep": "shut"}
    rim = RADIUS - EDGE / 2
    glow = radial(0, 0, RADIUS + 10, (0.89, colour, 0), (0.91, colour, 0.5), (1, colour, 0))
    edge = circle(0, 0, RADIUS + 10, glow) + circle(0, 0, rim, "none", tint(colour, 0.62), EDGE)
    face = eyes_of(moon.eyes, looks[ending]) + at(0, 44, YAWN if ending == "yawn" else mouth_of(moon.mouth))
    parts = paint, circle(0, 0, rim, WHITE), edge + face
    return Layers(*(picture(WHOLE_CANVAS, WHOLE_CANVAS, part) for part in parts))


def eyes_of(number: int | None, look: Eyes | None) -> str:
    """In their place on a whole moon."""
    if number is None:
        return ""
    ground, size = EYES[number % len(EYES)]
    pupils = [at(x, 0, eye(look), scale=EYES_PICTURE_SCALE) for x in (-PUPIL, PUPIL) if look]
    return at(0, MOON_EYES.down, both_sides(at(PUPIL, 0, ground)), *pupils, scale=size)


def mouth_of(number: int | None) -> str:
    """About its own middle."""
    return "" if number is None else MOUTHS[number % len(MOUTHS)]


def _half(moon: OwnMoon, side: Side, paint: str, edge: str) -> Layers:
    """Asleep, in profile like any half. A dark line and a pale one keep the cut plain on any paint."""
    cut = rounded_cut(moon.corners)
    outline = cuts.half(cut, side, EDGE / 2)
    lid = EYES[(moon.eyes or 0) % len(EYES)].ground + at(0, -3, eye("shut"), scale=EYES_PICTURE_SCALE)
    if side == "nose":
        face = at(0, 0, at(56, -54, lid, scale=0.7), at(22, 87, PROFILE_SMILE), flip=True)
    else:
        face = at(40, -84, lid, scale=0.58, turn=10) + at(8, 99, PROFILE_SMILE, scale=0.9)
    parts = paint + face + line(outline, INK, EDGE + 4), path(outline, WHITE), line(outline, edge, EDGE)
    return Layers(*(picture(240, 260, at(OFFSET if side == "nose" else -OFFSET, 0, part)) for part in parts))


def _stroke(stroke: Stroke) -> str:
    colour, points = PAINTS[stroke.paint % len(PAINTS)], stroke.points
    if len(set(points)) == 1:
        return circle(*points[0], stroke.width / 2, colour)
    return line("M" + " ".join(f"{x} {y}" for x, y in points), colour, stroke.width)
