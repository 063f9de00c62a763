"""A rally's search that never ends, in the real loop and in real time, with children who keep slapping."""

import ctypes
import gc
import threading
import time
from random import Random
from types import SimpleNamespace

from moontable.app import loop
from moontable.app.build import build
from moontable.app.devices import Devices
from moontable.app.storage import PersistentState, open_store
from moontable.app.wiring import drives_its_own_screen, open_screen
from moontable.games.registry import GAMES, SCHEMA
from moontable.hal.gpio import mock_factory
from moontable.hal.gpio.backend import Backend
from moontable.hal.gpio.edges import Timing
from moontable.hal.gpio.panel import GpioPanel
from moontable.hal.screen.backlight import NoBacklight
from moontable.hal.screen.display import open_window
from moontable.hal.screen.touchscreen import Touchscreen
from moontable.hal.system.clock import SystemClock
from moontable.hal.system.host import QuietHost
from moontable.hal.system.root_helper import SocketRootHelper
from moontable.hal.system.stick import FolderStick
from moontable.limits.record import Record
from moontable.settings import LiveSettings
from tests.bench.common import SIZE
from tests.hal.fake_evdev import FakeKernel

STARTER, SEARCHERS = 0, (1, 3, 4)
HELD_SECONDS, WINDOW_SECONDS, TOUCH_AFTER_SECONDS = 0.05, 0.06, 0.09
# lgpio holds an edge for half a millisecond, and looks for those that are due every half.
LGPIO_DELAY_SECONDS = (0.0005, 0.001)
REFRESH_SECONDS = 1 / 60


def open_bench_screen(cache):
    return open_screen(SIZE, cache) if drives_its_own_screen() else Touchscreen(open_window(SIZE), cache)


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
            self._open_panel,
            open_speaker,
        )
        self.kiosk = build(
            devices, PersistentState(LiveSettings(SCHEMA, None, None), store, Record(None)), Random(1)
        )
        self._button_pins = [seat.button_pin for seat in self.kiosk.live.settings.seats]
        self._begin_search()

    def play(self, slaps):
        done = threading.Event()
        threading.Thread(target=self._slap, args=(slaps, done), daemon=True).start()
        gc.freeze()
        loop.run(self.kiosk, done.is_set)

    def _open_panel(self, settings, sink, searching):
        backend, now = Backend(self._factory, Timing.KERNEL, "mock pins"), self._clock.now
        return GpioPanel(backend, settings, sink, searching, now, now())

    def _begin_search(self):
        kiosk, clock = self.kiosk, self._clock
        for seat in (STARTER, *SEARCHERS):
            kiosk.lobby.sit(seat)
        kiosk.navigation._start(GAMES["rally"], STARTER)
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

    def _slap(self, slaps, done):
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
        done.set()
