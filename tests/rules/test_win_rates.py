"""A short run of what `python -m tools.winrates` measures at length."""

import pytest

from tools.winrates import Contest


@pytest.mark.parametrize("player", [0, 1])
@pytest.mark.parametrize(("skill", "rival"), [("sharp", "awake"), ("awake", "sleepy")])
@pytest.mark.parametrize(("game", "games"), [("memory", 30), ("journey", 200)])
def test_each_skill_beats_the_one_below(game, games, skill, rival, player):
    assert Contest(game, skill, rival).win_rate(player, games) >= 0.6


@pytest.mark.parametrize("player", [0, 1])
@pytest.mark.parametrize("game", ["memory", "journey"])
def test_a_sleepy_little_one_has_a_fair_chance_against_a_sharp_player(game, player):
    assert 0.2 <= Contest(game, "sleepy", "sharp", little=True).win_rate(player, 200) <= 0.6
