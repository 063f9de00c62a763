"""Edge to lamp, and input to frame: the real loop, in real time, drawing all the while."""

import math
import tempfile
import threading
import time
from collections import deque
from pathlib import Path
from random import Random

import pygame

from moontable.app import loop
from moontable.app.devices import Devices
from moontable.app.kiosk import Kiosk
from moontable.app.wiring import drives_its_own_screen, open_screen
from moontable.games.registry import PROMPTS, SCHEMA
from moontable.hal.audio.speaker import open_speaker
from moontable.hal.gpio import mock_factory, open_panel
from moontable.hal.screen.backlight import NoBacklight
from moontable.hal.screen.display import open_window
from moontable.hal.screen.touchscreen import Touchscreen
from moontable.hal.system.clock import SystemClock
from moontable.hal.system.host import QuietHost
from moontable.hal.system.stick import FolderStick
from moontable.inputs.events import Edge
from moontable.settings import LiveSettings
from moontable.speech.recordings import Recordings
from moontable.store import open_store
from tests.bench.common import SIZE, percentile

SLAPS = 500
# Two children stay seated on opposite sides, or all the tiles would turn round at every slap.
SEATED, SLAPPING = (0, 3), (1, 2, 4, 5)
TWO_FRAMES = 2000 / 60


def spy(owner, name, after):
    real = getattr(owner, name)

    def watched(*arguments):
        answer = real(*arguments)
        after(answer, *arguments)
        return answer

    setattr(owner, name, watched)


class Stopwatch:
    """On the home screen a slap seats a child, who is stood up again at once, so slaps can come fast."""

    def __init__(self, kiosk):
        self.to_lamp, self.to_frame = [], []
        self._slapped, self._unanswered, self._touched = [deque() for _ in range(6)], [], []
        self._kiosk = kiosk
        for seat in SEATED:
            kiosk.lobby.sit(seat)
        spy(kiosk.outputs.panel, "light", self._lit)
        spy(kiosk.devices.screen, "show", self._shown)
        spy(kiosk.manager, "button", self._confirmed)
        spy(kiosk.manager, "touch", lambda *_: self._unanswered.append(self._touched.pop(0)))

    def _lit(self, _, lamps, die):
        for seat in lamps.intersection(SLAPPING):
            self._kiosk.lobby.stand_up(seat)
            self._kiosk.manager.refresh()
            while self._slapped[seat]:
                self.to_lamp.append(time.monotonic() - self._slapped[seat].popleft())

    def _confirmed(self, _, event):
        if type(event).__name__ == "Press":
            self._unanswered.append(time.monotonic())

    def _shown(self, drawn, *_):
        if drawn:
            self.to_frame += [time.monotonic() - since for since in self._unanswered]
            self._unanswered = []

    def play(self, done):
        rng, due = Random(1), time.monotonic() + 3
        for slap in range(SLAPS):
            seat, due = SLAPPING[slap % len(SLAPPING)], due + rng.uniform(0.13, 0.2)
            # Like lgpio's, this thread may run late, but each edge bears the time that it really happened.
            for after, closed in ((0, True), (0.0008, False), (0.002, True), (0.05, False)):
                time.sleep(max(0, due + after - time.monotonic()))
                if not after:
                    self._slapped[seat].append(due)
                self._kiosk.controls.edge(Edge(seat, closed, due + after))
            if slap % 2:
                time.sleep(max(0, due + 0.08 - time.monotonic()))
                self._touched.append(due + 0.08)
                for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
                    pygame.event.post(pygame.event.Event(kind, finger_id=1, x=0.08, y=0.5))
        time.sleep(0.3)
        done.set()


def measure():
    with tempfile.TemporaryDirectory() as folder:
        cache, clock, store, done = Path(folder), SystemClock(), open_store(None), threading.Event()
        screen = (
            open_screen(SIZE, cache) if drives_its_own_screen() else Touchscreen(open_window(SIZE), cache)
        )
        devices = Devices(
            screen,
            NoBacklight(),
            clock,
            QuietHost(),
            FolderStick(None),
            lambda settings, sink: open_panel(settings, sink, clock.now, mock_factory()),
            lambda settings: open_speaker(None, Recordings(None, PROMPTS), cache),
        )
        store.remember("story told", True)
        kiosk = Kiosk(devices, LiveSettings(SCHEMA, None, None), store, Random(1))
        watch = Stopwatch(kiosk)
        threading.Thread(target=watch.play, args=(done,), daemon=True).start()
        loop.run(kiosk, done.is_set)
        kiosk.close()
    never_lit = [math.inf] * (SLAPS - len(watch.to_lamp))
    for what, times, limit in (
        ("First edge to its lamp", watch.to_lamp + never_lit, 20),
        ("Confirmed press or touch to its frame", watch.to_frame, TWO_FRAMES),
    ):
        median, p99 = (percentile(times, share) * 1000 for share in (0.5, 0.99))
        met = p99 <= limit and math.inf not in times
        yield what, f"p99 {p99:.1f} ms, median {median:.1f} ms, of {len(times)}", met
