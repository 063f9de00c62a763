"""An own moon's spelling, the family's collection, and the choice of moons for a game."""

import zlib
from base64 import b64decode, b64encode
from dataclasses import replace
from random import Random

import pytest

from moontable.rules import IllegalMoveError, new_game
from moontable.rules.cuts import CLASSIC_CUTS, rounded_cut
from moontable.rules.cutting import MARGINS
from moontable.rules.moves import SwapIn
from moontable.rules.own_moon import MOST_POINTS, MOST_STROKES, OwnMoon, Stroke, read_moon, spell
from moontable.session.own_moons import MOONS_FACT, MOST_OWN_MOONS, MOST_READ, OwnMoons
from moontable.session.swaps import choose_swaps
from tests.own_moons import fullest, painted
from tests.rules.fit import closest_wrong_pairing

DOT = Stroke.through(0, 9, [(0, 0)])
LIKE_THE_BLOCK = ((-12, -40, 4), (68, -40, 4), (68, 50, 4), (-12, 50, 4))  # the third friend


def collection(*moons):
    own = OwnMoons()
    assert all(map(own.add, moons))
    return own


def laid_out(name, seed=0, **options):
    game, rng = new_game(name, 3, **options), Random(seed)
    while move := game.chance(rng):
        game, _ = game.apply(move)
    return game


def swapped(game, own, outfits=(), seed=0):
    move = choose_swaps(game, own, outfits, Random(seed))
    return game.apply(move)[0] if move else game


@pytest.mark.parametrize(
    "moon", [OwnMoon(), OwnMoon(3, (DOT,), eyes=0), fullest(1), painted(2, makers=((1, 2, 3),))]
)
def test_a_moon_reads_back_as_it_was_spelt(moon):
    assert read_moon(spell(moon)) == moon


def test_the_spelling_is_as_families_have_it_stored():
    moon = OwnMoon(2, (Stroke.through(1, 18, [(-5, 7), (120, -127)]),), 3, 4, 5, LIKE_THE_BLOCK, ((1, 2, 3),))
    assert read_moon("eJxjYmZhZWH8coPFBYiMWL4YsTAyMTMKMTD9Zq9oBABeswa+") == moon


@pytest.mark.parametrize(
    "parts",
    [
        {"strokes": (DOT,) * (MOST_STROKES + 1)},
        {"strokes": (Stroke.through(0, 9, [(0, 0)] * (MOST_POINTS + 1)),)},
        {"strokes": (Stroke(0, 9, b""),)},
        {"corners": ((5, 5, 5),)},
        {"colour": -4},
    ],
)
def test_a_moon_beyond_the_bounds_is_neither_read_nor_added(parts):
    moon = painted(0)._replace(**parts)
    assert read_moon(spell(moon)) is None
    with pytest.raises(ValueError, match="read back"):
        OwnMoons().add(moon)


def test_no_damage_passes_for_another_moon_or_raises():
    moon, rng = painted(0, 3, 5), Random(0)
    spelt = spell(moon)
    for place in range(len(spelt)):
        assert read_moon(spelt[:place]) is None
        assert read_moon(spelt[:place] + rng.choice("Aé/9") + spelt[place + 1 :]) in (None, moon)
    data = zlib.decompress(b64decode(spelt))
    for place in range(len(data)):  # with a checksum that is right
        odd = read_moon(
            b64encode(zlib.compress(data[:place] + rng.randbytes(1) + data[place + 1 :])).decode()
        )
        assert odd is None or read_moon(spell(odd)) == odd


def test_at_the_limit_none_is_dropped_and_a_draft_is_still_kept():
    facts = {MOONS_FACT: ["a later release's", {"or": 1}]}
    own, moons = OwnMoons(facts.get, facts.__setitem__), [painted(n, 1) for n in range(MOST_OWN_MOONS + 1)]
    assert [own.add(moon) for moon in moons] == [True] * MOST_OWN_MOONS + [False]
    own.keep_draft(2, moons[-1])
    again = OwnMoons(facts.get)
    assert again.made == tuple(moons[:-1])
    assert (again.has_room, again.draft(2), again.draft(3)) == (False, moons[-1], None)
    assert facts[MOONS_FACT][-2:] == ["a later release's", {"or": 1}]


def test_a_huge_backups_moons_are_kept_but_not_all_read():
    facts = {MOONS_FACT: [spell(painted(n, 1, 2)) for n in range(MOST_READ + 5)]}
    assert len(OwnMoons(facts.get, facts.__setitem__).made) == MOST_READ
    assert len(facts[MOONS_FACT]) == MOST_READ + 5


@pytest.mark.parametrize(
    ("name", "options", "most"),
    [
        ("warmup", {"moons": 3}, 1),
        ("memory", {"moons": 5}, 2),
        ("journey", {}, 2),
        ("rally", {"shapes": "new"}, 2),
        ("sunrise", {"moons": 12, "shapes": "new"}, 3),
        ("comet", {"step": 3}, 1),
    ],
)
def test_a_few_join_and_no_wrong_pair_comes_near_to_fitting(name, options, most):
    near = [design.corners for design in laid_out("warmup", shapes="alike").designs]
    own = collection(*map(painted, range(8)), *(painted(0, corners=cut) for cut in (*near, LIKE_THE_BLOCK)))
    counts = []
    for seed in range(10):
        game = swapped(laid_out(name, seed, **options), own, seed=seed)
        designs = {moon: game.design(moon) for moon in range(1, game.moons + 1)}
        cuts = [rounded_cut(it.corners) if it else CLASSIC_CUTS[moon - 1] for moon, it in designs.items()]
        assert closest_wrong_pairing(cuts) >= MARGINS[game.cutting.likeness] - 0.05
        counts.append(len(game.own))
    assert max(counts) == most


def test_one_that_is_like_a_friend_takes_that_friends_place_even_if_mirrored():
    mirrored = tuple((x, -y, radius) for x, y, radius in reversed(LIKE_THE_BLOCK))
    for seed, cut in enumerate([LIKE_THE_BLOCK, mirrored] * 4):
        moon = painted(0, corners=cut)
        assert swapped(laid_out("warmup"), collection(moon), seed=seed).own == ((3, moon),)


@pytest.mark.parametrize(
    ("name", "options"),
    [("memory", {"shapes": "alike"}), ("comet", {"step": 4}), ("comet", {"step": 1, "own_noses": True})],
)
def test_none_joins_look_alikes(name, options):
    assert not swapped(laid_out(name, **options), collection(*map(painted, range(5)))).own


def test_a_moon_just_made_comes_first_and_then_the_players_own_by_turns():
    hers, his = (1, 1, 1), (2, 2, 2)
    first, second, other = (painted(n, makers=(maker,)) for n, maker in enumerate((hers, hers, his)))
    own = OwnMoons(second_copy=map(spell, (first, second, other)))
    own.add(newest := painted(3, makers=(his,)))
    met = [swapped(laid_out("warmup", moons=3), own, [hers]).own[0][1] for _ in range(4)]
    assert met == [newest, second, first, second]


def test_the_move_is_the_tables_alone_and_a_damaged_moon_leaves_the_game_its_own():
    game, spelt = laid_out("memory"), spell(painted(0))
    assert game.apply(SwapIn((1, 2, 9), (spelt[9:], spelt, spelt)))[0] == replace(
        game, own=((2, painted(0)),)
    )
    for other, move in ((game, SwapIn((1, 1), (spelt, spelt))), (laid_out("domino"), SwapIn((1,), (spelt,)))):
        with pytest.raises(IllegalMoveError):
            other.apply(move)
