"""The screen of a real table, which has the GPU to itself."""

import logging
import math
import time
from collections.abc import Callable
from pathlib import Path

from moontable.hal.screen import sdl
from moontable.hal.screen.display import NoDisplayError, open_full_screen
from moontable.hal.screen.drm import Gpu, connected_ports
from moontable.hal.screen.monitor import Monitor
from moontable.hal.screen.touchscreen import Touchscreen
from moontable.stage.frame import Frame
from moontable.text.messages import Message

log = logging.getLogger(__name__)

SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "swrast", "software")
NO_GRAPHICS = Message(
    "The picture is drawn without the Pi's graphics chip, so it will be slow. "
    "Tell whoever built the table. On Raspberry Pi OS, config.txt needs the line dtoverlay=vc4-kms-v3d."
)
# HDMI sound needs the signal until it has faded out and let go of its device.
FADE_SECONDS = 0.8
# A guess at how long a screen takes to find its signal again.
WAKING_SECONDS = 1.5


class TableScreen(Touchscreen):
    """A `Screen` through KMSDRM. It really switches off, and closes when another screen takes its place."""

    def __init__(self, cache_dir: Path | None) -> None:
        if not (ports := connected_ports()):
            raise NoDisplayError("there is no display. Check the screen's cable and its power.")
        super().__init__(open_full_screen(ports[0]), cache_dir)
        self._monitor = Monitor(Gpu(sdl.drm_descriptor(self.window)), ports[0])
        self._on, self._off_at = True, math.inf
        renderer = sdl.gl_renderer()
        log.info("Graphics: %s, on %s", renderer, ports[0])
        if any(name in renderer.lower() for name in SOFTWARE_RENDERERS):
            log.warning("%s", NO_GRAPHICS)
            self._lasting_faults = (NO_GRAPHICS,)

    @property
    def closed(self) -> bool:
        return self._monitor.replaced

    def set_power(self, on: bool) -> float:
        if on == self._on:
            return 0.0
        self._on, had_signal = on, self._monitor.has_signal
        self._off_at = math.inf if on else time.monotonic() + FADE_SECONDS
        self._monitor.switch(True)
        return 0.0 if had_signal else WAKING_SECONDS

    def check(self) -> None:
        if time.monotonic() >= self._off_at:
            self._off_at = math.inf
            self._monitor.switch(False)
        self._monitor.check()

    def show(self, frame: Frame, give_way: Callable[[], bool] = bool) -> bool:
        # The kernel refuses frames for a port that is off, and SDL would lose track of its buffers.
        return self._monitor.has_signal and super().show(frame, give_way)
