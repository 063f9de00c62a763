"""A Pi's screen and pins, as nearly as this computer has them."""

import time

from moontable.app.real_devices import drives_its_own_screen, open_screen
from moontable.hal.gpio import mock_factory
from moontable.hal.gpio.backend import Backend
from moontable.hal.gpio.edges import Timing
from moontable.hal.gpio.panel import GpioPanel
from moontable.hal.screen.display import open_window
from moontable.hal.screen.touchscreen import Touchscreen


def open_bench_screen(size, cache):
    """Never the simulator's, which is larger and draws the buttons."""
    return open_screen(size, cache) if drives_its_own_screen() else Touchscreen(open_window(size), cache)


def open_kernel_timed_panel(settings, sink, searching, factory=None, now=time.monotonic):
    """Mock pins that the driver takes for lgpio's, so that it does all that it would on a Pi."""
    backend = Backend(factory or mock_factory(), Timing.KERNEL, "mock pins")
    panel = GpioPanel(backend, settings, sink, searching, now, now())
    assert not panel.faults
    return panel
