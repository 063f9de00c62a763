"""The buttons of the family's sky, and the outline that waits there for its first moon."""

from moontable.drawing.moons import MOONS, whole
from moontable.drawing.palette import CREAM, DUSK, GOLD, NIGHT, TWILIGHT
from moontable.drawing.shapes import twinkle
from moontable.drawing.svg import Pictures, at, both_sides, circle, dashes, line, picture
from tools.art.icons import button


def _moons(*places: tuple[int, float, float, float]) -> str:
    """Each is given as its place among the friends, its x and y, and its scale."""
    return "".join(at(x, y, whole(MOONS[moon]), scale=scale) for moon, x, y, scale in places)


def _to_come() -> str:
    rim = dashes("M0 -114 A114 114 0 1 1 0 114 A114 114 0 1 1 0 -114", GOLD, 8, "1 19", 0.8)
    face = both_sides(line("M29 -16 Q46 2 63 -16", GOLD, 7, 0.6)) + line("M-22 34 Q0 54 22 34", GOLD, 7, 0.6)
    return circle(0, 0, 114, TWILIGHT, opacity=0.4) + rim + face


def pictures() -> Pictures:
    yield "moon/to-come", picture(250, 250, _to_come())
    family = _moons((3, -27, -22, 0.19), (4, 29, -17, 0.17), (0, -2, 25, 0.25))
    stars = twinkle(5, -48, 8, CREAM) + twinkle(44, 23, 7, CREAM) + twinkle(-46, 18, 6, CREAM)
    yield "icon/sky", picture(150, 150, button(NIGHT, family, stars, rim=DUSK))
    arrow = line("M20 -30 L46 0 L20 30", CREAM, 15)
    more = _moons((6, -22, -25, 0.18), (0, -20, 22, 0.22))
    yield "icon/more-moons", picture(150, 150, button(TWILIGHT, more, arrow))
