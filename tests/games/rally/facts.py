from moontable.rules.pieces import HALVES
from tests.games.facts import with_halves_swapped

ALL_PIECES = HALVES


def pieces(game):
    return game.halves + game.track


def disguised(game, player, rng):
    return with_halves_swapped(game, [place for place in range(10) if place != game.shown], rng)
