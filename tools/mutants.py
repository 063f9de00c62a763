"""Runs mutmut over the rules and the buzz queue, in a copy, and lists the mutants that the tests miss."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[1]
COPY = REPOSITORY / "build" / "mutants"
MUTATED = [
    "rules/*",
    *(f"inputs/{name}.py" for name in ("buttons", "contact")),
    *(f"games/common/buzzing/{name}.py" for name in ("bots", "queue", "clock", "search")),
    "games/rally/search.py",
    "ui/beam.py",
]
TESTS = ["tests/rules", "tests/inputs", "tests/session", "tests/games/rally"]
SETTINGS = f"""
[tool.mutmut]
source_paths = ["src/moontable"]
also_copy = ["docs", "tools"]
only_mutate = {[f"*/{pattern}" for pattern in MUTATED]}
pytest_add_cli_args_test_selection = {TESTS}
pytest_add_cli_args = ["--import-mode=importlib", "-o", "pythonpath=.", "--ignore-glob=*_on_the_pins.py"]
timeout_multiplier = 3.0
timeout_constant = 1.0
"""
PROPERTY = re.compile(r"    @property\n    def (\w+)\(")


def unwrap_properties(path: Path) -> None:
    """mutmut skips decorated functions, so each property hands over to a plain method."""
    method = r"    \1 = property(lambda self: self.get_\1())\n    def get_\1("
    path.write_text(PROPERTY.sub(method, path.read_text()))


def main() -> None:
    shutil.rmtree(COPY, ignore_errors=True)
    shutil.copytree(REPOSITORY / "device/moontable", COPY / "src/moontable")
    # Not tests/conftest.py, which would load the whole app.
    for folder in ("tests/rules", "tests/inputs", "tests/session", "tests/games", "docs", "tools"):
        shutil.copytree(REPOSITORY / folder, COPY / folder)
    for pattern in MUTATED:
        for path in (COPY / "src/moontable").glob(pattern.replace("*", "**/*.py")):
            unwrap_properties(path)
    (COPY / "pyproject.toml").write_text(SETTINGS)
    for command in ("run", "results"):
        subprocess.run([Path(sys.executable).with_name("mutmut"), command], cwd=COPY, check=True)


if __name__ == "__main__":
    main()
