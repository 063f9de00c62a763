"""The dial on the join screen: five stars that grow, and a moon whose nose points at one."""

from moontable.drawing.moons import MOONS, face_up
from moontable.drawing.palette import CREAM, DUSK, GOLD, MIDNIGHT, NIGHT, TWILIGHT
from moontable.drawing.shapes import halo, polar, star
from moontable.drawing.svg import Pictures, at, circle, picture
from moontable.scenes.join import DIAL_STEP_ANGLE
from moontable.settings.sections import DIAL


def _face(step: int) -> str:
    stars = ""
    for number in range(1, len(DIAL) + 1):
        turn = DIAL_STEP_ANGLE * (number - 3)
        spot = polar(76, turn)
        stars += star(spot.real, spot.imag, 9 + 3 * number, GOLD if number <= step else DUSK, turn)
    return (
        halo(102, 112, MIDNIGHT, 0.5)
        + circle(0, 0, 102, NIGHT, CREAM, 5)
        + circle(0, 0, 52, TWILIGHT)
        + stars
    )


def pictures() -> Pictures:
    for step in range(1, len(DIAL) + 1):
        yield f"icon/dial-{step}", picture(230, 230, _face(step))
    yield "icon/dial-knob", picture(130, 130, at(0, -12, face_up(MOONS[1], "nose"), scale=0.5, turn=-90))
