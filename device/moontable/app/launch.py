"""Starts the real table or its self-test, and puts everything away afterwards."""

import gc
import logging
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from random import Random

from moontable.app import loop, paths
from moontable.app.build import build
from moontable.app.real_devices import open_screen, open_stick, real_devices, stop_on_signals, wait_for_screen
from moontable.app.storage import open_state
from moontable.hal.screen.display import NoDisplayError, open_headless
from moontable.hal.screen.touchscreen import Touchscreen
from moontable.hal.system.board import is_pi
from moontable.hal.system.host import SystemHost, service_paused
from moontable.hal.system.root_helper import SocketRootHelper
from moontable.hal.system.root_protocol import STATUS
from moontable.parents.selftest.page import STOPPED, Report
from moontable.parents.selftest.timing import open_selftest
from moontable.service.usb.recent_log import RECENT_LOG
from moontable.text.messages import Message

log = logging.getLogger(__name__)


def run_table(config: Path, state_dir: Path, size: tuple[int, int] | None, stick: Path | None) -> None:
    gc.freeze()
    gc.enable()  # the command put it off for the imports
    RECENT_LOG.listen()
    stop, host = stop_on_signals(), SystemHost()
    wait_for_screen(host, stop)
    if stop.is_set():
        return
    with closing(open_screen(size, paths.cache_dir())) as screen:
        root_helper = SocketRootHelper(STATUS)
        devices = real_devices(
            screen, host, open_stick(stick), root_helper, config, state_dir, paths.cache_dir()
        )
        with closing(build(devices, open_state(config, state_dir, root_helper), Random())) as kiosk:
            # All that is loaded by now stays, so the collector needn't stall a frame to look at it.
            gc.freeze()
            loop.run(kiosk, stop.is_set)


def run_selftest(config: Path, size: tuple[int, int] | None, tell: Callable[[Message], None]) -> Report:
    stop, reports = stop_on_signals(), [Report([STOPPED], [])]

    def done(report: Report) -> None:
        reports.append(report)
        stop.set()

    state_dir = paths.family_state_dir()
    with service_paused(), closing(_any_screen(size)) as screen:
        host, stick, root_helper = SystemHost(), open_stick(None), SocketRootHelper(None)
        devices = real_devices(screen, host, stick, root_helper, config, state_dir, paths.cache_dir())
        # Any other file would look like an edit of the table's own, and overrule the corner's changes.
        is_own = config == paths.config_file().absolute()
        state = open_state(config, state_dir if is_own else None, root_helper, games=False)
        with closing(build(devices, state, Random())) as kiosk:
            open_selftest(kiosk.manager, kiosk.selftest, done, tell)
            gc.freeze()  # as the table does, or the frames would seem slower than its own
            loop.run(kiosk, stop.is_set)
    return reports[-1]


def _any_screen(size: tuple[int, int] | None) -> Touchscreen:
    """The wiring can be tested from a terminal, even when the screen is what is broken."""
    try:
        return open_screen(size, paths.cache_dir())
    except NoDisplayError:
        if not is_pi():
            raise
        log.warning("The screen would not open, so its corners will fail. Follow the steps here.")
        return Touchscreen(open_headless((800, 480)), None)
