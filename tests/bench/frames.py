"""Python's time for each frame of whole games, with the renderer's own work left out."""

import gc
import time
from collections import defaultdict

from moontable.demo.harness import Harness
from moontable.demo.players import ScriptedPlayers
from moontable.hal.screen.textures import Art
from moontable.rules.registry import RULES
from tests.bench.common import SIZE, percentile

FRAME = 1 / 60


class NoTexture:
    def draw(self, *_):
        pass


class Unpainted(dict):
    """Stands in for the textures. It has each real one made first, so that a late one is still counted."""

    def __init__(self, real):
        self.real = real

    def __missing__(self, name):
        self[name] = Art(NoTexture(), NoTexture(), *self.real[name][2:])
        return self[name]


def play(game, players, seed, times):
    """Returns how many textures were made after the game's first frame."""
    harness = Harness(SIZE, seed)
    harness.longest_step = FRAME
    painter, step, late = harness.screen.painter, harness.kiosk.step, 0
    real, unpainted, playing = painter.textures, Unpainted(painter.textures), False

    def timed_step(draw):
        nonlocal late, playing
        made, began = real.made, time.perf_counter()
        if drawn := step():
            painter.textures = unpainted
            painter.sprites(harness.screen.showing.sprites)
            painter.textures = real
        took = time.perf_counter() - began
        for sprite in harness.screen.showing.sprites:
            real[sprite.art]
        if drawn and real.made == made:
            times[harness.scene.name].append(took)
        while real.preload_next():
            pass
        late += (real.made - made) * playing * harness.scene.playing
        playing = harness.scene.playing

    harness.kiosk.step = timed_step
    gc.freeze()
    ScriptedPlayers(harness).play(game, players)
    harness.close()
    return late


def measure():
    times = defaultdict(list)
    late = sum(
        play(name, game.player_counts[-1], seed, times) for name, game in RULES.items() for seed in (1, 2)
    )
    busiest = max(times, key=lambda scene: percentile(times[scene], 0.99))
    median, p99 = (percentile(times[busiest], share) * 1000 for share in (0.5, 0.99))
    figure = f"p99 {p99:.2f} ms, median {median:.2f} ms, of {len(times[busiest])} frames of {busiest}"
    yield "Python time a frame, in the busiest scene", figure, p99 <= 2
    yield "Textures made in steady play", f"{late}, in ten games", late == 0
