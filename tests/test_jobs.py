import threading
from functools import partial

from moontable.jobs import JobRunner


def test_a_backlog_keeps_only_the_newest_job_of_each_name_and_survives_a_failure(caplog):
    runner, gate, finished, done = JobRunner("test"), threading.Event(), threading.Event(), []
    runner.post("later", partial(done.append, "later"), delay=3600)
    runner.post("slow", gate.wait)
    runner.post("broken", lambda: 1 / 0)
    for number in range(1000):
        runner.post(f"finger {number % 2}", partial(done.append, number))
    runner.post("last", finished.set)
    gate.set()
    assert finished.wait(10)
    runner.stop(10)
    assert done == [998, 999]
    assert caplog.messages == ["A job failed on the test thread"]
