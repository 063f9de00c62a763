"""Runs in the guest as the unit's ExecReload, so with the table's own user and sandbox."""

import json
import socket
import sys
from datetime import datetime
from pathlib import Path

from moontable.hal.system.clock import SystemClock
from moontable.hal.system.host import SystemHost, ask_system


def network_socket():
    try:
        socket.socket(socket.AF_INET).close()
    except OSError:
        return False
    return True


QUESTIONS = {
    "trusted": lambda: SystemClock().trusted(),
    "set_clock": lambda when: SystemClock().set(datetime.fromisoformat(when)),
    "start_unit": lambda unit: ask_system("systemctl", "--no-ask-password", "start", unit),
    "network_socket": network_socket,
    "switch_off": lambda: SystemHost().switch_off(),
}

if __name__ == "__main__":
    name, *arguments = json.loads(Path(sys.argv[1]).read_text())
    Path("answer").write_text(json.dumps(QUESTIONS[name](*arguments)))
