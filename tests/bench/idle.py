"""What a table costs when nobody is playing."""

import math
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from moontable.app.real_devices import drives_its_own_screen
from moontable.app.storage import open_store
from moontable.demo.harness import Harness
from moontable.demo.players import ScriptedPlayers
from moontable.games.registry import GAMES
from tests.bench.common import Row
from tests.bench.process import started, table_command

WATCHED_SECONDS, ALONE_SECONDS = 30, 300
REST_SECONDS, GLANCE_SECONDS = 30, 0.05
MOST_WAKE_UPS, MOST_PERCENT = 10, 0.5


def ways_in():
    """Each screen's name, and the targets that lead to it from home."""
    story = ("story", ("book", "ball"))
    yield from {"home": (), "sky": ("sky",), "shelf": ("story",), "story": story}.items()
    yield "a paused story", (*story, "pause")
    yield "an open group", (("group", "rally", "comet"),)
    for game in GAMES:
        yield f"{game}'s join screen", (("tile", game),)
        yield game, (("tile", game), "play", "skip")
        yield f"{game}'s celebration", (game,)


def frames_when_left_alone(*keys):
    """How many were drawn once it should have come to rest, and for how many seconds it should have."""
    with tempfile.TemporaryDirectory() as name:
        config = Path(name) / "moontable.txt"
        config.write_text("sleep_minutes = off")
        with closing(Harness(config=config)) as harness:
            harness.use("skip")
            for key in keys:
                if key in GAMES:
                    ScriptedPlayers(harness).play(key, 2)
                elif key[0] == "tile":
                    ScriptedPlayers(harness).open_tile(key[1])
                else:
                    harness.use(key)
            last, drawn, rested, ends = harness.clock.now(), 0, 0, harness.clock.now() + ALONE_SECONDS
            while (now := harness.clock.now()) < ends:
                scene = harness.scene
                deadlines = scene.next_deadline(), scene.session.dozes_at if scene.playing else math.inf
                harness.clock.advance(GLANCE_SECONDS)
                if (
                    any(now <= deadline <= now + GLANCE_SECONDS for deadline in deadlines)
                    or deadlines[0] < now
                ):
                    last = now
                resting = now >= last + REST_SECONDS
                drawn += harness.kiosk.step() and resting
                rested += resting * GLANCE_SECONDS
            return drawn, rested


def left_alone(state, settings, settling):
    """What a real table in that state does a second: its own wake-ups, the sound card's, and its work."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "moontable.txt").write_text(settings)
        with closing(open_store(folder / "state")) as store:
            store.remember("story told", True)
        with started(table_command("rest", folder), folder) as table:
            table.ask()  # it answers once it has started
            time.sleep(settling)
            before = table.ask()
            time.sleep(WATCHED_SECONDS)
            after = table.ask()
    assert before["state"] == after["state"] == state, (before, after)
    return {
        key: (after[key] - before[key]) / (after["time"] - before["time"]) for key in ("own", "card", "cpu")
    }


def wake_ups(what, rates):
    figure = f"{rates['own']:.1f}, and {rates['card']:.0f} of the sound card's"
    return Row(what, f"≤ {MOST_WAKE_UPS}", figure, rates["own"] <= MOST_WAKE_UPS)


def measure():
    with ThreadPoolExecutor(1 if drives_its_own_screen() else 2) as pool:
        still = pool.submit(left_alone, "home", "", REST_SECONDS)
        asleep = pool.submit(left_alone, "asleep", "sleep_minutes = 0.1", 15)
    yield wake_ups("Our threads' wake-ups a second, still home screen", still.result())
    yield wake_ups("The same, asleep", asleep.result())
    percent = asleep.result()["cpu"] * 100
    yield Row(
        "Processor time, asleep", f"≤ {MOST_PERCENT}% of a core", f"{percent:.2f}%", percent <= MOST_PERCENT
    )

    screens = {name: frames_when_left_alone(*way) for name, way in ways_in()}
    # A screen whose deadlines never end would otherwise pass, with nothing counted.
    faults = [
        f"; {drawn} in {name}" if drawn else f"; {name} rests for only {rested:.0f} s"
        for name, (drawn, rested) in screens.items()
        if drawn or rested < WATCHED_SECONDS
    ]
    yield Row(
        f"Frames from {REST_SECONDS} s after the last input or deadline",
        "none",
        f"{sum(drawn for drawn, _ in screens.values())}, on {len(screens)} screens{''.join(faults)}",
        not faults,
    )
