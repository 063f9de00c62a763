from itertools import combinations

import numpy as np
import pygame
import pytest

from moontable.drawing.animals import ANIMALS
from moontable.drawing.figures import POSES
from moontable.drawing.hats import HATS
from moontable.drawing.own_sandmen import WAVE, draw_own, own_name, part_name
from moontable.drawing.patterns import PATTERNS
from moontable.hal.screen.art import rasterise
from moontable.stage.outfits import CHOICE_COUNTS, Outfit
from moontable.ui.characters import character_in
from moontable.ui.seating import LITTLE_SCALE, figure_pictures
from tests.art.test_pictures import SMALLEST_SCREEN, faults


def drawn(name, scale):
    surface = rasterise(name, scale)
    values = np.frombuffer(pygame.image.tobytes(surface, "RGBA"), np.uint8)
    return values.reshape(surface.get_height(), surface.get_width(), 4) / 255


def test_there_is_a_drawing_for_every_choice():
    assert (len(HATS), len(ANIMALS), len(PATTERNS)) == CHOICE_COUNTS


@pytest.mark.parametrize("number", range(8))
def test_every_pose_is_drawn_whole_with_what_the_loader_knows(number):
    seat, outfit = number % 6, Outfit(number, number, number)
    names = [f"{own_name('sandman', seat, outfit)}-{pose}" for pose in POSES | WAVE]
    names += [f"{own_name('builder', seat, outfit)}-{pose}" for pose in ("wait", "hop", "doze")]
    for name in [*names, *(part_name(part, seat, number) for part in Outfit._fields)]:
        alpha = drawn(name, 0.5)[..., 3]
        assert (faults(draw_own(name)), alpha.mean() > 0.2) == (set(), True), name
        assert max(alpha[[0, -1]].max(), alpha[:, [0, -1]].max()) < 0.5, name


@pytest.mark.parametrize("part", Outfit._fields)
@pytest.mark.parametrize("seat", range(6))
def test_one_other_choice_shows_even_on_a_little_one_on_the_smallest_screen(part, seat):
    def seen(number):
        name = own_name("builder", seat, Outfit(0, 0, 0)._replace(**{part: number}))
        picture = drawn(f"{name}-wait", LITTLE_SCALE * SMALLEST_SCREEN)
        return picture[..., :3] * picture[..., 3:]

    pairs = combinations(map(seen, range(8)), 2)
    assert min((abs(one - other).max(axis=2) > 0.15).sum() for one, other in pairs) >= 40  # pixels


@pytest.mark.parametrize("figure_art", ["sandman", "builder"])
def test_he_is_one_character_in_every_pose_with_the_same_live_eyes_as_a_guest(figure_art):
    own, guest = (
        [character_in(name) for name in figure_pictures(figure_art, 2, outfit)]
        for outfit in (Outfit(1, 2, 3), None)
    )
    assert [(it.pose, it.eyes) for it in own] == [(it.pose, it.eyes) for it in guest]
    assert {it.name for it in own} == {own_name(figure_art, 2, Outfit(1, 2, 3))}
    assert character_in(part_name("hat", 2, 1)) is None
