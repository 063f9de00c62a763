"""The seven friends, their eyes and the props of their tricks, and the cloud that hides a half."""

from typing import get_args

from moontable.drawing.faces import Eyes, moon_eyes
from moontable.drawing.moons import (
    DAISY,
    HEART,
    MOONS,
    MOUSTACHE,
    moon_pictures,
)
from moontable.drawing.palette import CREAM, DAYLIGHT, GOLD, WHITE
from moontable.drawing.shapes import billow, scallops, solid
from moontable.drawing.svg import Pictures, at, both_sides, circle, ellipse, line, linear, path, picture


def cloud() -> str:
    rim = (-68 - 62j, 36 - 78j, 98 - 22j, 102 + 58j, 40 + 90j, -44 + 90j, -104 + 56j, -104 - 14j)
    crown = (-62 - 52j, 32 - 68j, 86 - 20j, 78 + 36j, 22 + 50j, -42 + 48j, -94 + 24j, -96 - 12j)
    light = linear(-100j, 80j, (0, WHITE, 0.9), (1, WHITE, 0.3))
    return billow(scallops(rim, 0.5, 0.02), -160, 140) + path(scallops(crown, 0.46), light)


def _props() -> dict[str, str]:
    gleam = line("M-19 -7 Q-16 -17 -7 -20", WHITE, 5)
    quavers = line("M-10 20 L-10 -20 L24 -27 L24 13", CREAM, 6) + line("M-9 -16 L23 -23", CREAM, 10)
    return {
        "heart": at(0, 1, HEART, line("M-8 -6 Q-7 -9 -4 -8", WHITE, 2, 0.7), scale=2.5),
        "daisy": at(0, 0, DAISY, scale=1.8),
        "bolt": solid("M10 -34 L-20 6 L-3 6 L-10 34 L20 -8 L3 -8Z", GOLD),
        "bubble": circle(0, 0, 30, DAYLIGHT, opacity=0.3) + circle(0, 0, 30, "none", DAYLIGHT, 4) + gleam,
        "note": quavers + ellipse(-19, 21, 12, 9, CREAM) + ellipse(15, 14, 12, 9, CREAM),
    }


def pictures() -> Pictures:
    for number, moon in enumerate(MOONS, 1):
        for ending, draw in moon_pictures(moon).items():
            yield f"moon/{number}-{ending}", draw()
    yield "moon/cloud", picture(280, 260, cloud())
    for look in get_args(Eyes):
        yield f"fx/eyes-{look}", picture(140, 40, moon_eyes(look))
    for name, drawing in _props().items():
        yield f"fx/{name}", picture(80, 80, drawing)
    yield "fx/moustache", picture(240, 80, at(0, 0, both_sides(MOUSTACHE), scale=2))
