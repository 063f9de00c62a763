"""What the children chose, over the settings."""

import pytest

from moontable.games.registry import SCHEMA, VARIANTS
from moontable.session.choices import Choices


def file_with(**values):
    """Its settings, and their names."""
    stated = {SCHEMA.find(key, "seat3"): value for key, value in values.items()}
    return SCHEMA.snapshot(stated), {f"{setting.section}.{setting.key}" for setting in stated}


def test_a_choice_stands_while_other_settings_change_under_it():
    choices = Choices(*file_with(), VARIANTS)
    choices.choose("rally", {"level": "hard"})
    choices.set_little(2, True)
    choices.follow(*file_with(computer="sharp", claim_seconds=9, style="beam"))
    options = choices.options("rally")
    assert (options.level, options.style, options.claim_seconds, options.computer) == (
        "hard",
        "beam",
        9,
        "sharp",
    )
    assert [seat for seat in range(6) if choices.little(seat)] == [2]


def test_a_new_line_overrules_a_choice_even_if_it_gives_the_default():
    choices = Choices(*file_with(), VARIANTS)
    choices.choose("memory", {"level": "hard"})
    choices.choose("memory", {"reshuffle": True})
    choices.set_little(2, True)
    choices.follow(*file_with(level="easy", reshuffle=False, little=False))
    assert (choices.options("memory"), choices.little(2)) == (SCHEMA.defaults.game_options["memory"], False)


def test_a_choice_that_a_parent_overruled_does_not_come_back():
    saved = []
    choices = Choices(*file_with(little=True), VARIANTS, save=saved.append)
    choices.set_little(2, False)
    for little in (False, True, True):
        choices.follow(*file_with(little=little))
    assert (choices.little(2), saved) == (True, [{"seat3.little": {"chosen": False, "over": True}}, {}])


@pytest.mark.parametrize(
    "stored", [7, "x", [1], {"journey.die": 3}, {"journey.die": {}}, {"journey.die": {"chosen": [5]}}]
)
def test_nonsense_in_the_store_changes_nothing(stored):
    assert (
        Choices(*file_with(), VARIANTS, stored).options("journey") == SCHEMA.defaults.game_options["journey"]
    )


def test_a_later_releases_choice_is_kept():
    saved, later = [], {"chess.clock": {"chosen": 5, "over": 10}}
    Choices(*file_with(), VARIANTS, later, saved.append).choose("journey", {"die": 3})
    assert saved == [later | {"journey.die": {"chosen": 3, "over": None}}]
