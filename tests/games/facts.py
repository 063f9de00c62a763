"""What the shared tests must be told of a game. Each has a `tests/games/NAME/facts.py`, holding:

ALL_PIECES: everything in its box.
pieces(game): those pieces, collected from wherever they are at that moment.
disguised(game, player, rng): another state that looks the same to that player.
    A game that hides nothing sets `disguised = None`.
way_out(game): the right move. Only a puzzle that random play may never solve has this.
"""

from dataclasses import replace
from importlib import import_module


def facts_of(name):
    return import_module(f"tests.games.{name}.facts")


def with_halves_swapped(game, face_down, rng):
    source = dict(zip(face_down, rng.sample(face_down, len(face_down)), strict=True))
    return replace(game, halves=tuple(game.halves[source.get(p, p)] for p in range(len(game.halves))))
