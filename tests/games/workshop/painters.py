"""Fingers that paint, and a measure of how well what is stored matches what they saw."""

import cmath

import numpy as np
import pygame

from moontable.drawing.own_moons import own_moon_picture
from moontable.games.workshop.easel import CHOICES, Stage
from moontable.games.workshop.places import SHARED, shared_place
from moontable.hal.screen.art import rasterise_drawing

PLACE = shared_place(())
FRAME = 1 / 60
DIP_SECONDS = (0.3, 3)  # between one finger's visits to the pots
SPEEDS = (60, 420)  # in a moon's units a second: 35 to 240 mm on the reference table


def paint(harness, seconds, fingers=10, look=lambda: None):
    """Each finger dips into a pot, and swerves about the moon. All of them move in every frame."""
    rng, screen = harness.rng, harness.screen
    places, paces, dips = [None] * fingers, [0j] * fingers, [0.0] * fingers
    for frame in range(round(seconds / FRAME)):
        for finger, at in enumerate(places):
            if at is None or frame * FRAME >= dips[finger]:
                pot = harness.layout.targets["paint", rng.choice(CHOICES[Stage.PAINT])].box.centre
                if at is not None:
                    screen.finger("up", PLACE.on_stage(at), finger)
                screen.finger("down", pot, finger)
                dips[finger] = frame * FRAME + rng.uniform(*DIP_SECONDS)
                at = cmath.rect(rng.uniform(0, 110), rng.uniform(0, 7))
                paces[finger] = cmath.rect(rng.uniform(*SPEEDS) * FRAME, rng.uniform(0, 7))
            paces[finger] *= cmath.rect(1, rng.gauss(0, 0.25))
            if abs(at + paces[finger]) > 115:
                paces[finger] *= -1
            places[finger] = at + paces[finger]
            screen.finger("move", PLACE.on_stage(places[finger]), finger)
        harness.let_time_pass(FRAME, draw=True)
        look()
    for finger, at in enumerate(places):
        screen.finger("up", PLACE.on_stage(at), finger)
    harness.wait(0.2)


def share_unlike(harness, moon):
    """Of the shared moon's pixels on the screen, the share whose colour is far from this moon's."""
    view = harness.screen.viewport
    stored = rasterise_drawing(own_moon_picture(moon, "awake"), PLACE.times * view.scale)
    sheet = harness.screen.painter.textures[harness.scene.easels[SHARED].sheet.art].full
    harness.screen.screenshot()
    harness.screen.painter.fill((0, 0, 0, 255))
    sheet.draw(None, stored.get_rect())
    seen = harness.screen.renderer.to_surface().subsurface(stored.get_rect())
    one, other = (
        np.frombuffer(pygame.image.tobytes(s, "RGBA"), np.uint8).reshape(-1, 4) for s in (seen, stored)
    )
    return float(np.mean(abs(one.astype(int) - other)[other[:, 3] == 255, :3].max(axis=1) > 60))
