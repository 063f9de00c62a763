"""Tells the self-test what it needs to know of the devices, in order to time them."""

import os
import sys
from dataclasses import dataclass

from moontable.app.devices import Devices, Outputs
from moontable.hal.gpio.panel import GpioPanel
from moontable.hal.screen import sdl
from moontable.hal.screen.display import BLIND_DRIVERS
from moontable.inputs.events import Control


@dataclass
class DeviceProbes:
    """The real `Probes`."""

    devices: Devices
    outputs: Outputs

    def now(self) -> float:
        return self.devices.clock.now()

    def waited(self) -> float:
        return self.devices.screen.waited

    def screen(self) -> str:
        view = self.devices.screen.viewport
        renderer = sdl.gl_renderer() if sys.platform == "linux" else "SDL"
        is_blind = os.environ.get("SDL_VIDEODRIVER") in BLIND_DRIVERS
        return f"{view.width}x{view.height}, drawn by {renderer}" + ", with no real screen" * is_blind

    def has_lamp(self, seat: int) -> bool:
        return isinstance(panel := self.outputs.panel, GpioPanel) and panel.has_lamp(seat)

    def source(self, control: Control) -> str:
        if control.kind == "pin" and isinstance(panel := self.outputs.panel, GpioPanel):
            return f"pins, with {panel.timing.value}"
        return "USB, without the encoder's own delay"
