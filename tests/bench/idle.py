"""What a table costs when nobody is playing."""

import os
import tempfile
import time
from pathlib import Path

from moontable.demo.harness import Harness
from tests.bench.common import started, table_command

SECONDS = 60


def cpu_seconds(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def measure():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "moontable.txt").write_text("[screen]\nsleep_minutes = 0.1\n")
        with started(table_command(folder), folder) as (process, _):
            time.sleep(10)
            before = cpu_seconds(process)
            time.sleep(SECONDS)
            share = (cpu_seconds(process) - before) / SECONDS * 100
    yield "Asleep", f"{share:.2f} % of a core, over {SECONDS} s", share <= 0.5

    harness, drawn = Harness(), 0
    harness.use("skip")
    harness.wait(30)  # for the reminders to come and go
    harness.wait(1)
    for _ in range(SECONDS * 60):
        harness.clock.advance(1 / 60)
        drawn += harness.kiosk.step()
    yield "A still home screen", f"{drawn} frames drawn in {SECONDS} s", drawn == 0
