"""What the children chose, over the settings."""

import pytest

from moontable.games.registry import SCHEMA, VARIANTS
from moontable.session.choices import Choices


def settings_with(**values):
    return SCHEMA.snapshot({SCHEMA.find(key, "seat3"): value for key, value in values.items()})


def test_a_choice_stands_while_other_settings_change_under_it():
    choices = Choices(SCHEMA.defaults, VARIANTS)
    choices.choose("rally", "level", "hard")
    choices.set_little(2, True)
    choices.follow(settings_with(computer="sharp", claim_seconds=9, style="beam"))
    options = choices.options("rally")
    assert (options.level, options.style, options.claim_seconds, options.computer) == (
        "hard",
        "beam",
        9,
        "sharp",
    )
    assert [seat for seat in range(6) if choices.little(seat)] == [2]


def test_a_choice_that_a_parent_overruled_does_not_come_back():
    saved = []
    choices = Choices(settings_with(little=True), VARIANTS, save=saved.append)
    choices.set_little(2, False)
    for little in (False, True, True):
        choices.follow(settings_with(little=little))
    assert (choices.little(2), saved) == (True, [{"seat3.little": {"chosen": False, "over": True}}, {}])


@pytest.mark.parametrize(
    "stored",
    [
        7,
        "x",
        [1],
        {"journey.die": 3},
        {"journey.die": {"over": 6}},
        {"journey.die": {"chosen": [5], "over": 6}},
    ],
)
def test_nonsense_in_the_store_changes_nothing(stored):
    assert (
        Choices(SCHEMA.defaults, VARIANTS, stored).options("journey")
        == SCHEMA.defaults.game_options["journey"]
    )


def test_a_later_releases_choice_is_kept():
    saved, later = [], {"chess.clock": {"chosen": 5, "over": 10}}
    Choices(SCHEMA.defaults, VARIANTS, later, saved.append).choose("journey", "die", 3)
    assert saved == [later | {"journey.die": {"chosen": 3, "over": 6}}]
