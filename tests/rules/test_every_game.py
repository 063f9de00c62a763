"""The one test that every game in the box must pass, at every player count and with every option."""

from collections import Counter
from copy import deepcopy
from itertools import pairwise, product
from random import Random

import pytest

from moontable.rules import IllegalMoveError, new_game, replay
from moontable.rules import moves as m
from moontable.rules.pieces import CARDS, HALVES, MOONS, Card, Half
from moontable.rules.registry import GAMES

LONGEST_GAME = 5000
SETUPS = [
    (name, players, dict(zip(game.options, values, strict=True)))
    for name, game in GAMES.items()
    for players in game.player_counts
    for values in product(*game.options.values())
]


def domino_cards(game):
    laid = [Card(*sorted(pair)) for arm in game.arms for pair in pairwise(arm)]
    return [*game.pile, *laid, *(card for hand in game.hands for card in hand)]


def memory_halves(game):
    towers = [place for player in range(game.players) for place in game.tower(player)]
    return [game.halves[place] for place in (*game.places, *towers)]


def warmup_halves(game):
    whole = [Half(moon, nose) for moon in game.whole for nose in (True, False)]
    return [*whole, *(game.halves[place] for place in game.places)]


# What each game's box holds, and where it all is at a given moment.
PIECES = {
    "warmup": (HALVES, warmup_halves),
    "memory": (HALVES, memory_halves),
    "journey": ([Half(moon, nose=False) for moon in MOONS], lambda game: game.halves),
    "rally": (HALVES, lambda game: game.halves + game.track),
    "domino": (CARDS, domino_cards),
}


def any_move(rng):
    """A move of any kind, with numbers in range or just outside it."""
    kind, numbers = rng.choice(
        [(m.Flip, 1), (m.Pair, 2), (m.Claim, 2), (m.Lay, 3), (m.Lots, 2), (m.Roll, 1), (m.Shuffle, 0)]
        + [(kind, 0) for kind in (m.Throw, m.Check, m.Restart, m.Draw, m.Pass)]
    )
    if kind is m.Shuffle:
        return m.Shuffle(tuple(range(rng.randint(0, 29))))
    return kind(*(rng.randint(-1, rng.choice([3, 14])) for _ in range(numbers)))


def assert_refused(game, move):
    before = dict(vars(game))
    with pytest.raises(IllegalMoveError):
        game.apply(move)
    assert vars(game) == before


@pytest.mark.parametrize(("name", "players", "options"), SETUPS, ids=str)
def test_random_play_ends_keeps_every_piece_refuses_illegal_moves_and_replays(name, players, options):
    box, pieces = PIECES[name]
    for seed in range(3):
        rng = Random(f"{name} {players} {options} {seed}")
        game = start = new_game(name, players, **options)
        fresh, moves = deepcopy(start), []
        while not game.over:
            assert len(moves) < LONGEST_GAME
            assert game.winners == ()
            chance, legal, wild = game.chance(rng), game.legal_moves(), any_move(rng)
            assert (chance is None) == bool(legal), "either chance or a player moves, never both"
            if wild not in legal and type(wild) is not type(chance):
                assert_refused(game, wild)
            moves.append(chance or rng.choice(legal))
            after, _ = game.apply(moves[-1])
            assert after.turns - game.turns in (0, 1)
            game = after
            hash(game)  # nothing in it can be changed in place
            assert Counter(pieces(game)) == Counter(box)
            assert len(game.scores) == players
        assert (game.chance(rng), game.legal_moves()) == (None, ())
        for move in moves[-5:] + moves[:2]:
            assert_refused(game, move)
        assert start == fresh
        assert replay(fresh, moves) == game
