"""What every game's rules must pass, at every player count and with every option."""

from collections import Counter
from copy import copy, deepcopy
from dataclasses import fields
from random import Random

import pytest

from moontable.rules import IllegalMoveError, new_game, replay
from moontable.rules.comet import SwitchNoses
from moontable.rules.cutting import Cuts
from moontable.rules.moves import Shuffle
from moontable.rules.registry import RULES
from moontable.rules.yard import TakeHint
from tests.games.facts import facts_of

pytestmark = pytest.mark.usefixtures("stock_cuts")

LONGEST_GAME = 5000
LONGEST_WANDER = 60  # moves, in a puzzle that random play may never solve
MOVE_TYPES = list(dict.fromkeys(kind for game in RULES.values() for kind in game.move_types))


def option_sets(game):
    """Each value of each option with the rest at their defaults, and then all the last values together."""
    values = game.option_values
    singly = [{name: value} for name in values for value in values[name] if value != getattr(game, name)]
    return [*singly, {name: values[name][-1] for name in values}] if values else []


SETUPS = [
    *((name, players, {}) for name, game in RULES.items() for players in game.player_counts),
    *(
        (name, game.player_counts[index % len(game.player_counts)], options)
        for name, game in RULES.items()
        for index, options in enumerate(option_sets(game))
    ),
]


def any_move(rng):
    """A move of any game's, with numbers in range or just outside it."""
    kind = rng.choice(MOVE_TYPES)
    if kind is Shuffle:
        return Shuffle(tuple(range(rng.randint(0, 29))))
    return kind(*(rng.randint(-1, rng.choice([3, 14])) for _ in fields(kind)))


def assert_refused(game, move):
    before = copy(game)
    with pytest.raises(IllegalMoveError):
        game.apply(move)
    assert game == before


def test_some_setups_have_options():
    assert any(options for _, _, options in SETUPS)


@pytest.mark.parametrize(("name", "players", "options"), SETUPS, ids=str)
def test_random_play_ends_keeps_every_piece_refuses_illegal_moves_and_replays(name, players, options):
    facts = facts_of(name)
    for seed in range(1 if options else 3):
        rng = Random(f"{name} {players} {options} {seed}")
        game = start = new_game(name, players, **options)
        fresh, moves, refusals = deepcopy(start), [], 0
        assert facts.pieces(start)
        while not game.over:
            assert len(moves) < LONGEST_GAME
            assert game.winners == ()
            chance, legal, wild = game.chance(rng), game.legal_moves(), any_move(rng)
            assert (chance is None) == bool(legal), "either chance or a player moves, never both"
            tables_own = type(wild) is SwitchNoses and isinstance(chance, Cuts)
            tables_own |= type(wild) is TakeHint and name == "yard" and not chance
            if wild not in legal and type(wild) is not type(chance) and not tables_own:
                assert_refused(game, wild)
                refusals += 1
            lost = hasattr(facts, "way_out") and len(moves) > LONGEST_WANDER
            moves.append(chance or (facts.way_out(game) if lost else rng.choice(legal)))
            assert type(moves[-1]) in game.move_types, "a saved game could not be read back"
            after, _ = game.apply(moves[-1])
            assert after.turns - game.turns in (0, 1)
            game = after
            hash(game)  # nothing in it can be changed in place
            assert Counter(facts.pieces(game)) == Counter(facts.pieces(start))
            assert len(game.scores) == players
        assert refusals, "no move was played, or no illegal one was tried"
        assert (game.chance(rng), game.legal_moves()) == (None, ())
        for move in moves[-5:] + moves[:2]:
            assert_refused(game, move)
        assert start == fresh
        assert options or Counter(facts.pieces(start)) == Counter(facts.ALL_PIECES)
        assert replay(fresh, moves) == game


@pytest.mark.parametrize("name", RULES)
def test_each_kind_of_move_has_a_stored_name_of_its_own(name):
    kinds = RULES[name].move_types
    assert len({kind.name for kind in kinds}) == len(kinds) > 0
