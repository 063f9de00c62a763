"""The Makefile's set-up, on a computer whose programs only note how they were called."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "tools/system_packages.sh"
INSTALL = "apt-get install -qq --no-install-recommends ffmpeg xvfb"


@pytest.fixture
def set_up(tmp_path):
    def run(goal, *, user=0, lacks="ffmpeg|xvfb", without=None):
        """What it said, and what it asked of apt."""
        (calls := tmp_path / "calls").touch()
        programs = {
            "id": f"echo {user}",
            "dpkg-query": f"case $3 in {lacks}) exit 1;; *) echo installed;; esac",
            "apt-get": f"echo $through apt-get \"$@\" >> '{calls}'",
            "sudo": 'through=sudo exec "$@"',
        }
        for name in programs.keys() - {without}:
            (tmp_path / name).write_text(f"#!/bin/sh\n{programs[name]}\n")
            (tmp_path / name).chmod(0o755)
        (tmp_path / "env").symlink_to(shutil.which("env"))
        command = [SCRIPT, sys.executable, goal]
        done = subprocess.run(command, env={"PATH": tmp_path}, capture_output=True, text=True, check=True)
        return done.stdout + done.stderr, calls.read_text().splitlines()

    return run


@pytest.mark.parametrize(("user", "sudo"), [(0, ""), (1000, "sudo ")])
def test_only_what_is_missing_is_announced_and_installed(set_up, user, sudo):
    said, calls = set_up("test", user=user)
    assert said == f"Installing what make test needs, with {sudo}apt-get: ffmpeg xvfb\n"
    assert calls == [f"{sudo}apt-get update -qq", sudo + INSTALL]


@pytest.mark.parametrize(("goal", "lacks"), [("run", "ffmpeg|gcc"), ("test", "nothing")])
def test_nothing_is_asked_for_without_need(set_up, goal, lacks):
    assert set_up(goal, lacks=lacks) == ("", [])


@pytest.mark.parametrize("without", ["apt-get", "sudo"])
def test_where_it_cannot_install_it_says_what_to(set_up, without):
    said = "If make test fails, install what Debian calls: ffmpeg xvfb\n"
    assert set_up("test", user=1000, without=without) == (said, [])
