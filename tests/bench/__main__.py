"""`make bench`: prints the rows of docs/developers/performance.md. Name some benchmarks to run only those."""

import importlib
import logging
import os
import platform
import subprocess
import sys
import threading
import time
from logging.handlers import BufferingHandler
from pathlib import Path

BENCHMARKS = (
    "order",
    "latency",
    "sound",
    "startup",
    "frames",
    "idle",
    "memory",
    "painting",
    "toddler",
    "hint",
)


def run_one(name):
    """True if it failed. The table gets over an error by going home, where any target is easy to meet."""
    logging.disable(logging.WARNING)
    logging.basicConfig(handlers=[logging.StreamHandler(), errors := BufferingHandler(sys.maxsize)])
    threading.excepthook = lambda failure: logging.error("A thread failed", exc_info=failure.exc_value)
    missed, label = False, f" `{name}`"
    for what, target, figure, met in importlib.import_module(f"tests.bench.{name}").measure():
        print(f"|{label} | {what} | {target} | {'' if met else '**Missed:** '}{figure} |", flush=True)
        missed, label = missed or not met, ""
    return missed or bool(errors.buffer)


def stolen_seconds():
    """The time for which a virtual machine's host has kept its cores waiting. Any of it spoils a p99."""
    return int(Path("/proc/stat").read_text().split()[8]) / os.sysconf("SC_CLK_TCK")


def run_all(names):
    from moontable.app.real_devices import drives_its_own_screen
    from moontable.hal.screen.display import has_desktop
    from moontable.hal.system.host import service_paused

    if not has_desktop() and not drives_its_own_screen():
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    os.environ["MALLOC_MMAP_THRESHOLD_"] = "131072"  # as in moontable.service
    driver = os.environ.get("SDL_VIDEODRIVER", "the real screen")
    machine = f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}"
    print(f"{machine}, video: {driver}")
    print("\n| Name | What | Target | Figure |\n|---|---|---|---|", flush=True)
    failed, took = [], []
    with service_paused():
        for name in names:
            began, stolen = time.monotonic(), stolen_seconds()
            # A process each, since SDL opens a Pi's display only once, and memory is one of the figures.
            if subprocess.call([sys.executable, "-m", "tests.bench", "--one", name]):
                failed.append(name)
            took.append(f"{name} {time.monotonic() - began:.0f} s ({stolen_seconds() - stolen:.1f} s stolen)")
    print(f"\nTook: {', '.join(took)}", flush=True)
    return f"Failed: {', '.join(failed)}" if failed else 0


if __name__ == "__main__":
    words = sys.argv[1:]
    if not set(words) <= {"--one", *BENCHMARKS}:
        sys.exit(f"Choose from: {', '.join(BENCHMARKS)}")
    sys.exit(run_one(words[1]) if words[:1] == ["--one"] else run_all(words or BENCHMARKS))
