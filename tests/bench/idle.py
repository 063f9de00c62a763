"""What a table costs when nobody is playing."""

import math
import os
import tempfile
import time
from contextlib import closing
from pathlib import Path

from moontable.demo.harness import Harness
from moontable.demo.players import ScriptedPlayers
from moontable.games.registry import GAMES
from tests.bench.common import started, table_command

SECONDS = 60
REST_SECONDS, GLANCE_SECONDS = 30, 0.05


def cpu_seconds(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def ways_in():
    """Each screen's name, and the targets that lead to it from home."""
    yield from {"home": (), "story": ("story",), "sky": ("sky",)}.items()
    for game in GAMES:
        yield f"{game}'s join screen", (("tile", game),)
        yield game, (("tile", game), "play", "skip")
        yield f"{game}'s celebration", (game,)


def frames_when_left_alone(*keys):
    with tempfile.TemporaryDirectory() as name:
        config = Path(name) / "moontable.txt"
        config.write_text("sleep_minutes = off")
        with closing(Harness(config=config)) as harness:
            harness.use("skip")
            for key in keys:
                ScriptedPlayers(harness).play(key, 2) if key in GAMES else harness.use(key)
            last, drawn, ends = harness.clock.now(), 0, harness.clock.now() + 5 * SECONDS
            while (now := harness.clock.now()) < ends:
                scene = harness.scene
                deadlines = scene.next_deadline(), scene.session.dozes_at if scene.playing else math.inf
                harness.clock.advance(GLANCE_SECONDS)
                if (
                    any(now <= deadline <= now + GLANCE_SECONDS for deadline in deadlines)
                    or deadlines[0] < now
                ):
                    last = now
                drawn += harness.kiosk.step() and now >= last + REST_SECONDS
            return drawn


def measure():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "moontable.txt").write_text("[screen]\nsleep_minutes = 0.1\n")
        with started(table_command(folder), folder) as (process, _):
            time.sleep(10)
            before = cpu_seconds(process)
            time.sleep(SECONDS)
            share = (cpu_seconds(process) - before) / SECONDS * 100
    yield "Asleep", f"{share:.2f} % of a core, over {SECONDS} s", share <= 0.5

    drawn = {name: frames_when_left_alone(*way) for name, way in ways_in()}
    figure = f"{sum(drawn.values())} frames, on {len(drawn)} screens" + "".join(
        f"; {n} in {name}" for name, n in drawn.items() if n
    )
    yield (
        f"Drawn from {REST_SECONDS} s after the last input, story or deadline",
        figure,
        not any(drawn.values()),
    )
