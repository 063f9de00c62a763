"""Resident memory over 500 games at 1920 by 1080, with every texture that each scene asks for."""

import tempfile
from pathlib import Path

from moontable.demo.harness import Harness
from moontable.demo.players import ScriptedPlayers
from moontable.games.registry import PROMPTS
from moontable.hal.audio.speaker import open_speaker
from moontable.rules.registry import RULES
from moontable.speech.recordings import Recordings
from tests.bench.common import SIZE, resident_mib

FIRST, LAST = 20, 500


def measure():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        harness = Harness(
            SIZE,
            state_dir=folder,
            speaker=open_speaker(None, Recordings(None, PROMPTS), folder),
            cache_dir=folder,
        )
        painted = None

        def look():
            nonlocal painted
            if harness.scene is not painted:
                painted = harness.scene
                harness.screen.paint(harness.screen.showing)
                while harness.screen.painter.textures.preload_next():
                    pass

        for number in range(1, LAST + 1):
            game = list(RULES.values())[number % len(RULES)]
            ScriptedPlayers(harness, look).play(game.name, game.player_counts[-1])
            harness.use("home")
            if number == FIRST:
                early = resident_mib()
        growth, peak = resident_mib() - early, resident_mib("VmHWM")
        assert harness.kiosk.store.finished_count == LAST
        harness.close()
    yield "Memory, at its peak", f"{peak:.0f} MiB resident", peak <= 120
    yield f"Growth from game {FIRST} to game {LAST}", f"{growth:.1f} MiB", growth < 5
