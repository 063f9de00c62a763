"""Changing a fact that no child could see never changes what a computer sandman does."""

from dataclasses import replace
from random import Random

import pytest

from moontable.rules import new_game
from moontable.rules.computer import SKILLS, Bot
from moontable.rules.registry import GAMES
from moontable.rules.simulation import playout


def with_halves_swapped(game, face_down, rng):
    source = dict(zip(face_down, rng.sample(face_down, len(face_down)), strict=True))
    return replace(game, halves=tuple(game.halves[source.get(p, p)] for p in range(len(game.halves))))


def with_cards_swapped(game, player, rng):
    hidden = [*game.pile, *(card for p, hand in enumerate(game.hands) if p != player for card in hand)]
    rng.shuffle(hidden)
    hands = [hand if p == player else tuple(hidden.pop() for _ in hand) for p, hand in enumerate(game.hands)]
    return replace(game, hands=tuple(hands), pile=tuple(hidden))


# Another world that looks the same to this player.
DISGUISES = {
    "memory": lambda game, _, rng: with_halves_swapped(
        game, [p for p in game.places if p != game.turned], rng
    ),
    "journey": lambda game, _, rng: with_halves_swapped(game, range(7), rng),
    "rally": lambda game, _, rng: with_halves_swapped(game, [p for p in range(10) if p != game.shown], rng),
    "domino": with_cards_swapped,
}


def test_every_game_with_a_secret_is_covered():
    assert set(GAMES) - set(DISGUISES) == {"warmup"}


@pytest.mark.parametrize("skill", SKILLS)
@pytest.mark.parametrize(
    ("name", "options"), [*((name, {}) for name in DISGUISES), ("memory", {"keep_one": True})]
)
def test_a_hidden_fact_changes_neither_the_choice_nor_the_time(name, options, skill):
    rng, game, compared = Random(0), new_game(name, 3, **options), 0
    twins = [(Bot(skill, player, Random(1)), Bot(skill, player, Random(1))) for player in range(3)]
    for move, _ in playout(game, ["sleepy"], rng):
        game, events = game.apply(move)
        for player, (honest, fooled) in enumerate(twins):
            honest.watch(events)
            fooled.watch(events)
            racing = name == "rally" and game.shown is not None
            if not game.legal_moves() or player not in (game.searchers if racing else [game.player]):
                continue
            other = DISGUISES[name](game, player, rng)
            if other != game and not other.over:
                assert honest.thinking_time(game) == fooled.thinking_time(other)
                assert honest.choose(game, outlines=False) == fooled.choose(other, outlines=False)
                compared += 1
    assert compared >= 10
