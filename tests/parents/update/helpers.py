"""Ways to work a table whose jobs talk to a root helper."""

import threading
from queue import Queue

from tests.parents.grown_up import pass_gate


def settle(table, seconds=0.3):
    """Jobs run in real time, so wait for them before the fake clock goes on."""
    for thread in threading.enumerate():
        if thread.name == "job":
            thread.join(10)
    table.let_time_pass(seconds, draw=True)


def press(table, *keys):
    """Uses each target directly, and waits for any job that it starts."""
    for key in keys:
        table.layout.targets[key].action()
        table.kiosk.manager.refresh()
        settle(table)
    return table.words()


def run_trial(table, seconds=24):
    for _ in range(seconds):
        settle(table, 1)


class SlowAnswer:
    """A script for the root helper, which the test feeds line by line."""

    def __init__(self):
        self._lines = Queue()

    def __iter__(self):
        return iter(self._lines.get, None)

    def reach(self, table, share):
        progress, arrived = table.scene.job.progress, threading.Event()
        step = progress.step
        progress.step = lambda: (step(), setattr(progress, "share", share), arrived.set())
        self._lines.put({"progress": share})
        assert arrived.wait(10)
        progress.step = step
        table.let_time_pass(0.2)

    def end(self, *lines):
        for line in (*lines, None):
            self._lines.put(line)


def plug_in(root_helper, files):
    root_helper.stick.mkdir(exist_ok=True)
    for name, text in files.items():
        (root_helper.stick / name).write_text(text)


def enter(table):
    pass_gate(table, "2468")
    return table
