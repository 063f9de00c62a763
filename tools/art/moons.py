"""The seven friends, and the cloud that hides a half."""

from moontable.drawing.moons import MOONS, Moon, face_down, face_up, moon_pictures, whole
from moontable.drawing.palette import WHITE
from moontable.drawing.shapes import billow, scallops
from moontable.drawing.svg import Pictures, linear, path, picture

__all__ = ["MOONS", "Moon", "cloud", "face_down", "face_up", "pictures", "whole"]


def cloud() -> str:
    rim = (-68 - 62j, 36 - 78j, 98 - 22j, 102 + 58j, 40 + 90j, -44 + 90j, -104 + 56j, -104 - 14j)
    crown = (-62 - 52j, 32 - 68j, 86 - 20j, 78 + 36j, 22 + 50j, -42 + 48j, -94 + 24j, -96 - 12j)
    light = linear(-100j, 80j, (0, WHITE, 0.9), (1, WHITE, 0.3))
    return billow(scallops(rim, 0.5, 0.02), -160, 140) + path(scallops(crown, 0.46), light)


def pictures() -> Pictures:
    for number, moon in enumerate(MOONS, 1):
        for ending, draw in moon_pictures(moon).items():
            yield f"moon/{number}-{ending}", draw()
    yield "moon/cloud", picture(280, 260, cloud())
