"""A rally's search that never ends, in the real loop and in real time, with children who keep slapping."""

import ctypes
import gc
import math
import threading
import time
from functools import partial
from random import Random
from types import SimpleNamespace

from moontable.app import loop
from moontable.app.build import build
from moontable.app.devices import Devices
from moontable.app.storage import PersistentState, open_store
from moontable.games.registry import GAMES, SCHEMA
from moontable.hal.gpio import mock_factory
from moontable.hal.screen.backlight import NoBacklight
from moontable.hal.system.clock import SystemClock
from moontable.hal.system.host import QuietHost
from moontable.hal.system.root_helper import SocketRootHelper
from moontable.hal.system.stick import FolderStick
from moontable.limits.record_file import Record
from moontable.settings import LiveSettings
from moontable.voice.family_stories.shelf import Shelf
from tests.bench.common import Row, percentile, spy
from tests.bench.devices import open_kernel_timed_panel
from tests.hal.fake_evdev import FakeKernel

STARTER, SEARCHERS = 0, (1, 3, 4)
HELD_SECONDS, WINDOW_SECONDS, TOUCH_AFTER_SECONDS = 0.05, 0.06, 0.09
# lgpio holds an edge for half a millisecond, and looks for those that are due every half.
LGPIO_DELAY_SECONDS = (0.0005, 0.001)
REFRESH_SECONDS = 1 / 60
LOST_SECONDS = 0.12  # slaps are further apart than this


def delay_row(what, delays, limit_ms=None):
    """One that was never answered is infinite, and fails the row whatever the p99."""
    median, p99 = (percentile(delays, share) * 1000 for share in (0.5, 0.99))
    lost = delays.count(math.inf)
    figure = f"p99 {p99:.1f} ms, median {median:.1f} ms" + f"; {lost} of {len(delays)} lost" * bool(lost)
    target = f"p99 ≤ {limit_ms:.0f} ms" if limit_ms else ""
    return Row(what, target, figure, p99 <= (limit_ms or math.inf) and not lost)


def sleep_until(moment):
    time.sleep(max(0, moment - time.monotonic()))


class Refreshing:
    """A renderer whose frames wait for the next refresh. As in pygame, no other thread runs meanwhile."""

    def __init__(self, renderer):
        self._renderer, self._sleep = renderer, ctypes.PyDLL(None).usleep

    def present(self):
        self._renderer.present()
        self._sleep(round(-time.monotonic() % REFRESH_SECONDS * 1e6))


class OnAChip(dict):
    """Textures that cost the processor nothing to draw, as on a Pi."""

    def __init__(self, real):
        self._real = real

    def __getattr__(self, name):
        return getattr(self._real, name)

    def __missing__(self, name):
        texture = SimpleNamespace(draw=lambda *_: None)
        self[name] = self._real[name]._replace(full=texture, small=texture)
        return self[name]


class LaggingClock(SystemClock):
    """Starts behind, so that the way into the game takes no time."""

    lag = 20.0

    def now(self):
        return time.monotonic() - self.lag


class Rally:
    """Each slap opens a window, which is closed again at once. The mist never stops moving."""

    def __init__(self, screen, open_speaker, folder):
        self.slaps, self.touches = [], []  # (first edge, seat), and times
        self._clock, self._factory, kernel = LaggingClock(), mock_factory(), FakeKernel(folder)
        self._glass, store = kernel.panel(), open_store(None)
        store.remember("story told", True)
        devices = Devices(
            screen,
            kernel.inputs(),
            NoBacklight(),
            self._clock,
            QuietHost(),
            FolderStick(None),
            SocketRootHelper(None),
            partial(open_kernel_timed_panel, factory=self._factory, now=self._clock.now),
            open_speaker,
        )
        self.kiosk = build(
            devices,
            PersistentState(LiveSettings(SCHEMA, None, None), store, Record(None), Shelf(None)),
            Random(1),
        )
        self._button_pins = [seat.button_pin for seat in self.kiosk.live.settings.seats]
        self._begin_search()

    def play(self, slaps):
        children, drawn = threading.Thread(target=self._slap, args=(slaps,), daemon=True), []
        spy(self.kiosk, "step", lambda frame: frame and drawn.append(self.kiosk.manager.scene.name))
        children.start()
        gc.freeze()
        loop.run(self.kiosk, lambda: not children.is_alive())
        assert set(drawn) == {"rally"}, set(drawn)
        assert self.kiosk.manager.scene.session.game.searchers, "the search has ended, and the mist with it"

    def _begin_search(self):
        kiosk, clock = self.kiosk, self._clock
        for seat in (STARTER, *SEARCHERS):
            kiosk.lobby.sit(seat)
        kiosk.navigation._games._start(GAMES["rally"], STARTER)
        scene = kiosk.manager.scene
        while clock.lag:
            clock.lag -= 0.5
            kiosk.step(draw=False)
            if clock.lag == 10:
                scene.session.touch(0, clock.now())
        while kiosk.use_spare_moment():
            pass
        search, press = scene.session.search, scene.press

        def close_window():
            if search.queue.window:
                search.queue.window = None
                search._resume(kiosk.clock.now)
                kiosk.manager.refresh()

        def press_briefly(event):
            close_window()
            kiosk.effects.later(WINDOW_SECONDS, close_window)
            return press(event)

        scene.press = press_briefly

    def _slap(self, slaps):
        rng, due = Random(1), time.monotonic() + 1.5
        for slap in range(slaps):
            seat, due = SEARCHERS[slap % len(SEARCHERS)], due + rng.uniform(0.13, 0.2)
            self.slaps.append((due, seat))
            for after in (0, HELD_SECONDS):
                sleep_until(due + after + rng.uniform(*LGPIO_DELAY_SECONDS))
                # gpiozero's mock would stamp it now, and lgpio passes on the kernel's time.
                self._factory.pin(self._button_pins[seat]).when_changed(due + after, int(bool(after)))
            if slap % 2:
                sleep_until(due + TOUCH_AFTER_SECONDS)
                self.touches.append(due + TOUCH_AFTER_SECONDS)
                self._glass.touch(0.15, 0.2, at=self.touches[-1])
                self._glass.lift()
        time.sleep(0.3)
