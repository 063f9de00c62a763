"""What each frame of whole games and stories costs: Python's time without the renderer's, and the pixels."""

import gc
import tempfile
import time
from collections import defaultdict
from contextlib import closing
from pathlib import Path

from moontable.demo.harness import Harness
from moontable.demo.players import ScriptedPlayers
from moontable.hal.screen.textures import Art
from moontable.rules.registry import RULES
from moontable.scenes.stories.shelf import STORIES
from tests.bench.common import SIZE, percentile

FRAME = 1 / 60
# The rulebook's games, and the fullest table that there is.
SETTINGS = ("", "moons = 12\nshapes = alike\nlevel = hard\noutlines = yes")
FEWEST_FRAMES = 500  # for a screen's p99 to mean anything


class NoTexture:
    """Adds up the rectangles that it is asked to draw, as far as they are on the screen."""

    boxes = []  # noqa: RUF012

    def draw(self, _, box, *rest):
        self.boxes.append(box)

    @classmethod
    def take_screens(cls):
        boxes, cls.boxes = cls.boxes, []
        across = [max(min(x + width, SIZE[0]) - max(x, 0), 0) for x, _, width, _ in boxes]
        down = [max(min(y + height, SIZE[1]) - max(y, 0), 0) for _, y, _, height in boxes]
        return sum(a * d for a, d in zip(across, down, strict=True)) / (SIZE[0] * SIZE[1])


class Unpainted(dict):
    """Stands in for the textures. It has each real one made first, so that a late one is still counted."""

    def __init__(self, real):
        self.real = real

    def __missing__(self, name):
        self[name] = Art(NoTexture(), NoTexture(), *self.real[name][2:])
        return self[name]


class Meter:
    """Stands between a harness and its kiosk, and draws at 60 Hz."""

    def __init__(self):
        self.times, self.screens = defaultdict(list), defaultdict(list)  # by scene
        self.spare = []
        self.late = 0  # textures that a frame in mid-game had to wait for

    def attach(self, harness):
        harness.longest_step = FRAME
        painter, step, playing = harness.screen.painter, harness.kiosk.step, False
        real, unpainted = painter.textures, Unpainted(painter.textures)

        def timed_step(draw):
            nonlocal playing
            made, began = real.made, time.perf_counter()
            if drawn := step():
                painter.textures = unpainted
                painter.paint(harness.screen.showing, harness.kiosk.controls.edge_waiting)
                painter.textures = real
            took = time.perf_counter() - began
            if harness.screen.showing.labels:  # or SDL would draw all that it has queued in a later frame
                harness.screen.renderer.present()
            for sprite in harness.screen.showing.sprites:
                real[sprite.art]
            if drawn:
                self.screens[harness.scene.name].append(NoTexture.take_screens())
                self.times[harness.scene.name] += [took] * (real.made == made)
            self.late += (real.made - made) * playing * harness.scene.playing
            playing = harness.scene.playing
            while real.preload_next():
                pass
            began = time.perf_counter()
            while harness.kiosk.use_spare_moment():
                self.spare.append(time.perf_counter() - began)
                began = time.perf_counter()

        harness.kiosk.step = timed_step
        gc.freeze()


def busiest(figures):
    scene = max(
        (s for s in figures if len(figures[s]) >= FEWEST_FRAMES), key=lambda s: percentile(figures[s], 0.99)
    )
    return scene, percentile(figures[scene], 0.5), percentile(figures[scene], 0.99), len(figures[scene])


def play_all(config, seed):
    meter = Meter()
    for name, game in RULES.items():
        with closing(Harness(SIZE, seed, config)) as harness:
            meter.attach(harness)
            ScriptedPlayers(harness).play(name, game.player_counts[-1])
            for key in ("home", "sky", "home"):
                harness.use(key)
                harness.wait(3)
    return meter


def tell_all():
    meter = Meter()
    with closing(Harness(SIZE)) as harness:
        meter.attach(harness)
        harness.use("skip")
        for story in STORIES:
            harness.use("story")
            harness.wait(story.seconds + 1)
    return meter


def measure():
    with tempfile.TemporaryDirectory() as folder:
        config, meters = Path(folder) / "moontable.txt", {}
        for seed, (what, settings) in enumerate(
            zip(("seven moons", "twelve alike moons"), SETTINGS, strict=True), 1
        ):
            config.write_text(settings)
            meters[what] = play_all(config, seed)
    meters["stories"] = tell_all()
    for what, meter in meters.items():
        scene, median, p99, count = busiest(meter.times)
        figure = f"p99 {p99 * 1000:.2f} ms, median {median * 1000:.2f} ms, of {count} frames of {scene}"
        yield f"Python time a frame in the busiest scene, {what}", figure, p99 <= 0.002
        scene, median, p99, count = busiest(meter.screens)
        yield "  Pixels drawn a frame", f"p99 {p99:.2f} screens, median {median:.2f}, in {scene}", p99 <= 3
    late = sum(meter.late for meter in meters.values())
    yield "Textures that a frame in mid-game waited for", late, late == 0
    spare = [seconds * 1000 for meter in meters.values() for seconds in meter.spare]
    yield (
        "One piece of work between frames, such as a try at a new moon",
        f"p99 {percentile(spare, 0.99):.2f} ms, of {len(spare)}",
        None,
    )
