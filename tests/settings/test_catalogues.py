"""Reading every language's catalogue would slow the start, and hold a megabyte for good."""

import subprocess
import sys

import pytest

from moontable.cli import main

START = """
import gettext, pathlib, sys
asked = set()
gettext.find = lambda domain, folder, languages, all: asked.update(languages)
from moontable.demo.harness import Harness
Harness(config=pathlib.Path(sys.argv[1])).close()
print("pl" in asked)
"""


@pytest.mark.parametrize(("games", "read"), [("all", False), ("rally", True)])
def test_other_languages_are_read_only_if_a_setting_may_be_in_one(tmp_path, capsys, games, read):
    main(["default-config"])
    config = tmp_path / "moontable.txt"
    config.write_text(capsys.readouterr().out.replace("games = all", f"games = {games}"))
    said = subprocess.check_output([sys.executable, "-c", START, config], text=True)
    assert said.split()[-1] == str(read)
