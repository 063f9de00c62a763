from moontable.rules.pieces import HALVES
from tests.games.facts import with_halves_swapped

ALL_PIECES = HALVES


def pieces(game):
    return [game.halves[place] for place in (*game.places, *(place for _, place in game.won))]


def disguised(game, player, rng):
    return with_halves_swapped(game, [place for place in game.places if place != game.turned], rng)
