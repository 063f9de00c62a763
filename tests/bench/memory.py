"""Resident memory over 500 games and all the stories at 1920 by 1080, with every texture asked for."""

import tempfile
from pathlib import Path

from moontable.demo.harness import Harness
from moontable.demo.players import ScriptedPlayers
from moontable.games.registry import PROMPTS
from moontable.hal.audio.speaker import open_speaker
from moontable.rules.registry import RULES
from moontable.voice.recordings.library import Recordings
from tests.bench.common import SIZE, resident_mib

FIRST, LAST = 21, 500  # up to the first, every game has twelve new moons and a story after it


def measure():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        config = folder / "moontable.txt"
        config.write_text("moons = 12\nshapes = new")
        harness = Harness(
            SIZE,
            config=config,
            state_dir=folder,
            speaker=open_speaker(None, Recordings(None, PROMPTS), folder),
            cache_dir=folder,
        )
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
            if number <= FIRST or number % 50 == 0:
                for key in ("story", "home", "sky", "home"):
                    harness.use(key)
                    look()
            if number == FIRST:
                early = resident_mib()
                config.write_text("")
        growth, peak = resident_mib() - early, resident_mib("VmHWM")
        assert harness.kiosk.store.finished_count == LAST
        harness.close()
    yield "Memory, at its peak", f"{peak:.0f} MiB resident", peak <= 140
    yield f"Growth from game {FIRST} to game {LAST}", f"{growth:.1f} MiB", growth < 5
