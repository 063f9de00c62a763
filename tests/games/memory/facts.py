from moontable.rules.pieces import HALVES
from tests.games.facts import with_halves_swapped

ALL_PIECES = HALVES


def pieces(game):
    towers = [place for player in range(game.players) for place in game.tower(player)]
    return [game.halves[place] for place in (*game.places, *towers)]


def disguised(game, player, rng):
    return with_halves_swapped(game, [place for place in game.places if place != game.turned], rng)
