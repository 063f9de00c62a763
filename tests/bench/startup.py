"""From starting Python to the home screen, beside a bare script, and with 10,000 stored games."""

import tempfile
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median

from moontable.app.storage import open_store
from moontable.app.wiring import drives_its_own_screen
from moontable.games.registry import SCHEMA
from moontable.rules.simulation import playout
from moontable.session.lineup import Lineup, Player
from tests.bench.common import SIZE, started, table_command

RUNS = 15
GAMES = 10_000
# What any such program does before its first frame. Like the table, it keeps pygame from loading NumPy.
BARE = f"""
import os
os.environ.setdefault("SDL_VIDEODRIVER", {"kmsdrm" if drives_its_own_screen() else ""!r})
import sys
sys.modules.update(numpy=None, pkg_resources=None)
import gpiozero, pygame, sdnotify
from pygame._sdl2.video import Renderer, Window
pygame.display.init()
renderer = Renderer(Window("bare", {SIZE}), vsync=True)
renderer.clear()
renderer.present()
sdnotify.SystemdNotifier().notify("READY=1")
"""


def store_games(folder, count):
    lineup = Lineup("memory", (Player(0), Player(3)), SCHEMA.defaults.game_options["memory"])
    moves = [move for move, _ in playout(lineup.new_game(), ["awake"], Random(1))]
    with closing(open_store(folder)) as store:
        store.remember("story told", True)
        for _ in range(count):
            store.begin(lineup)
            store.record(moves)
            store.flush()
    with closing(open_store(folder)) as store:
        assert store.finished_count == count


def measure():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        store_games(folder / "none", 0)
        store_games(folder / "many", GAMES)
        commands = {
            "bare": ["-c", BARE],
            **{state: table_command(folder, state) for state in ("none", "many")},
        }
        times = {what: [] for what in commands}
        # In turn, so that the machine's moods fall on all alike. The first start fills the cache.
        for _ in range(RUNS + 1):
            for what, command in commands.items():
                with started(command, folder) as (_, took):
                    times[what].append(took)
    bare, none, many = (median(taken[1:]) for taken in times.values())
    yield (
        "Start to the home screen",
        f"{none:.3f} s, {none / bare:.2f} times the bare {bare:.3f} s",
        none <= 1.5 * bare,
    )
    yield (
        "Start with 10,000 stored games",
        f"{many:.3f} s, {many / none:.2f} times that with none",
        many <= 1.1 * none,
    )
