"""The package and pyproject.toml describe one product."""

import os
import re
import shutil
import subprocess
import tomllib
from pathlib import Path

from moontable import VERSION

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]


def test_the_package_is_built_with_the_projects_version(tmp_path):
    """Stand-ins for Debian's tools, which give the package the changelog that they were handed."""
    for name in ("assets", "device/moontable", "systemd", "tools", "bin"):
        (tmp_path / name).mkdir(parents=True)
    for name in ("device/moontable/__init__.py", "tools/deb.sh"):
        shutil.copy(ROOT / name, tmp_path / name)
    shutil.copytree(ROOT / "debian", tmp_path / "debian")
    for name, does in {"checkbuilddeps": "true", "buildpackage": "cp debian/changelog ../a.deb"}.items():
        (tool := tmp_path / f"bin/dpkg-{name}").write_text(f"#!/bin/sh\n{does}\n")
        tool.chmod(0o755)
    environment = os.environ | {"PATH": f"{tmp_path / 'bin'}:{os.environ['PATH']}"}
    subprocess.run([tmp_path / "tools/deb.sh"], env=environment, check=True)
    assert (tmp_path / "dist/a.deb").read_text().startswith(f"moontable ({VERSION}) ")


def test_the_package_depends_on_every_library():
    needs = PROJECT["dependencies"] + PROJECT["optional-dependencies"]["pi"]
    libraries = {re.match(r"[\w-]+", need)[0] for need in needs} - {"pygame-ce"}
    control = (ROOT / "debian/control").read_text()
    assert set(re.findall(r"^ python3-([\w-]+)", control, re.MULTILINE)) == libraries
