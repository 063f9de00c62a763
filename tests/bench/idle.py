"""What a table costs when nobody is playing."""

import math
import os
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

from moontable.app.storage import open_store
from moontable.demo.harness import Harness
from moontable.demo.players import ScriptedPlayers
from moontable.games.registry import GAMES
from tests.bench.common import started, table_command

WATCHED_SECONDS, ALONE_SECONDS = 30, 300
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
            last, drawn, ends = harness.clock.now(), 0, harness.clock.now() + ALONE_SECONDS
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


def wake_ups(process):
    """So far, by the name of the thread. One that is woken has gone to sleep first, which Linux counts."""
    counts = Counter()
    for thread in Path(f"/proc/{process.pid}/task").iterdir():
        status = dict(line.split(":", 1) for line in (thread / "status").read_text().splitlines())
        counts[status["Name"].strip()] += int(status["voluntary_ctxt_switches"])
    return counts


def left_alone(settings, settling):
    """A real table's share of a core, and its wake-ups a second: its own, and the sound card's."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "moontable.txt").write_text(settings)
        with closing(open_store(folder / "state")) as store:
            store.remember("story told", True)
        with started(["-m", "tests.bench.kernel_table", *table_command(folder)[2:]], folder) as (process, _):
            time.sleep(settling)
            spent, woken = cpu_seconds(process), wake_ups(process)
            time.sleep(WATCHED_SECONDS)
            spent, woken = cpu_seconds(process) - spent, wake_ups(process) - woken
    card = sum(count for thread, count in woken.items() if thread.startswith("SDLAudio"))
    return spent / WATCHED_SECONDS * 100, (woken.total() - card) / WATCHED_SECONDS, card / WATCHED_SECONDS


def measure():
    _, own, card = left_alone("", REST_SECONDS)
    yield (
        "Wake-ups a second on a still home screen",
        f"{own:.1f}, and {card:.0f} of the sound card's",
        own <= 10,
    )
    share, own, card = left_alone("sleep_minutes = 0.1", 15)
    figure = f"{share:.2f} % of a core; {own:.1f} wake-ups a second, and {card:.0f} of the sound card's"
    yield "Asleep", figure, share <= 0.5

    drawn = {name: frames_when_left_alone(*way) for name, way in ways_in()}
    figure = f"{sum(drawn.values())} frames, on {len(drawn)} screens" + "".join(
        f"; {n} in {name}" for name, n in drawn.items() if n
    )
    yield (
        f"Drawn from {REST_SECONDS} s after the last input, story or deadline",
        figure,
        not any(drawn.values()),
    )
