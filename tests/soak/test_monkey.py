import pytest

from moontable.games.registry import TOYS
from tests.soak.monkey import Monkey


def test_short_visits_from_the_monkey_do_no_harm(tmp_path_factory):
    """Where one visit leads is luck, and changes with every new game."""
    seen = set()
    for seed in (1001, 1002):
        seen |= set(+Monkey(seed, tmp_path_factory.mktemp("monkey")).run(2500))
    assert {"home", "join", "lesson", "make-sandman", "choose-sandman", "moonbeam slaps"} < seen


def test_the_monkey_does_the_stories_no_harm(tmp_path):
    monkey = Monkey(1004, tmp_path)
    monkey.deeds[monkey.hear_story] = 60
    assert {"shelf", "listening", "picture-story"} < set(monkey.run(1500))


@pytest.mark.parametrize("toy", TOYS)
def test_the_monkey_finds_a_toy_and_does_it_no_harm(toy, tmp_path):
    (tmp_path / "moontable.txt").write_text(f"games = {toy}")
    monkey = Monkey(1003, tmp_path)
    for distraction in (monkey.hear_story, monkey.dress_up, monkey.edit_settings):
        del monkey.deeds[distraction]
    assert monkey.run(1500)[toy] > 300
