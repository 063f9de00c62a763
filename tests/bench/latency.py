"""Edge to lamp, and input to frame, in a rally: the real loop and drivers, drawing all the while."""

import math
import tempfile
import time
from bisect import bisect_left
from contextlib import closing
from pathlib import Path

from moontable.app.wiring import drives_its_own_screen
from moontable.games.registry import PROMPTS
from moontable.hal.audio.speaker import open_speaker
from moontable.inputs.events import Press
from moontable.voice.recordings.library import Recordings
from tests.bench.common import percentile
from tests.bench.rally import OnAChip, Rally, Refreshing, open_bench_screen

SLAPS = 500
LOST_SECONDS = 0.12  # slaps are further apart than this
TWO_FRAMES = 2000 / 60


def spy(owner, name, after):
    real = getattr(owner, name)

    def watched(*arguments):
        answer = real(*arguments)
        after(answer, *arguments)
        return answer

    setattr(owner, name, watched)


class Stopwatch:
    """Notes when each lamp's pin was written, and how long each input waited for its frame."""

    def __init__(self, kiosk):
        self.lit, self.to_frame, self.frames = {seat: [] for seat in range(6)}, [], 0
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
            self.frames += 1
            self.to_frame += [time.monotonic() - since for since in self._unanswered]
            self._unanswered = []


def figure(what, times, limit):
    median, p99 = (percentile(times, share) * 1000 for share in (0.5, 0.99))
    met = p99 <= limit and math.inf not in times
    return what, f"p99 {p99:.1f} ms, median {median:.1f} ms, of {len(times)}", met


def play(screen, folder, slaps=SLAPS):
    with tempfile.TemporaryDirectory() as devices:
        rally = Rally(screen, lambda _: open_speaker(None, Recordings(None, PROMPTS), folder), Path(devices))
        with closing(rally.kiosk):
            watch = Stopwatch(rally.kiosk)
            rally.play(slaps)
    return watch.to_lamp(rally.slaps), watch


def measure():
    with tempfile.TemporaryDirectory() as name, closing(open_bench_screen(Path(name))) as screen:
        folder = Path(name)
        if not drives_its_own_screen():
            yield figure("First edge of a clean press to its lamp", play(screen, folder)[0], 6)
            screen.painter.textures = OnAChip(screen.painter.textures)
            yield figure("  with the drawing left to a graphics chip", play(screen, folder)[0], 6)
            screen.renderer = Refreshing(screen.renderer)
        to_lamp, watch = play(screen, folder)
        yield figure("First edge to its lamp, with a screen that blocks for a 60 Hz refresh", to_lamp, 10)
        yield figure("Confirmed press or touch to its frame, on that screen", watch.to_frame, TWO_FRAMES)
