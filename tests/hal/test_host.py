import signal
import socket
import subprocess
import sys
import tempfile

import pytest

from moontable.hal.system import host
from moontable.hal.system.host import SystemHost, ask_system, service_paused

CLIENT = """#!/bin/sh
for word; do
    case $word in
        is-active) echo "$STATE"; exit ;;
        stop | start | PowerOff) echo $word >> "$CALLS"; echo "Access denied" >&2; exit "$STATUS" ;;
    esac
done
"""


@pytest.fixture(autouse=True)
def calls(monkeypatch, tmp_path):
    """Stand-ins for systemd's clients, so that no test can reach the real ones."""
    for name in ("systemctl", "busctl"):
        (tmp_path / name).write_text(CLIENT)
        (tmp_path / name).chmod(0o755)
    (tmp_path / "sh").symlink_to("/bin/sh")
    (tmp_path / "calls").touch()
    (tmp_path / "cgroup").write_text("0::/user.slice/user-1000.slice/session-2.scope\n")
    for name, value in {
        "PATH": tmp_path,
        "CALLS": tmp_path / "calls",
        "STATE": "active",
        "STATUS": 0,
    }.items():
        monkeypatch.setenv(name, str(value))
    monkeypatch.setattr(host, "CGROUP", tmp_path / "cgroup")
    return lambda: (tmp_path / "calls").read_text().split()


def become_the_service():
    host.CGROUP.write_text("0::/system.slice/moontable.service\n")


def test_systemd_hears_ready_and_is_not_flooded(monkeypatch):
    with tempfile.TemporaryDirectory() as folder, socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(f"{folder}/notify")
        systemd.settimeout(10)
        monkeypatch.setenv("NOTIFY_SOCKET", f"{folder}/notify")
        table = SystemHost()
        for now in (10.0, 10.1, 10.2, 11.0):
            monkeypatch.setattr(host.time, "monotonic", lambda now=now: now)
            table.alive()
        table.ready()
        assert [systemd.recv(99) for _ in range(3)] == [b"WATCHDOG=1", b"WATCHDOG=1", b"READY=1"]


def test_only_the_service_switches_off(calls):
    assert (SystemHost().switch_off(), calls()) == (False, [])
    become_the_service()
    assert (SystemHost().switch_off(), calls()) == (True, ["PowerOff"])


def test_a_refusal_or_a_missing_client_is_one_line(monkeypatch, caplog):
    monkeypatch.setenv("STATUS", "1")
    assert [ask_system("busctl", "PowerOff"), ask_system("timedatectl")] == [False, False]
    assert caplog.messages[0] == "`busctl PowerOff` failed: Access denied"
    assert len(caplog.messages) == 2


@pytest.mark.parametrize("state", ["active", "activating"])
def test_a_paused_service_comes_back_after_an_error(calls, monkeypatch, state):
    monkeypatch.setenv("STATE", state)
    with pytest.raises(KeyError, match="stop"), service_paused():
        raise KeyError(*calls())
    assert calls() == ["stop", "start"]


def test_a_paused_service_comes_back_after_a_kill(calls):
    code = "import os, moontable.hal.system.host as h\nwith h.service_paused(): os.kill(os.getpid(), 9)"
    # Capturing the output waits for every process that holds it.
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == -signal.SIGKILL
    assert calls() == ["stop", "start"]


def test_pausing_without_the_right_names_sudo(monkeypatch):
    monkeypatch.setenv("STATUS", "1")
    with pytest.raises(PermissionError, match="sudo moontable selftest"), service_paused():
        pytest.fail("the table still has the screen")


def test_a_stopped_service_stays_stopped(calls, monkeypatch):
    monkeypatch.setenv("STATE", "inactive")
    with service_paused():
        pass
    assert calls() == []


def test_the_service_never_pauses_itself(calls):
    become_the_service()
    with service_paused():
        pass
    assert calls() == []
