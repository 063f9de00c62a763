"""The real app with a headless screen, mock pins, and a clock that moves only when it is told to."""

from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path
from random import Random

from moontable.app.build import build
from moontable.app.devices import Devices
from moontable.app.sleep import WAKING_SECONDS
from moontable.app.storage import open_state
from moontable.hal.audio.speaker import SilentSpeaker
from moontable.hal.devices import Speaker
from moontable.hal.gpio import MockButtons, mock_factory, open_panel
from moontable.hal.screen.backlight import NoBacklight
from moontable.hal.screen.headless import HeadlessScreen
from moontable.hal.system.clock import FakeClock
from moontable.hal.system.host import QuietHost
from moontable.hal.system.root_helper import SocketRootHelper
from moontable.hal.system.stick import FolderStick
from moontable.stage.geometry import Point
from moontable.ui.drags import SKIP_SECONDS
from moontable.ui.layout import Layout
from moontable.ui.repeats import REPEAT_SECONDS
from moontable.ui.scene import Scene

TOUCH_SECONDS = 0.08
BETWEEN_TOUCHES_SECONDS = 0.1
DRAG_SECONDS, DRAG_STEPS = 0.8, 10
# Stepping exactly to a deadline could land a rounding error short of it.
EPSILON_SECONDS = 1e-6


class Harness:
    """Works a real `Kiosk` from outside, as fingers and buttons would. The demo and the tests both use it."""

    def __init__(
        self,
        size: tuple[int, int] = (800, 480),
        seed: int = 0,
        config: Path | None = None,
        state_dir: Path | None = None,
        speaker: Speaker | None = None,
        cache_dir: Path | None = None,
        stick: Path | None = None,
        helper_status: Path | None = None,
    ) -> None:
        self.clock, self.screen = FakeClock(), HeadlessScreen(size, cache_dir)
        self.longest_step = 1.0
        self.after_step: Callable[[], object] = lambda: None
        self._factory = mock_factory()
        self._pins: MockButtons | None = None
        self.rng = Random(seed)
        self._config, self._state_dir = config, state_dir
        panel = partial(open_panel, now=self.clock.now, factory=self._factory)
        self._devices = Devices(
            self.screen,
            self.screen.events,
            NoBacklight(),
            self.clock,
            QuietHost(),
            FolderStick(stick),
            SocketRootHelper(helper_status),
            panel,
            lambda _: speaker or SilentSpeaker(),
        )
        self.switch_on()

    def switch_on(self) -> None:
        self._devices.root_helper.look_again()
        state = open_state(self._config, self._state_dir, self._devices.root_helper)
        self.kiosk = build(self._devices, state, self.rng)
        self.wait(WAKING_SECONDS + BETWEEN_TOUCHES_SECONDS)

    def close(self) -> None:
        self.kiosk.close()
        self.screen.close()

    @property
    def pins(self) -> MockButtons:
        settings = self.kiosk.live.settings
        if self._pins is None or self._pins.settings is not settings:
            self._pins = MockButtons(self._factory, settings)
        return self._pins

    @property
    def scene(self) -> Scene:
        return self.kiosk.manager.scene

    @property
    def layout(self) -> Layout:
        return self.kiosk.manager.layout

    def wait(self, seconds: float) -> None:
        self.kiosk.step(draw=False)
        self.let_time_pass(seconds, draw=True)

    def let_time_pass(self, seconds: float, draw: bool = False) -> None:
        """A quicker `wait`, for when nothing has just been done to the table and nobody will look at it."""
        ends = self.clock.now() + seconds
        while (now := self.clock.now()) < ends:
            self.clock.advance(
                max(min(self.kiosk.next_deadline(), ends, now + self.longest_step) - now, 0) + EPSILON_SECONDS
            )
            self.kiosk.step(draw=draw and self.clock.now() >= ends)
            self.after_step()

    def touch(self, at: Point, seconds: float = TOUCH_SECONDS) -> None:
        self.screen.finger("down", at)
        self.wait(seconds)
        self.screen.finger("up", at)
        self.wait(BETWEEN_TOUCHES_SECONDS)

    def drag(self, start: Point, end: Point, finger: int = 0, let_go: bool = True) -> None:
        self.screen.finger("down", start, finger)
        for step in range(1, DRAG_STEPS + 1):
            self.wait(DRAG_SECONDS / DRAG_STEPS)
            self.screen.finger("move", start.towards(end, step / DRAG_STEPS), finger)
        self.wait(TOUCH_SECONDS)
        if let_go:
            self.screen.finger("up", end, finger)
            self.wait(SKIP_SECONDS + BETWEEN_TOUCHES_SECONDS)

    def slap(self, seat: int, seconds: float = TOUCH_SECONDS) -> None:
        self.pins.set(seat, closed=True)
        self.wait(seconds)
        self.pins.set(seat, closed=False)
        self.wait(BETWEEN_TOUCHES_SECONDS)

    def use(self, key: Hashable) -> None:
        """Do what a target is there for: tap it, hold it, or slap the button that it stands for."""
        target, scene = self.layout.targets[key], self.scene
        if target.seat is not None and self.is_wired(target.seat):
            self.slap(target.seat)
            return
        self.touch(target.box.centre, target.hold + TOUCH_SECONDS)
        if self.scene is not scene:
            self.wait(REPEAT_SECONDS)  # or the next touch might be taken for a repeat of this one

    def is_wired(self, seat: int) -> bool:
        settings = self.kiosk.live.settings
        return settings.seat_wiring[seat].button_pin is not None and settings.hardware.gpio != "off"
