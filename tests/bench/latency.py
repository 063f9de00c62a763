"""Edge to lamp, and input to frame, in a rally: the real loop and drivers, drawing all the while."""

import math
import tempfile
import time
from bisect import bisect_left
from contextlib import closing
from pathlib import Path

from moontable.app.real_devices import drives_its_own_screen
from moontable.games.registry import PROMPTS
from moontable.hal.audio.speaker import open_speaker
from moontable.inputs.events import Press
from moontable.voice.recordings.library import Recordings
from tests.bench.common import SIZE, spy
from tests.bench.devices import open_bench_screen
from tests.bench.rally import LOST_SECONDS, OnAChip, Rally, Refreshing, delay_row

SLAPS = 500
TWO_FRAMES = 2000 / 60


class Stopwatch:
    """Notes when each lamp's pin was written, and how long each input waited for its frame."""

    def __init__(self, kiosk):
        self.lit, self.to_frame = {seat: [] for seat in range(6)}, []
        self._lamps, self._unanswered = frozenset(), []
        spy(kiosk.outputs.panel, "light", self._light)
        spy(kiosk.devices.screen, "show", self._shown)
        spy(kiosk.manager, "button", self._confirmed)
        spy(kiosk.manager, "touch", lambda _, touch: self._unanswered.append(touch.time))

    def to_lamp(self, slaps):
        lit = {seat: [*times, math.inf] for seat, times in self.lit.items()}
        delays = (lit[seat][bisect_left(lit[seat], slapped)] - slapped for slapped, seat in slaps)
        return [delay if delay < LOST_SECONDS else math.inf for delay in delays]

    def _light(self, _, lamps, die):
        for seat in lamps - self._lamps:
            self.lit[seat].append(time.monotonic())
        self._lamps = lamps

    def _confirmed(self, _, event):
        if isinstance(event, Press):
            self._unanswered.append(time.monotonic())

    def _shown(self, drawn, *_):
        if drawn:
            self.to_frame += [time.monotonic() - since for since in self._unanswered]
            self._unanswered = []


def play(screen, folder):
    """Each slap's delay to its lamp, and each input's to its frame."""
    with tempfile.TemporaryDirectory() as devices:
        rally = Rally(screen, lambda _: open_speaker(None, Recordings(None, PROMPTS), folder), Path(devices))
        with closing(rally.kiosk):
            watch = Stopwatch(rally.kiosk)
            rally.play(SLAPS)
    unanswered = len(rally.slaps) + len(rally.touches) - len(watch.to_frame)
    return watch.to_lamp(rally.slaps), watch.to_frame + [math.inf] * unanswered


def measure():
    with tempfile.TemporaryDirectory() as name, closing(open_bench_screen(SIZE, Path(name))) as screen:
        folder = Path(name)
        if not drives_its_own_screen():
            what = "Clean press to lamp, software renderer"
            yield delay_row(what, play(screen, folder)[0], 6)
            screen.painter.textures = OnAChip(screen.painter.textures)
            yield delay_row("The same, graphics chip", play(screen, folder)[0], 6)
            screen.renderer = Refreshing(screen.renderer)
        to_lamp, to_frame = play(screen, folder)
        yield delay_row("Clean press to lamp, chip and blocking screen", to_lamp, 10)
        yield delay_row("Confirmed press or touch to frame, likewise", to_frame, TWO_FRAMES)
