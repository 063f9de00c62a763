"""The screen at the end of the cable, which may be switched off, unplugged or swapped."""

import logging
from collections import Counter
from pathlib import Path

from moontable.hal.screen.drm import Gpu, Port, connected_ports, read
from moontable.hal.system.kernel_files import CONNECTORS

log = logging.getLogger(__name__)

INPUTS = Path("/sys/class/input")


class Monitor:
    """Switches the signal of the port that SDL draws on, and notices what is plugged in."""

    def __init__(self, gpu: Gpu, port: Port, connectors: Path = CONNECTORS, inputs: Path = INPUTS) -> None:
        self.has_signal = True
        # SDL can't follow to another port or mode, and can't be started twice. A new process has to.
        self.replaced = False
        self._gpu, self._port, self._connectors, self._inputs = gpu, port, connectors, inputs
        self._ports_at_start = set(connected_ports(connectors))
        self._identity = self._identify()
        self._plugged_in = self._wants_signal = True
        self._refused = False
        self._controls: Counter[bytes] = Counter()

    def switch(self, on: bool) -> None:
        self._wants_signal = on
        self._controls = Counter() if on else self._find_controls()
        self._set_signal()

    def check(self) -> None:
        """Look at the ports. Once a second is enough."""
        if not self.has_signal and (lost := self._controls - self._find_controls()):
            # Some screens cut their USB when their signal goes, and then nothing could wake the table.
            names = b", ".join(lost).decode(errors="replace")
            log.warning("%s went off with the screen, which stays on and black instead", names)
            self.switch(True)
        if self._wants_signal:  # a table that can't be seen is worth another try
            self._set_signal()
        ports = set(connected_ports(self._connectors))
        was_plugged_in, self._plugged_in = self._plugged_in, self._port in ports
        if self._plugged_in != was_plugged_in:
            # Many screens seem to come and go for as long as they have no signal.
            level = logging.INFO if self.has_signal else logging.DEBUG
            log.log(level, "The screen on %s is %s", self._port, "back" if self._plugged_in else "unplugged")
        if not self._plugged_in and (others := ports - self._ports_at_start):
            self._replace(min(others))
        elif self._plugged_in and not was_plugged_in:
            self._gpu.probe(self._port)
            # One that is still starting has no name yet, and is most likely the same.
            if (found := self._identify()) and found != self._identity:
                self._replace(self._port)

    def _replace(self, port: Port) -> None:
        log.info("Starting again, for the new screen on %s", port)
        self.replaced = True

    def _set_signal(self) -> None:
        if self.has_signal == self._wants_signal:
            return
        try:
            self._gpu.set_signal(self._port, self._wants_signal)
        except OSError as error:
            if not self._refused:
                log.warning("Cannot switch the screen %s: %s", "on" if self._wants_signal else "off", error)
            self._refused = True
        else:
            self.has_signal, self._refused = self._wants_signal, False
            log.debug("screen %s", "on" if self.has_signal else "off")

    def _identify(self) -> bytes:
        return read(self._port.folder / "edid")

    def _find_controls(self) -> Counter[bytes]:
        """The names of the touch panels and joysticks, which are the inputs that have axes."""
        return Counter(
            read(device / "name")
            for device in self._inputs.glob("input*")
            if read(device / "capabilities/abs") not in (b"", b"0")
        )
