"""The game in examples/peekaboo is built in a copy, as the docs say, and must pass the shared tests."""

import json
import os
import re
import shutil
import subprocess
import sys


def build(root, copy):
    page = (root / "docs" / "developers" / "adding-a-game.md").read_text(encoding="utf-8")
    for folder in ("assets", "device", "docs", "tests", "tools"):
        shutil.copytree(
            root / folder, copy / folder, symlinks=True, ignore=shutil.ignore_patterns("*.ogg", "*-pytest-*")
        )
    shutil.copy(root / "pyproject.toml", copy)
    shutil.copytree(root / "examples" / "peekaboo", copy, dirs_exist_ok=True)
    for name, line in re.findall(r"^\| `(\S+registry\.py)` \| `(.*)` \|$", page, re.MULTILINE):
        (copy / name).write_text((copy / name).read_text().replace('",\n)', f'",\n    {line}\n)', 1))


def test_the_worked_game_needs_only_its_own_files_and_two_lines(pytestconfig, tmp_path):
    def run(line):
        environment = {**os.environ, "PYTHONPATH": str(tmp_path / "device")}
        command = [sys.executable, "-m", *line.split()]
        done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    build(pytestconfig.rootpath, tmp_path)
    run("tools.art")
    (tmp_path / "m.txt").write_text("[peekaboo]\ngoal = 2")
    result = run("moontable demo peekaboo --config m.txt --size 240x240 --out pictures --state-dir state")
    assert max(json.loads(result)["scores"]) == 2
    assert run("moontable history --state-dir state") == result
    shared = "tests/rules tests/games/test_every_game.py tests/test_structure.py"
    run(f"pytest --assert=plain -k peekaboo {shared}")
