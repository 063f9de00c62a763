"""Runs in the guest as the unit's ExecReload, so with the table's own user and sandbox."""

import json
import os
import socket
import sys
from datetime import datetime
from pathlib import Path

from moontable.hal.devices import StickError
from moontable.hal.system.clock import SystemClock
from moontable.hal.system.host import SystemHost, ask_system
from moontable.hal.system.stick import UsbStick


def network_socket():
    try:
        socket.socket(socket.AF_INET).close()
    except OSError:
        return False
    return True


def use_stick(name):
    try:
        with UsbStick().opened() as top:
            (top / name).write_text("written")
            (mount,) = (
                line.split() for line in Path("/proc/mounts").read_text().splitlines() if str(top) in line
            )
    except StickError as error:
        return {"error": str(error)}
    return {"flags": mount[3].split(","), "raw_device": os.access(mount[0], os.R_OK)}


def die_with_stick_open():
    with UsbStick().opened():
        Path("answer").write_text("null")
        os._exit(0)


QUESTIONS = {
    "use_stick": use_stick,
    "die_with_stick_open": die_with_stick_open,
    "trusted": lambda: SystemClock().trusted(),
    "set_clock": lambda when: SystemClock().set(datetime.fromisoformat(when)),
    "start_unit": lambda unit: ask_system("systemctl", "--no-ask-password", "start", unit),
    "network_socket": network_socket,
    "switch_off": lambda: SystemHost().switch_off(),
}

if __name__ == "__main__":
    name, *arguments = json.loads(Path(sys.argv[1]).read_text())
    Path("answer").write_text(json.dumps(QUESTIONS[name](*arguments)))
