"""The pictures of the children's own moons."""

import numpy as np
import pygame
import pytest

from moontable.drawing.own_faces import EYES, MOUTHS
from moontable.drawing.own_moons import PAINTS, own_moon_name
from moontable.hal.screen.art import rasterise
from moontable.rules.own_moon import OwnMoon, Stroke
from tests.own_moons import SILLY_CUTS, painted


def pixels(moon, ending, scale=1):
    surface = rasterise(f"{own_moon_name(moon)}-{ending}", scale)
    rows = np.frombuffer(pygame.image.tobytes(surface, "RGBA"), np.uint8).reshape(surface.get_height(), -1, 4)
    return rows[..., :3].astype(int), rows[..., 3].astype(int)


def flooded(seed, paint):
    rows = tuple(Stroke.through(paint, 127, [(-127, y), (127, y)]) for y in (-100, 0, 100))
    return painted(seed)._replace(strokes=rows)


@pytest.mark.parametrize("side", ["nose", "hollow"])
@pytest.mark.parametrize("cut", range(len(SILLY_CUTS)))
def test_a_half_keeps_its_shape_and_a_pale_edge_under_the_darkest_paint(cut, side):
    moon = flooded(cut, len(PAINTS) - 1)
    (colours, alpha), (back, shape) = pixels(moon, side), pixels(moon, f"{side}-back")
    assert abs(alpha - shape).max() < 16
    edge = (back == (0xEC, 0xEA, 0xFF)).all(axis=2) & (shape == 255)
    assert edge.sum() > 2000
    assert colours[edge].min() > 190
    assert np.median(colours[(shape == 255) & ~edge]) < 90
    assert (back == pixels(painted(cut + 5, corners=moon.corners), f"{side}-back")[0]).all()


@pytest.mark.parametrize("ending", ["whole", "awake", "yawn", "asleep"])
def test_paint_stays_inside_the_disc(ending):
    (colours, alpha), (bare, bare_alpha) = pixels(flooded(0, 0), ending), pixels(painted(0, 0), ending)
    across, down = np.indices(alpha.shape) - 129.5
    outside = np.hypot(across, down) > 120
    assert (alpha == bare_alpha).all()
    assert (colours == bare)[outside & (alpha > 0)].all()
    assert tuple(colours[130, 24]) == tuple(pygame.Color(PAINTS[0]))[:3]


@pytest.mark.parametrize(("part", "count"), [("eyes", len(EYES)), ("mouth", len(MOUTHS))])
def test_every_face_shows_on_any_paint_and_differs_on_a_small_screen(part, count):
    for paint in range(len(PAINTS)):
        moon = OwnMoon(strokes=flooded(0, paint).strokes)
        faces = [pixels(moon._replace(**{part: n}), "awake", 0.42)[0] for n in (None, *range(count))]
        for index, face in enumerate(faces):
            assert all((abs(face - other).max(axis=2) > 60).sum() > 40 for other in faces[:index])


def test_a_name_is_short_and_changes_with_the_moon():
    names = {own_moon_name(painted(0, strokes)) for strokes in range(0, 90, 10)}
    assert len(names) == 9
    assert max(map(len, names)) < 30
