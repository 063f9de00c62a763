"""The moons as actors: large, with arms, and with a face for every mood."""

from moontable.drawing.faces import cheek
from moontable.drawing.moons import Moon
from moontable.drawing.palette import mix, shade, tint
from moontable.drawing.shapes import halo
from moontable.drawing.svg import Gradient, Pictures, at, both_sides, circle, line, pair, picture, radial
from moontable.rules.cuts import RADIUS
from tools.art.stories.moods import MOODS, Mood, eyes, lips

EDGE = 6
SCALE = 1.5


def shine(colour: str) -> Gradient:
    rim = mix(shade(colour, 0.06), "#f07a3c", 0.1)
    return radial(-14, -18, 142, (0, tint(colour, 0.42), 1), (0.66, colour, 1), (1, rim, 1))


def craters(colour: str, *spots: tuple[float, float, float]) -> str:
    return "".join(
        circle(x, y, size, shade(colour, 0.16), opacity=0.6)
        + circle(x + 1, y + 1.5, size * 0.72, colour, opacity=0.6)
        for x, y, size in spots
    )


def disc(colour: str) -> str:
    return circle(0, 0, RADIUS - EDGE / 2, shine(colour), tint(colour, 0.62), EDGE)


def _arm(colour: str, hand: complex, edge: str) -> str:
    """Short and plump. It starts low even when raised, or it would look like an ear."""
    shoulder = 106 + 52j if hand.real < 100 else 94 + 46j
    course = f"M{pair(shoulder)} L{pair(hand)}"
    return "".join(
        line(course, paint, 29 + 2 * rim) + circle(hand.real, hand.imag, 18 + rim, paint)
        for paint, rim in ((edge, 3), (colour, 0))
    )


def acting(moon: Moon, mood: Mood, *, behind: str = "", on_face: str = "", in_front: str = "") -> str:
    """What is `on_face` turns with it. A moon's own brows give way to those of a mood."""
    colour, hugs = moon.colour, mood.hand.real < 100
    arms = both_sides(_arm(colour, mood.hand, shade(colour, 0.22) if hugs else tint(colour, 0.62)))
    face = (
        both_sides(at(70, 28, cheek(0, 0, 27), moon.on_cheek))
        + at(0, 40, lips(mood), scale=2)
        + both_sides(
            at(46, -16, moon.by_eye if mood.brows is None else "", scale=1.08), at(0, 28, moon.over_lip)
        )
        + at(0, -16, eyes(mood, 24, shade(colour, 0.75), 4.4 if moon.over_lip else 2.6), scale=1.9)
    )
    return (
        halo(RADIUS - 2, RADIUS + 22, colour, 0.45)
        + behind
        + ("" if hugs else arms)
        + disc(colour)
        + craters(colour, (-50, -84, 12), (-78, -64, 6), (50, -88, 8), (52, 88, 9), (-48, 92, 6))
        + at(mood.gaze.real, mood.gaze.imag, face, on_face)
        + (arms if hugs else "")
        + in_front
    )


def portrait(drawing: str, width: int = 540, height: int = 430) -> str:
    return picture(width, height, at(0, 0, drawing, scale=SCALE))


def portraits(story: str, moon: Moon, looks: str, *, behind: str = "", in_front: str = "") -> Pictures:
    """A picture for each of these moods, in the same costume."""
    for look in looks.split():
        drawing = acting(moon, MOODS[look], behind=behind, in_front=in_front)
        yield (
            f"story-{story}/moon-{look}",
            portrait(drawing, 570 if behind else 540, 470 if behind or in_front else 430),
        )
