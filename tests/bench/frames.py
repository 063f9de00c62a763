"""What each frame of games, toys and stories costs: Python's time without the renderer's, and the pixels."""

import gc
import tempfile
import time
from collections import defaultdict
from contextlib import closing, nullcontext
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from moontable.app.frame_pacer import IN_HAND_SECONDS
from moontable.demo.hands import SlappingHand
from moontable.demo.harness import Harness
from moontable.demo.players import ScriptedPlayers
from moontable.games.common.toy_scene import ToyScene
from moontable.games.party.bouts import BOUTS
from moontable.games.registry import TOYS
from moontable.hal.screen.textures import Art
from moontable.rules.chance import Rolling
from moontable.rules.moves import Roll
from moontable.rules.party import FACES
from moontable.rules.registry import RULES
from moontable.scenes.stories.shelf import STORIES
from tests.bench.common import SIZE, Row, percentile
from tests.bench.mashing import mash

FRAME = 1 / 60
# The rulebook's games, and the fullest table that there is.
SETTINGS = ("", "moons = 12\nshapes = alike\nlevel = hard\noutlines = yes")
FEWEST_FRAMES = 500  # for a screen's p99 to mean anything
MOST_MS, MOST_SCREENS = 2, 3
OPENING_SECONDS = 1.5 * FRAME  # a game's first two frames, since what fades in is first drawn in the second
MASHING_SECONDS = 60
MOST_NAMED = 3  # of the frames that were late


class Late(NamedTuple):
    game: str
    into: float  # seconds from the game's first frame
    textures: int
    waited: float

    def __str__(self):
        return f"{self.textures} at {self.into:.2f} s into {self.game}, for {self.waited * 1000:.0f} ms"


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
    """Stands in for the textures. It has each real one made first, and notes how long that takes."""

    def __init__(self, real):
        self.real, self.waited = real, 0.0

    def __missing__(self, name):
        self[name] = Art(NoTexture(), NoTexture(), *self.fetch(name)[2:])
        return self[name]

    def fetch(self, name):
        made, began = self.real.made, time.perf_counter()
        art = self.real[name]
        self.waited += (time.perf_counter() - began) * (self.real.made != made)
        return art


class SpareTime:
    """Does the work between frames, in only the time that the real loop would have had for it."""

    def __init__(self, harness, pieces):
        self._harness, self._pieces = harness, pieces
        self._since, self._left = harness.clock.now(), 0.0
        self._drawn = self._held_up = False

    def note_step(self, took, drawn):
        kiosk = self._harness.kiosk
        self._left -= took
        self._drawn |= drawn
        self._held_up = kiosk.controls.slapped() or kiosk.sleep.asleep

    def use(self):
        """The time since the last step, on the fake clock. None is saved up, and an overrun is paid back."""
        before, self._since = self._since, self._harness.clock.now()
        blocked = self._drawn * IN_HAND_SECONDS / FRAME  # the share of it that a frame waits for its refresh
        self._left += (self._since - before) * (1 - blocked)
        self._drawn &= self._since == before
        while self._left > 0 and not self._held_up:
            began = time.perf_counter()
            if not self._harness.kiosk.use_spare_moment():
                break
            self._pieces.append(time.perf_counter() - began)
            self._left -= self._pieces[-1]
        self._left = min(self._left, 0.0)


class Meter:
    """Stands between a harness and its kiosk, and draws at 60 Hz."""

    def __init__(self):
        self.times, self.screens = defaultdict(list), defaultdict(list)  # by scene
        self.spare = []
        self.late = []  # the frames in mid-game that had to wait for textures
        self.other_waits = []  # in seconds, for any other frame that did

    def attach(self, harness):
        harness.longest_step = FRAME
        screen, step = harness.screen, harness.kiosk.step
        painter, spare = screen.painter, SpareTime(harness, self.spare)
        real, unpainted = painter.textures, Unpainted(painter.textures)
        onto = screen.chip.onto
        screen.preload_next = real.preload_next  # a headless screen would do without

        def timed_step(draw):
            spare.use()
            made, unpainted.waited, began = real.made, 0.0, time.perf_counter()
            if drawn := step():
                painter.textures, screen.chip.onto = unpainted, nullcontext
                painter.paint(screen.showing, harness.kiosk.controls.edge_waiting)
                painter.textures, screen.chip.onto = real, onto
            took, scene = time.perf_counter() - began - unpainted.waited, harness.scene
            if screen.showing.labels:  # or SDL would draw all that it has queued in a later frame
                screen.renderer.present()
            # Any of them may have been freed since its stand-in was made.
            for name in filter(None, (screen.showing.backdrop, *(s.art for s in screen.showing.sprites))):
                unpainted.fetch(name)
            if drawn:
                self.screens[scene.name].append(NoTexture.take_screens())
                self.times[scene.name].append(took)
            into = harness.clock.now() - scene.opened
            in_play = scene.playing or isinstance(scene, ToyScene)
            if real.made != made and in_play and into > OPENING_SECONDS:
                self.late.append(Late(scene.name, into, real.made - made, unpainted.waited))
            elif real.made != made:
                self.other_waits.append(unpainted.waited)
            spare.note_step(took + unpainted.waited, drawn)

        harness.kiosk.step = timed_step
        gc.freeze()


