"""The dial on the join screen: five stars that grow, and a knob that points at one."""

from moontable.drawing.faces import cheek, eyes, mouth
from moontable.drawing.palette import CREAM, DUSK, GOLD, MIDNIGHT, NIGHT, TEAL
from moontable.drawing.shapes import halo, polar, solid, star
from moontable.drawing.svg import Pictures, at, both_sides, circle, picture
from moontable.scenes.join import DIAL_STEP_ANGLE
from moontable.settings.sections import DIAL


def _face(step: int) -> str:
    stars = ""
    for number in range(1, len(DIAL) + 1):
        turn = DIAL_STEP_ANGLE * (number - 3)
        spot = polar(82, turn)
        stars += star(spot.real, spot.imag, 9 + 3.2 * number, GOLD if number <= step else DUSK, turn)
    return halo(112, 122, MIDNIGHT, 0.5) + circle(0, 0, 112, NIGHT, CREAM, 5) + stars


def _knob() -> str:
    drop = "M0 -62 C10 -44 40 -30 40 2 C40 26 22 42 0 42 C-22 42 -40 26 -40 2 C-40 -30 -10 -44 0 -62Z"
    return (
        solid(drop, TEAL)
        + both_sides(cheek(24, 14, 10))
        + eyes("open", 15)
        + at(0, 18, mouth("smile"), scale=0.8)
    )


def pictures() -> Pictures:
    for step in range(1, len(DIAL) + 1):
        yield f"icon/dial-{step}", picture(250, 250, _face(step))
    yield "icon/dial-knob", picture(132, 132, _knob())
