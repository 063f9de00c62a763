import threading
from functools import partial

from moontable.hal.audio.worker import Worker


def test_a_backlog_keeps_only_the_newest_job_of_each_name_and_survives_a_failure(caplog):
    worker, gate, finished, done = Worker("test"), threading.Event(), threading.Event(), []
    worker.post("later", partial(done.append, "later"), delay=3600)
    worker.post("slow", gate.wait)
    worker.post("broken", lambda: 1 / 0)
    for number in range(1000):
        worker.post(f"finger {number % 2}", partial(done.append, number))
    worker.post("last", finished.set)
    gate.set()
    assert finished.wait(10)
    worker.stop(10)
    assert done == [998, 999]
    assert caplog.messages == ["A job failed on the test thread"]
