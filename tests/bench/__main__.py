"""`make bench`: measures each target of docs/performance.md. Name some benchmarks to run only those."""

import importlib
import logging
import os
import platform
import subprocess
import sys

BENCHMARKS = ("order", "latency", "sound", "startup", "frames", "idle", "memory", "toddler")


def run_one(name):
    logging.disable(logging.WARNING)
    missed = False
    for what, figure, met in importlib.import_module(f"tests.bench.{name}").measure():
        print(f"{({True: 'met', False: 'MISSED', None: ''})[met]:7}{what}: {figure}", flush=True)
        missed |= met is False
    return missed


def run_all(names):
    from moontable.app.wiring import drives_its_own_screen
    from moontable.hal.screen.display import has_desktop
    from moontable.hal.system.host import service_paused

    if not has_desktop() and not drives_its_own_screen():
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    os.environ["MALLOC_MMAP_THRESHOLD_"] = "131072"  # as in moontable.service
    driver = os.environ.get("SDL_VIDEODRIVER", "the real screen")
    machine = f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}"
    print(f"{machine}, video: {driver}", flush=True)
    # A process each, since SDL opens a Pi's display only once, and memory is one of the figures.
    with service_paused():
        return max(subprocess.call([sys.executable, "-m", "tests.bench", "--one", name]) for name in names)


if __name__ == "__main__":
    words = sys.argv[1:]
    if not set(words) <= {"--one", *BENCHMARKS}:
        sys.exit(f"Choose from: {', '.join(BENCHMARKS)}")
    sys.exit(run_one(words[1]) if words[:1] == ["--one"] else run_all(words or BENCHMARKS))
