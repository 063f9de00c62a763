"""Memory over 500 games, the toys and all the stories at 1920 by 1080, with every texture asked for."""

import tempfile
import time
from contextlib import closing
from pathlib import Path

from moontable.demo.harness import Harness
from moontable.demo.players import ScriptedPlayers
from moontable.games.registry import PROMPTS, TOYS
from moontable.hal.audio.speaker import open_speaker
from moontable.rules.registry import RULES
from moontable.voice.recordings.library import Recordings
from tests.bench.common import SIZE, Row
from tests.bench.heap import in_use_mib, peak_resident_mib
from tests.bench.mashing import mash

FIRST, LAST = 21, 500
MOST_GROWTH_MIB, MOST_RESIDENT_MIB = 3, 150
SETTINGS = "moons = 12\nshapes = new\n"  # new pictures for every game
STORY_EVERY = 50  # games, once each of the first has had one
MASHING_SECONDS = 10
LEAK_BYTES = 8192  # a game
SETTLING_SECONDS = 1  # for the speaker's threads to finish loading, and let go of the story's tune


def settled_mib():
    time.sleep(SETTLING_SECONDS)
    return in_use_mib()


def leak_mib(piece_bytes):
    """The growth that is seen when every game's worth of a leak is kept in pieces of this size."""
    before, games = in_use_mib(), []
    for _ in range(LAST - FIRST):
        games.append([bytes(piece_bytes) for _ in range(LEAK_BYTES // piece_bytes)])
    return in_use_mib() - before


def play_games(harness):
    """Gives each game's number once it is over. The first count and the last find the table alike."""
    painted = None

    def look():
        nonlocal painted
        if (harness.scene, harness.scene.art_edition) != painted:
            painted = (harness.scene, harness.scene.art_edition)
            harness.screen.paint(harness.screen.showing)
            while harness.screen.painter.textures.preload_next():
                pass

    for number in range(1, LAST + 1):
        game = list(RULES.values())[number % len(RULES)]
        ScriptedPlayers(harness, look).play(game.name, game.player_counts[-1])
        harness.use("home")
        if number <= FIRST or number % STORY_EVERY == 0:
            for toy in TOYS:
                mash(harness, toy, MASHING_SECONDS, look)
            for key in ("story", None, "home", "sky", "home"):
                harness.use(key or harness.layout.offer.first)  # the next story in turn
                look()
        yield number


def measure():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        config = folder / "moontable.txt"
        config.write_text(SETTINGS)
        speaker = open_speaker(None, Recordings(None, PROMPTS), folder)
        harness = Harness(SIZE, config=config, state_dir=folder, speaker=speaker, cache_dir=folder)
        with closing(harness):
            first, last = (settled_mib() for number in play_games(harness) if number in (FIRST, LAST))
            peak = peak_resident_mib()
            assert harness.kiosk.store.finished_count == LAST
            small, large = leak_mib(256), leak_mib(LEAK_BYTES)
    yield Row(
        f"Growth in use, from game {FIRST} to {LAST}",
        f"≤ {MOST_GROWTH_MIB} MiB",
        f"{last - first:.1f} MiB, from {first:.1f}",
        last - first <= MOST_GROWTH_MIB,
    )
    yield Row(
        f"A deliberate leak of {LEAK_BYTES // 1024} KiB a game",
        "caught",
        f"{small:.1f} MiB in Python's arenas, {large:.1f} in malloc",
        min(small, large) > MOST_GROWTH_MIB,
    )
    yield Row(
        "Resident peak",
        f"< {MOST_RESIDENT_MIB} MiB",
        f"{peak:.0f} MiB",
        peak < MOST_RESIDENT_MIB,
    )
