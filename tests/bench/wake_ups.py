"""Counts how often this process's threads are woken. Linux only."""

import contextlib
import resource
import threading
from pathlib import Path

from tests.bench.common import spy


class WakeUps:
    """A thread that is woken has gone to sleep first, which Linux counts, or it has just been started."""

    def __init__(self):
        self._starts = 0
        spy(threading.Thread, "start", self._note_start)

    def so_far(self):
        """The process's total takes in the threads that have ended, which /proc has forgotten."""
        card = sum(sleeps for name, sleeps in _living_threads() if name.startswith("SDLAudio"))
        return {"own": resource.getrusage(resource.RUSAGE_SELF).ru_nvcsw + self._starts - card, "card": card}

    def _note_start(self, *_):
        self._starts += 1


def _living_threads():
    for thread in Path("/proc/self/task").iterdir():
        with contextlib.suppress(FileNotFoundError, ProcessLookupError):
            status = dict(line.split(":", 1) for line in (thread / "status").read_text().splitlines())
            yield status["Name"].strip(), int(status["voluntary_ctxt_switches"])