def busiest(figures):
    """The highest p99, and its scene. Those with too few frames to have one are taken together."""
    pooled = defaultdict(list)
    for scene, values in figures.items():
        pooled[scene if len(values) >= FEWEST_FRAMES else "the brief screens"] += values
    return max((percentile(values, 0.99), scene) for scene, values in pooled.items())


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


def mash_toys():
    meter = Meter()
    for toy in TOYS:
        with closing(Harness(SIZE)) as harness:
            meter.attach(harness)
            mash(harness, toy, MASHING_SECONDS)
    return meter


def mash_bouts():
    """Each bout at its hardest, which has the most to draw."""
    meters = {}
    for face, bout in enumerate(BOUTS[:FACES], 1):
        with (
            patch.object(Rolling, "draw", lambda *_, face=face: Roll(face)),
            patch("moontable.games.party.session.level_of", lambda _, easiest: float(not easiest)),
            patch("moontable.games.party.scene.DEMO_SKILLS", ["masher"]),
            closing(Harness(SIZE)) as harness,
        ):
            meters[bout.name] = Meter()
            meters[bout.name].attach(harness)
            children = ScriptedPlayers(harness, hand=SlappingHand)
            children.gather("party", 6)
            scene = children.begin()
            while not scene.session.game.turns:
                children.step(scene)
    return meters


def tell_all():
    meter = Meter()
    with closing(Harness(SIZE)) as harness:
        meter.attach(harness)
        harness.use("skip")
        for story in STORIES:
            harness.use("story")
            harness.use(("book", story.name))
            harness.wait(story.seconds + 1)
    return meter


def measure():
    with tempfile.TemporaryDirectory() as folder:
        config, meters = Path(folder) / "moontable.txt", []
        for seed, settings in enumerate(SETTINGS, 1):
            config.write_text(settings)
            meters.append(play_all(config, seed))
    meters += [tell_all(), toys := mash_toys(), *(bouts := mash_bouts()).values()]
    p99, scene = max(busiest(meter.times) for meter in meters)
    what = "Python's time a frame, busiest scene"
    yield Row(what, f"p99 ≤ {MOST_MS} ms", f"{p99 * 1000:.1f} ms, in {scene}", p99 * 1000 <= MOST_MS)
    p99, scene = max(busiest(meter.screens) for meter in meters)
    what = "Pixels a frame, busiest scene"
    yield Row(what, f"p99 ≤ {MOST_SCREENS} screens", f"{p99:.1f}, in {scene}", p99 <= MOST_SCREENS)
    for toy in TOYS:
        p99, screens = percentile(toys.times[toy], 0.99) * 1000, percentile(toys.screens[toy], 0.99)
        figure = f"p99 {p99:.1f} ms, and {screens:.1f} screens"
        yield Row(f"Both, with six children mashing the {toy}", "", figure)
    p99, bout = max((percentile(meter.times["party"], 0.99) * 1000, name) for name, meter in bouts.items())
    screens = max(percentile(meter.screens["party"], 0.99) for meter in bouts.values())
    figure = f"p99 {p99:.1f} ms, in {bout}, and {screens:.1f} screens"
    yield Row("Both, with six children mashing the busiest bout", "", figure)
    late = [frame for meter in meters for frame in meter.late]
    figure = "; ".join(map(str, late[:MOST_NAMED])) or "none"
    if len(late) > MOST_NAMED:
        figure += f"; {sum(frame.textures for frame in late)} in all"
    yield Row("Late textures in mid-game", "none", figure, not late)
    waits = [wait * 1000 for meter in meters for wait in meter.other_waits]
    figure = f"{len(waits)} frames; median {percentile(waits, 0.5):.0f} ms, longest {max(waits):.0f} ms"
    yield Row("Other frames that wait for textures", "", figure)
    spare = [seconds * 1000 for meter in meters for seconds in meter.spare]
    figure = f"p99 {percentile(spare, 0.99):.0f} ms, longest {max(spare):.0f} ms"
    yield Row("One piece of work between frames", "", figure)
