"""From starting Python until a tile answers a touch, beside a bare script, and with 10,000 stored games."""

import tempfile
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median

from moontable.app.real_devices import drives_its_own_screen
from moontable.app.storage import open_store
from moontable.games.registry import SCHEMA
from moontable.rules.simulation import playout
from moontable.session.lineup import Lineup, Player
from tests.bench.common import SIZE, Row
from tests.bench.process import started, table_command

RUNS = 15
GAMES = 10_000
TIMES_BARE, TIMES_EMPTY = 4, 1.1
# The tiles bloom, and input is ignored, for half a second on any machine. That is no multiple of anything.
MOST_AFTER_FRAME_SECONDS = 0.6
OPTIONAL = {"numpy", "pkg_resources"}  # pygame loads these if it finds them, which doubles its time
# What any such program does before its first frame. Its arguments are the modules to keep out.
BARE = f"""
import os, sys, time
os.environ.setdefault("SDL_VIDEODRIVER", {"kmsdrm" if drives_its_own_screen() else ""!r})
sys.modules.update(dict.fromkeys(sys.argv[1:]))
import gpiozero, pygame
from pygame._sdl2.video import Renderer, Window
pygame.display.init()
renderer = Renderer(Window("bare", {SIZE}), vsync=True)
renderer.clear()
renderer.present()
times = dict(frame=time.monotonic())
modules = [name for name, module in sys.modules.items() if module]
import json
print(json.dumps(dict(times=times, modules=modules)), flush=True)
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


def start(command, folder):
    """The seconds to each stage of one start, and the modules that were loaded by then."""
    with started(command, folder) as process:
        report = process.report()
    return {stage: at - process.began for stage, at in report["times"].items()}, set(report["modules"])


def measure():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        store_games(folder / "none", 0)
        store_games(folder / "many", GAMES)
        tables = [table_command("start", folder, state) for state in ("none", "many")]
        loaded, _ = (start(table, folder)[1] for table in tables)  # which fills the cache, too
        fair = ["-c", BARE, *(OPTIONAL - loaded)]
        assert not (extra := start(fair, folder)[1] - loaded), f"only the bare script loads {extra}"
        # In turn, so that the machine's moods fall on all alike.
        commands = (*tables, fair)
        rounds = [[start(command, folder)[0] for command in commands] for _ in range(RUNS)]
    none, many, bare = (
        {stage: median(run[stage] for run in runs) for stage in runs[0]} for runs in zip(*rounds, strict=True)
    )
    frame, took, unit = none["frame"], none["answer"], bare["frame"]
    yield Row("Start, until a tile answers a touch", "", f"{took:.2f} s, {took / unit:.1f} × the bare script")
    yield Row(
        "Of that, until the first frame",
        f"≤ {TIMES_BARE} × the bare script",
        f"{frame:.2f} s, {frame / unit:.1f} × its {unit:.2f} s",
        frame <= TIMES_BARE * unit,
    )
    yield Row(
        "And from then until the answer",
        f"≤ {MOST_AFTER_FRAME_SECONDS} s",
        f"{took - frame:.2f} s",
        took - frame <= MOST_AFTER_FRAME_SECONDS,
    )
    # The wait for the first touch is the same in both, and would hide a slower store.
    worst = max(many[stage] / none[stage] for stage in none)
    yield Row(
        f"Start with {GAMES:,} stored games",
        f"≤ {TIMES_EMPTY} × that with none",
        f"{worst:.2f} ×",
        worst <= TIMES_EMPTY,
    )
