"""A table from the card image, with a fake root helper and a folder for a stick."""

import pytest

from tests.hal.fake_root_helper import fake_root_helper


@pytest.fixture
def root_helper(tmp_path):
    with fake_root_helper(tmp_path / "stick") as root_helper:
        yield root_helper


@pytest.fixture
def make_card(make_table, root_helper, unedited_settings):
    def make(settings="[table]\npin = 2468\n", errors=0, **status):
        root_helper.set(**status)
        return make_table(
            settings,
            saving=True,
            errors=errors,
            stick=root_helper.stick,
            helper_status=root_helper.status_file,
        )

    return make
