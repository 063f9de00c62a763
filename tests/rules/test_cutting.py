"""New moons: that they fit only their own halves, and that bots find alike ones harder."""

import json
from random import Random

import pytest

from moontable.drawing.new_moons import moon_name
from moontable.hal.screen.art import rasterise
from moontable.rules import IllegalMoveError, new_game
from moontable.rules.cuts import BALL, CLASSIC_CUTS, HOOK
from moontable.rules.cutting import ALIKE, MARGINS, NEW, Cuts, Cutting
from moontable.rules.simulation import play
from moontable.session.cutter import Cutter
from tests.rules.fit import KINDS, check_set, closest_wrong_pairing, crosses_itself, promised_millimetres


@pytest.mark.parametrize("number", range(len(KINDS)))
def test_a_nose_fits_its_own_hollow_and_no_other_by_two_millimetres(number):
    assert check_set(number)[1] >= 2


def test_the_friends_keep_the_widest_margin():
    assert closest_wrong_pairing(CLASSIC_CUTS) >= MARGINS[0]


def test_the_margin_shrinks_with_each_step_of_the_dial():
    assert [int(10 * promised_millimetres(step)) / 10 for step in range(1, 6)] == [4.3, 3.8, 3.1, 2.8, 2.1]


def test_the_measure_sees_a_mirrored_twin_a_turned_one_and_a_thin_neck():
    mirrored = tuple((x, -y, radius) for x, y, radius in reversed(HOOK))
    assert closest_wrong_pairing([HOOK, mirrored]) < 1
    dent = tuple((-24 - x, y, -radius) for x, y, radius in BALL)
    assert closest_wrong_pairing([BALL, dent]) < 25  # their seams lie 24 apart
    assert crosses_itself(((-8, -6, -4), (60, 0, 2), (-8, 6, -4)))


def test_new_moons_each_have_a_colour_and_face_and_alike_ones_differ_only_in_shape_until_they_wake():
    new, alike = (Cutting(12, likeness).draw(Random(1)).moons for likeness in (NEW, ALIKE))
    assert [len(set(column)) for column in zip(*new, strict=True)] == [12, 12, 12, 12]
    assert [len(set(column)) for column in zip(*alike, strict=True)] == [1, 1, 12, 12]
    beside_friends = new_game("memory", 2, moons=12).chance(Random(1)).moons
    assert sorted(design.colour for design in beside_friends) == [7, 8, 9, 10, 11]


@pytest.mark.parametrize("likeness", [NEW, ALIKE])
def test_their_pictures_tile_the_disc(likeness):
    for design in Cutting(3, likeness).draw(Random(2)).moons:
        nose, hollow = (rasterise(f"{moon_name(design)}-{side}", 1) for side in ("nose", "hollow"))
        for x, y in ((x, y) for x in range(-45, 75, 3) for y in range(-81, 81, 3)):
            cover = nose.get_at((165 + x, 130 + y)).a + hollow.get_at((75 + x, 130 + y)).a
            assert abs(cover - 255) < 128


@pytest.mark.parametrize("moons", [3, 7])
def test_the_friends_alone_need_no_cutting(moons):
    assert new_game("memory", 2, moons=moons).chance(Random(0)).name == "shuffle"


@pytest.mark.parametrize(
    "spoil",
    [
        lambda moons: moons[1:],
        lambda moons: list(moons),
        lambda moons: (*moons[1:], 3),
        lambda moons: (*moons[1:], (0, 0, 0, ())),
        lambda moons: (*moons[1:], (0, 0, 0, ((-12, 0, 5), (-12, 0, 5)))),
        lambda moons: (*moons[1:], (0, 0, 0, ((-12, 0), (5,)))),
        lambda moons: (*moons[1:], moons[0]._replace(colour=300)),
        lambda moons: (*moons[1:], moons[0]._replace(marks=1.0)),
        lambda moons: (*moons[1:], json.loads(json.dumps(moons[0]))),
    ],
)
def test_cuts_that_could_not_be_drawn_are_refused(spoil):
    game = new_game("warmup", 1, moons=3, shapes="new")
    with pytest.raises(IllegalMoveError):
        game.apply(Cuts(spoil(game.chance(Random(0)).moons)))


def test_bots_take_more_tries_over_alike_moons():
    def tries(shapes):
        start = new_game("warmup", 1, moons=7, shapes=shapes)
        return sum(play(start, ["awake"], Random(seed)).turns for seed in range(12))

    assert tries("alike") > 1.2 * tries("classic")


def test_the_cutter_gives_the_same_cuts_however_much_spare_time_it_had():
    busy, idle, order = Cutter(Random(4)), Cutter(Random(4)), Cutting(5, NEW)
    idle.order(Cutting(3, ALIKE))
    idle.work()
    idle.order(order)
    while idle.work():
        pass
    first = busy.take(order)
    assert first == idle.take(order) != busy.take(order)
