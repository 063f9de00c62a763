"""Changing a fact that no child could see never changes what a bot does."""

from random import Random

import pytest

from moontable.rules import new_game
from moontable.rules.bot import Bot
from moontable.rules.bot_memory import SKILLS
from moontable.rules.registry import RULES
from moontable.rules.simulation import playout
from tests.games.facts import facts_of

WITH_SECRETS = [name for name in RULES if facts_of(name).disguised]


def compare_bots(name, options, skill, rng):
    """Plays one game, and says how many choices were compared."""
    players = min(RULES[name].player_counts, key=lambda count: abs(count - 3))
    game, compared = new_game(name, players, **options), 0
    twins = [(Bot(skill, player, Random(1)), Bot(skill, player, Random(1))) for player in range(players)]
    for move, _ in playout(game, ["sleepy"], rng):
        game, events = game.apply(move)
        for player, (honest, fooled) in enumerate(twins):
            honest.watch(events)
            fooled.watch(events)
            if not game.legal_moves() or not game.view(player, outlines=False).picks:
                continue
            other = facts_of(name).disguised(game, player, rng)
            if other != game and not other.over:
                assert honest.thinking_time(game) == fooled.thinking_time(other)
                assert honest.choose(game, outlines=False) == fooled.choose(other, outlines=False)
                compared += 1
    return compared


@pytest.mark.parametrize("skill", SKILLS)
@pytest.mark.parametrize(
    ("name", "options"), [*((name, {}) for name in WITH_SECRETS), ("memory", {"keep_one": True})]
)
def test_a_hidden_fact_changes_neither_the_choice_nor_the_time(name, options, skill):
    assert sum(compare_bots(name, options, skill, Random(seed)) for seed in range(3)) >= 10
