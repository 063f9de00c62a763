import pytest

from tests.soak.monkey import Monkey


@pytest.mark.parametrize("seed", [1001, 1002])
def test_a_short_visit_from_the_monkey_does_no_harm(seed, tmp_path):
    seen = Monkey(seed, tmp_path).run(2500)
    assert {"home", "join", "lesson", "make-sandman", "choose-sandman", "moonbeam slaps"} < set(+seen)
