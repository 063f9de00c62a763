import threading
from functools import partial

import pytest

from moontable.jobs import Job, JobRunner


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


def test_a_held_runner_gathers_its_work_until_it_is_started():
    runner, done = JobRunner(held=True), []
    first, second = (Job(lambda _, name=name: done.append(name), runner) for name in "ab")
    first.wait(0.02)
    assert done == []
    runner.start()
    second.result()
    assert done == ["a", "b"]


def test_a_runner_keeps_no_thread_while_it_has_no_work_and_takes_more_afterwards():
    runner = JobRunner("brief")
    for _ in range(200):
        thread = Job(lambda _: threading.current_thread(), runner).result()
    thread.join(10)
    assert not thread.is_alive()
    assert Job(lambda _: "again", runner).result() == "again"


def test_a_runner_that_stays_keeps_one_thread_until_it_is_stopped():
    runner = JobRunner(stays=True)
    thread = Job(lambda _: threading.current_thread(), runner).result()
    thread.join(0.02)
    assert Job(lambda _: threading.current_thread(), runner).result() is thread
    runner.stop(10)
    assert not thread.is_alive()


def test_a_job_raises_for_whoever_asked_and_logs_nothing(caplog):
    with pytest.raises(ZeroDivisionError):
        Job(lambda _: 1 / 0).result()
    assert caplog.messages == []
