"""What keeps a game in its own files, and a name to one thing. import-linter holds the layers."""

import ast
import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

import moontable
from moontable.games.registry import GAMES

PACKAGE = Path(moontable.__file__).parent
MODULES = {
    path.relative_to(PACKAGE).as_posix(): ast.parse(path.read_bytes()) for path in PACKAGE.rglob("*.py")
}
REGISTRIES = ("rules/registry.py", "games/registry.py")
# These speak of other stars, such as those that the family has won.
NAMESAKES = {"stars": {"service/data_loss.py", "service/backup/file_format.py", "scenes/hourglass.py"}}


@cache
def words_in(tree):
    """A module's strings, and the names that it imports."""
    words = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            words.append(node.value)
        elif isinstance(node, (ast.Import, ast.ImportFrom)):
            words += [f"{getattr(node, 'module', '')}.{alias.name}" for alias in node.names]
    return set(words)


def mentions(tree, game):
    """Whether a module imports from a game, or has its name, or one made from it, as a string."""
    return any(
        game in word and re.fullmatch(rf"(\S*[./-])?{game}([./:-]\S*)?", word) for word in words_in(tree)
    )


@pytest.mark.parametrize("game", GAMES)
def test_only_its_own_files_and_the_two_registries_name_a_game(game):
    own = (f"rules/{game}.py", f"rules/{game}/", f"games/{game}/")
    naming = {name for name, tree in MODULES.items() if mentions(tree, game) and not name.startswith(own)}
    assert naming == {*REGISTRIES, *NAMESAKES.get(game, ())}


@pytest.mark.parametrize(
    "code",
    [
        "from moontable.rules.rally import Claim",
        "from moontable.rules import rally",
        "art = 'tile/rally'",
        "x == 'rally'",
    ],
)
def test_a_mention_is_noticed(code):
    assert mentions(ast.parse(code), "rally")


def test_no_two_classes_share_a_name():
    names = Counter(
        node.name for tree in MODULES.values() for node in ast.walk(tree) if isinstance(node, ast.ClassDef)
    )
    assert [name for name, count in names.items() if count > 1] == []
