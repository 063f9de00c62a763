from dataclasses import replace
from itertools import pairwise

from moontable.rules.domino import CARDS, Card

ALL_PIECES = CARDS


def pieces(game):
    laid = [Card(*sorted(pair)) for arm in game.arms for pair in pairwise(arm)]
    return [*game.pile, *laid, *(card for hand in game.hands for card in hand)]


def disguised(game, player, rng):
    hidden = [*game.pile, *(card for p, hand in enumerate(game.hands) if p != player for card in hand)]
    rng.shuffle(hidden)
    hands = [hand if p == player else tuple(hidden.pop() for _ in hand) for p, hand in enumerate(game.hands)]
    return replace(game, hands=tuple(hands), pile=tuple(hidden))
