"""A hint is right, is given whenever it could be, and gives away nothing that hasn't been seen."""

from random import Random

import pytest

from moontable.rules import new_game
from moontable.rules.hints import NO_HINT, Hint, seen_after
from moontable.rules.moves import Flip
from moontable.rules.pieces import Half
from tests.games.facts import with_halves_swapped

CASES = [("memory", {}), ("memory", {"keep_one": True}), ("memory", {"reshuffle": True}), ("journey", {})]


def moments(name, options):
    """Each one at which a half is to be turned, with the places that have been seen since a shuffle."""
    for seed in range(10):
        rng, game, seen = Random(seed), new_game(name, 2, **options), {}
        while not game.over:
            if game.legal_moves() and isinstance(game.legal_moves()[0], Flip):
                yield game, seen
            game, events = game.apply(game.chance(rng) or rng.choice(game.legal_moves()))
            seen = seen_after(seen, events)


@pytest.mark.parametrize(("name", "options"), CASES)
def test_a_hint_is_the_same_however_the_unseen_halves_lie(name, options):
    rng = Random(0)
    for game, seen in moments(name, options):
        assert all(game.halves[place] == half for place, half in seen.items())
        unseen = [move.place for move in game.legal_moves() if move.place not in seen]
        assert with_halves_swapped(game, unseen, rng).hint(seen) == game.hint(seen)


@pytest.mark.parametrize("options", [options for name, options in CASES[:2]])
def test_in_memory_it_twinkles_just_when_a_known_move_makes_a_moon(options):
    for game, seen in moments("memory", options):
        known = [place for place in game.places if place in seen]
        partners = {game.halves[place].partner for place in (known if game.turned is None else [game.turned])}
        good = [place for place in known if game.halves[place] in partners]
        assert game.hint(seen).place in (good or [None])


def test_on_the_journey_it_twinkles_or_rules_out():
    for game, seen in moments("journey", {}):
        place = game.halves.index(wanted := Half(game.target, nose=False))
        assert game.hint(seen) == (Hint(place, wanted) if place in seen else Hint(ruled_out=frozenset(seen)))


def test_following_a_hint_narrows_the_choice():
    hints = (NO_HINT, Hint(2), Hint(ruled_out=frozenset({1, 3})))
    assert [hint.narrow([1, 2, 3, 4]) for hint in hints] == [[1, 2, 3, 4], [2], [2, 4]]
