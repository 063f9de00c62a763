"""The dial on the join screen: five stars that grow, and a knob that points at one."""

from moontable.drawing.palette import AMBER, CREAM, DUSK, GOLD, MIDNIGHT, NIGHT, WOOD, shade
from moontable.drawing.shapes import halo, polar, rounded, scallops, solid, star
from moontable.drawing.svg import Pictures, circle, path, picture
from moontable.scenes.join import DIAL_STEP_ANGLE
from moontable.settings.schema.game_options import DIAL


def _face(step: int) -> str:
    stars = ""
    for number in range(1, len(DIAL) + 1):
        turn = DIAL_STEP_ANGLE * (number - 3)
        spot = polar(82, turn)
        stars += star(spot.real, spot.imag, 9 + 3.2 * number, GOLD if number <= step else DUSK, turn)
    return halo(112, 122, MIDNIGHT, 0.5) + circle(0, 0, 112, NIGHT, CREAM, 5) + stars


def _knob() -> str:
    """Ridged for fingers, like the knob of a toy cooker."""
    ridges = scallops([polar(45, 30 * n + 15) for n in range(12)], 0.36)
    arrow = rounded((-58j, 25 - 18j, 10 - 18j, 10 + 28j, -10 + 28j, -10 - 18j, -25 - 18j), 6)
    return solid(ridges, WOOD) + circle(0, 0, 38, CREAM) + path(arrow, AMBER, shade(WOOD, 0.45), 4)


def pictures() -> Pictures:
    for step in range(1, len(DIAL) + 1):
        yield f"icon/dial-{step}", picture(250, 250, _face(step))
    yield "icon/dial-knob", picture(132, 132, _knob())
