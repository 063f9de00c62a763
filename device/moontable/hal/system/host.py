"""systemd, as the table sees it: readiness, the watchdog, switching off and pausing the service."""

import contextlib
import logging
import os
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path

import sdnotify

from moontable.hal.system.kernel_files import read_text

log = logging.getLogger(__name__)

SERVICE = "moontable.service"
CGROUP = Path("/proc/self/cgroup")
FEED_SECONDS = 0.5
# Three commands in a row must fit within the unit's WatchdogSec.
COMMAND_SECONDS = 9.0
LOGIND = ("org.freedesktop.login1", "/org/freedesktop/login1", "org.freedesktop.login1.Manager")


class SystemHost:
    """Outside a service nobody listens, and nothing is switched off."""

    def __init__(self) -> None:
        self._notifier = sdnotify.SystemdNotifier()
        self._next_feed = 0.0

    def ready(self) -> None:
        self._notifier.notify("READY=1")

    def alive(self) -> None:
        if (now := time.monotonic()) >= self._next_feed:
            self._next_feed = now + FEED_SECONDS
            self._notifier.notify("WATCHDOG=1")

    def switch_off(self) -> bool:
        if not _is_the_service():
            log.info("Not switching off: this is not the table's service")
            return False
        return ask_system("busctl", "call", *LOGIND, "PowerOff", "b", "false")


class QuietHost:
    """For the demo and the tests."""

    def ready(self) -> None:
        """Nobody is waiting."""

    def alive(self) -> None:
        """Nobody is watching."""

    def switch_off(self) -> bool:
        return False


def ask_system(*command: str) -> bool:
    """Run one of systemd's own clients. A refusal is logged, never raised."""
    refusal = _refusal(command, COMMAND_SECONDS)
    if refusal:
        log.warning("`%s` failed: %s", " ".join(command), refusal)
    return not refusal


@contextlib.contextmanager
def service_paused() -> Iterator[None]:
    """Borrow the screen and the pins from a running table, which comes back afterwards."""
    if _is_the_service() or not _is_running():
        yield
        return
    # This shell waits for its input to close, as it will even if we are killed or the terminal hangs up.
    restart = f"read -r _; exec systemctl --no-ask-password --no-block start {SERVICE} 2>/dev/null"
    with subprocess.Popen(["sh", "-c", restart], stdin=subprocess.PIPE, start_new_session=True):
        if _refusal(("systemctl", "--no-ask-password", "stop", SERVICE), timeout=None):
            raise PermissionError("The table is running, and pausing it needs: sudo moontable selftest")
        yield


def _is_the_service() -> bool:
    return f"/system.slice/{SERVICE}" in read_text(CGROUP)


def _is_running() -> bool:
    """A table that is still starting, or about to restart, counts too."""
    try:
        state = subprocess.run(["systemctl", "is-active", SERVICE], capture_output=True, text=True).stdout
    except OSError:
        return False
    return state.strip() in ("active", "activating")


def _refusal(command: tuple[str, ...], timeout: float | None) -> str:
    # systemd's clients would report their own exit on the table's socket.
    environment = {name: value for name, value in os.environ.items() if name != "NOTIFY_SOCKET"}
    try:
        result = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            env=environment,
            timeout=timeout,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        return str(error)
    if result.returncode == 0:
        return ""
    return " ".join(result.stderr.split()) or f"status {result.returncode}"
