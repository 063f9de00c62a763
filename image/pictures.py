"""Bakes the splash's pixels and Imager's icon from the table's own art. It runs inside the new system.

Usage: pictures.py SPLASH_FOLDER ICON
"""

import sys
from itertools import product
from pathlib import Path

import pygame

from image.root_helper.splash import MOON, RED_OFFSETS, SIDES, TROUBLE
from moontable.drawing.palette import MIDNIGHT
from moontable.hal.screen.art import rasterise

SPLASHES = {MOON: "bedtime/yawn", TROUBLE: "splash/trouble"}
ICON, ICON_SIDE = "moon/1-whole", 80


def drawn(name: str, side: int) -> pygame.Surface:
    return rasterise(name, side / max(rasterise(name, 1).get_size()))


def bake_splash(folder: Path) -> None:
    for (name, art), side in product(SPLASHES.items(), SIDES):
        (folder / name).mkdir(parents=True, exist_ok=True)
        picture = drawn(art, side - 2)
        for depth in RED_OFFSETS:
            square = pygame.Surface((side, side), depth=depth)
            square.fill(MIDNIGHT)
            square.blit(picture, picture.get_rect(center=square.get_rect().center))
            (folder / name / f"{side}x{depth}").write_bytes(square.get_buffer().raw)


if __name__ == "__main__":
    bake_splash(Path(sys.argv[1]))
    pygame.image.save(drawn(ICON, ICON_SIDE), sys.argv[2])
