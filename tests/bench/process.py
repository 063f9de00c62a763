"""Starts a table, or the bare script, as a process of its own, and hears what it reports."""

import contextlib
import json
import os
import subprocess
import sys
import tempfile
import threading
import time

from tests.bench.common import SIZE

PATIENCE_SECONDS = 180


def table_command(watch, folder, state="state"):
    """`watch` names what `kernel_table.py` is to report."""
    config = folder / "moontable.txt"
    config.touch()
    options = ["--size", "x".join(map(str, SIZE)), "--config", config, "--state-dir", folder / state]
    return ["-m", "tests.bench.kernel_table", watch, *options]


class Started:
    """A running process, and when it was started by `time.monotonic`, which all processes share."""

    def __init__(self, process, began):
        self.began, self._process = began, process

    def report(self):
        """The next one, which is a line of JSON among whatever else is printed."""
        line = next((line for line in self._process.stdout if line.startswith("{")), None)
        assert line, "the process ended, or ran out of time, before it reported"
        return json.loads(line)

    def ask(self):
        print(file=self._process.stdin, flush=True)
        return self.report()


@contextlib.contextmanager
def started(arguments, folder):
    """Runs Python with a cache and a watchdog to feed, as systemd would."""
    environment = {"NOTIFY_SOCKET": str(folder / "notify"), "CACHE_DIRECTORY": str(folder / "cache")}
    environment = os.environ | environment
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryFile("w+") as log:
        streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": log}
        began = time.monotonic()
        with subprocess.Popen([sys.executable, *arguments], env=environment, text=True, **streams) as process:
            deadline = threading.Timer(PATIENCE_SECONDS, process.kill)
            deadline.start()
            try:
                yield Started(process, began)
            finally:
                process.terminate()
                process.wait()
                deadline.cancel()
                log.seek(0)
                assert "Traceback" not in (said := log.read()), said
