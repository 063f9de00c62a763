"""Each meter must be able to fail."""

import contextlib
import math
import subprocess
import sys
import threading
import time
from types import SimpleNamespace

import pytest

from moontable.hal.system.clock import FakeClock
from tests.bench import __main__ as bench
from tests.bench import frames
from tests.bench.memory import LEAK_BYTES, MOST_GROWTH_MIB, leak_mib
from tests.bench.rally import delay_row
from tests.bench.wake_ups import WakeUps

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the meters read Linux's and glibc's counts")


@pytest.mark.parametrize("piece_bytes", [256, LEAK_BYTES], ids=["arenas", "malloc"])
def test_a_leak_is_seen(piece_bytes):
    assert leak_mib(piece_bytes) > MOST_GROWTH_MIB


@pytest.mark.parametrize("naps", [0, 10])
def test_threads_that_have_ended_count_as_wake_ups(monkeypatch, naps):
    monkeypatch.setattr(threading.Thread, "start", threading.Thread.start)  # to have it put back
    wake_ups = WakeUps()
    before = wake_ups.so_far()["own"]
    for _ in range(5):
        thread = threading.Thread(target=lambda: [time.sleep(0.001) for _ in range(naps)])
        thread.start()
        thread.join()
    assert wake_ups.so_far()["own"] - before >= 5 * (1 + naps)


def test_one_lost_slap_fails_though_the_p99_is_good():
    assert delay_row("", [0.001] * 500, 6).met
    assert not delay_row("", [0.001] * 500 + [math.inf], 6).met
    assert not delay_row("", [0.001] * 500 + [math.inf]).met


def test_preloading_gets_only_the_time_between_frames(monkeypatch):
    clock, processor, pieces = FakeClock(), FakeClock(), []
    monkeypatch.setattr(frames, "time", SimpleNamespace(perf_counter=processor.now))
    kiosk = SimpleNamespace(
        use_spare_moment=lambda: processor.advance(0.05) or True,
        controls=SimpleNamespace(slapped=bool),
        sleep=SimpleNamespace(asleep=False),
    )
    spare = frames.SpareTime(SimpleNamespace(clock=clock, kiosk=kiosk), pieces)
    for _ in range(60):
        spare.note_step(0.002, drawn=True)
        clock.advance(frames.FRAME)
        spare.use()
    assert sum(pieces) == pytest.approx(1 - 60 * (0.002 + frames.IN_HAND_SECONDS), abs=0.05)


@pytest.mark.parametrize("status", [1, -11])
def test_a_benchmark_that_misses_or_crashes_fails_the_run(monkeypatch, status):
    statuses = iter([0, status])
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr("moontable.hal.system.host.service_paused", contextlib.nullcontext)
    monkeypatch.setattr(subprocess, "call", lambda _: next(statuses))
    assert bench.run_all(["order", "sound"]) == "Failed: sound"
