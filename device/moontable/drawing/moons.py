"""A moon: its halves face up and face down, and whole. All are drawn about the moon's own centre."""

from collections.abc import Callable
from typing import NamedTuple

from moontable.drawing import cuts
from moontable.drawing.cuts import Side
from moontable.drawing.faces import MOON_EYES, Eyes, Mouth, cheek, eye, moon_eyes, mouth
from moontable.drawing.palette import (
    AMBER,
    CREAM,
    DUSK,
    GOLD,
    INK,
    WHITE,
    mix,
    shade,
    tint,
)
from moontable.drawing.shapes import halo, polar, scallops, star
from moontable.drawing.svg import (
    Gradient,
    at,
    both_sides,
    circle,
    line,
    path,
    picture,
    radial,
)
from moontable.rules.cuts import BALL, BLOCK, BUMPS, HOOK, POINT, RADIUS, SEAM, STAR, TEETH, Cut

OFFSET = 45  # from the moon's centre to the centre of a half's canvas
EDGE = 6
SIDES: tuple[Side, Side] = ("nose", "hollow")


class Moon(NamedTuple):
    """Its traits are drawn for the right of a face, each about the feature that it goes with."""

    cut: Cut
    colour: str
    by_eye: str = ""
    on_cheek: str = ""
    over_lip: str = ""
    finery: str = ""  # about the middle of the whole moon, which alone wears it
    wide_cut: bool = False  # one that takes the room of the hollow half's eye


FRAMES = "#8a3a3a"
WHISKERS = "#8a5238"

FRECKLES = "".join(circle(x, y, 3.8, "#b9622a") for x, y in ((-9, -3), (8, -7), (2, 9)))
GLASSES = (
    circle(0, 0, 25, WHITE, opacity=0.45)
    + circle(0, 0, 25, "none", FRAMES, 5.5)
    + line("M25 2 L37 4", FRAMES, 5.5)
)
BROW = line("M-13 -23 Q0 -31 13 -22", WHISKERS, 9)
MOUSTACHE = path("M0 0 C4 -18 26 -12 36 -6 Q48 0 54 -11 C58 16 14 22 0 0Z", WHISKERS)
LASHES = line("M11 -3 L21 -13 M12 0 L26 -4", INK, 4)
HEART = path("M0 13 C-26 -4 -10 -21 0 -7 C10 -21 26 -4 0 13Z", "#e4527a")
DAISY = path(scallops([polar(8, 60 * n) for n in range(6)], 1.7, 0.7), WHITE) + circle(0, 0, 6, AMBER)
STRIPES = line("M-11 -10 L12 -15 M-12 1 L15 1 M-11 12 L12 16", CREAM, 6)
ARCHED_BROW = line("M-11 -22 Q0 -30 12 -22", "#8a55b8", 4.5)

MOONS = (
    Moon(BALL, GOLD, on_cheek=FRECKLES),
    Moon(POINT, "#ffa54a", by_eye=GLASSES),
    Moon(BLOCK, "#f9e9c8", by_eye=BROW, over_lip=MOUSTACHE),
    Moon(BUMPS, "#fbaec3", by_eye=LASHES, on_cheek=HEART),
    Moon(HOOK, "#c9e08a", on_cheek=DAISY),
    Moon(TEETH, "#f8826c", on_cheek=STRIPES),
    Moon(STAR, "#cfa2e8", by_eye=ARCHED_BROW, on_cheek=star(0, 0, 18, CREAM, 12)),
)


def shine(colour: str) -> Gradient:
    rim = mix(shade(colour, 0.06), "#f07a3c", 0.1)
    return radial(-14, -18, 142, (0, tint(colour, 0.42), 1), (0.66, colour, 1), (1, rim, 1))


def _piece(moon: Moon, side: Side) -> str:
    return path(cuts.half(moon.cut, side, EDGE / 2), shine(moon.colour), tint(moon.colour, 0.62), EDGE)


def _craters(colour: str, *spots: tuple[float, float, float]) -> str:
    return "".join(
        circle(x, y, size, shade(colour, 0.16), opacity=0.6)
        + circle(x + 1, y + 1.5, size * 0.72, colour, opacity=0.6)
        for x, y, size in spots
    )


def face_up(moon: Moon, side: Side) -> str:
    """Asleep. The hollow half's features keep to the rim, clear of every cut."""
    if side == "nose":
        corner, blush = -SEAM + 8, at(68, 12, cheek(0, 0, 28), moon.on_cheek)
        craters = _craters(moon.colour, (97, -24, 8), (82, 58, 9), (98, 36, 4.5), (30, -97, 6))
    else:
        corner, blush = SEAM + 8, at(93, 12, cheek(0, 0, 21), moon.on_cheek, scale=0.95)
        craters = _craters(moon.colour, (97, -30, 7), (74, 70, 8), (91, 50, 4.5), (16, -98, 8))
    lips = line("M0 0 Q20 2 31 -13", INK, 5)
    if side == "hollow" and moon.cut == TEETH:
        corner += 30  # its lowest tooth lies where the mouth would start
    smile = at(corner, 87, lips, at(0, -17, moon.over_lip, scale=0.85))
    lid = moon.by_eye + at(0, -3, eye("shut"), scale=1.6)
    features = craters + blush + smile + at(54, -60, lid)
    if moon.wide_cut and side == "hollow":
        blush = at(95, 8, cheek(0, 0, 24), moon.on_cheek, scale=0.8)
        features = blush + at(8, 99, lips, scale=0.9) + at(38, -88, lid, scale=0.72, turn=10)
    return _piece(moon, side) + at(0, 0, features, flip=side == "nose")


def face_down(moon: Moon, side: Side) -> str:
    return path(cuts.half(moon.cut, side, EDGE / 2), DUSK, "#eceaff", EDGE)


def _disc(colour: str) -> str:
    return circle(0, 0, RADIUS - EDGE / 2, shine(colour), tint(colour, 0.62), EDGE)


def whole(moon: Moon, look: Eyes | None = "open", lips: Mouth = "laugh") -> str:
    bridge = line("M-20 -20 Q0 -32 20 -20", FRAMES, 5.5) if moon.by_eye == GLASSES else ""
    return (
        halo(RADIUS - 2, RADIUS + 10, moon.colour, 0.5)
        + _disc(moon.colour)
        + _craters(moon.colour, (-50, -80, 13), (-76, -62, 6), (46, -86, 8), (52, 84, 10), (-48, 88, 7))
        + at(0, 46 if lips == "yawn" else 40, mouth(lips), scale=2)
        + both_sides(
            at(72, 28, cheek(0, 0, 28), moon.on_cheek),
            at(46, -16, moon.by_eye, scale=1.08),
            at(0, 28, moon.over_lip),
        )
        + bridge
        + moon.finery
        + (at(0, MOON_EYES.down, moon_eyes(look)) if look else "")
    )


def moon_pictures(moon: Moon) -> dict[str, Callable[[], str]]:
    """How to draw each of its pictures, by the ending of its name."""

    def half(draw: Callable[[Moon, Side], str], side: Side) -> Callable[[], str]:
        return lambda: picture(240, 260, at(OFFSET if side == "nose" else -OFFSET, 0, draw(moon, side)))

    return {
        **{side: half(face_up, side) for side in SIDES},
        **{f"{side}-back": half(face_down, side) for side in SIDES},
        "whole": lambda: picture(260, 260, whole(moon, look=None)),  # its eyes are added in play
        "yawn": lambda: picture(260, 260, whole(moon, "shut", "yawn")),
        "asleep": lambda: picture(260, 260, whole(moon, "shut", "smile")),
    }
