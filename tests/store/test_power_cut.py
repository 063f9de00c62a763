"""A real process is killed as it writes. That tests our transactions, not what a disk keeps."""

import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path
from random import Random

import pytest

from moontable.app.history import history
from moontable.store import database_file
from tests.store.games import MEMORY, RALLY, contents
from tests.store.writing_table import STEPS_A_GAME, progress

ROOT = Path(__file__).parents[2]


def kill_a_table(folder, after_steps, and_seconds):
    """The last step that the table reported as safe."""
    command = [sys.executable, "-m", "tests.store.writing_table", folder]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as table:
        try:
            reports = [table.stdout.readline() for _ in range(1 + after_steps)]
            assert len(list(history(folder))) >= int(reports[-1]) // STEPS_A_GAME
            time.sleep(and_seconds)
        finally:
            table.kill()
        reports += table.stdout.read().split(b"\n")[:-1]
    assert table.returncode == -signal.SIGKILL
    return int(reports[-1])


def test_a_kill_at_any_moment_loses_the_last_move_at_most(tmp_path, start):
    rng = Random(0)
    for steps in [0, *(rng.randrange(STEPS_A_GAME) for _ in range(7))]:
        safe = kill_a_table(tmp_path, steps, rng.uniform(0, 0.01))
        left = contents(tmp_path)
        store = start()
        assert store.faults == ()
        assert progress(store) in (safe, safe + 1)
        assert list(history(tmp_path)) == [RALLY.result] * store.finished_count
        assert contents(tmp_path) == left
    assert store.finished_count >= 1


@pytest.mark.parametrize("index", [None, b"", b"\xa5" * 32768], ids=["lost", "empty", "rubbish"])
def test_the_index_that_is_never_synced_is_not_needed(tmp_path, start, index):
    safe = kill_a_table(tmp_path, 5, 0)
    shm = tmp_path / f"{database_file.FILE_NAME}-shm"
    shm.unlink()
    if index is not None:
        shm.write_bytes(index)
    store = start()
    assert progress(store) in (safe, safe + 1)
    RALLY.begin(store, steps=1)
    store.close()
    assert (store.faults, start().unfinished) == ((), RALLY.saved(1))


@pytest.mark.parametrize("kept", [0, 20, 32, 1000])
@pytest.mark.parametrize("zeros", [0, 5000])
def test_a_torn_start_of_the_wal_loses_nothing_that_was_safe(played, start, kept, zeros):
    writing = start()
    MEMORY.go_on(writing, 5, 6)
    writing.flush()
    cut = shutil.copytree(played, played / "cut")
    wal = cut / f"{database_file.FILE_NAME}-wal"
    wal.write_bytes(wal.read_bytes()[:kept] + bytes(zeros))
    store = start(cut)
    MEMORY.go_on(store, 5)
    store.close()
    assert (store.faults, list(history(cut))) == ((), [RALLY.result, MEMORY.result])
