from moontable.rules.pieces import MOONS, Half
from tests.games.facts import with_halves_swapped

ALL_PIECES = [Half(moon, nose=True) for moon in MOONS]


def pieces(game):
    return game.halves


def disguised(game, player, rng):
    """Another state that looks the same to this player. With nothing to hide, set `disguised = None`."""
    return with_halves_swapped(game, range(7), rng)
