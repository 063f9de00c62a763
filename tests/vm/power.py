"""How little a table does while nobody plays."""

import re
import time
from collections import Counter

from tests.vm.machine import expect, wait_for
from tests.vm.screen import SLEEPY, await_dark, await_picture

COUNTED_APART = ("lgpio", "sound card")
MOST_WAKEUPS = 10  # a second, for all the other threads


def wakeups(table):
    table.go_home()
    with table.settings(sleep_minutes="off"):
        # Pictures and sounds are made ready in spare moments, which in emulation takes minutes.
        wait_for("the table to come to rest", lambda: _others(count_wakeups(table, 10)) <= MOST_WAKEUPS)
        still = count_wakeups(table)
        table.change(sleep_minutes=SLEEPY)
        await_dark(table)
        time.sleep(5)
        asleep = count_wakeups(table)
    table.slap(1)
    await_picture(table)
    # Only the kernel's times can part two presses this close.
    gap = wait_for("two presses 1 ms apart", lambda: _race(table), 60)
    expect(0.0005 < gap < 0.002, f"after waking, presses 1 ms apart were stamped {gap * 1000:.2f} ms apart")
    report = f"still: {_tell(still)}; asleep: {_tell(asleep)}"
    for counts in (still, asleep):
        expect(_others(counts) <= MOST_WAKEUPS, report)
    return f"{report}; a slap woke it, and presses 1 ms apart were stamped {gap * 1000:.2f} ms apart"


def count_wakeups(table, seconds=20):
    """How often a second each of the table's threads went to sleep of its own accord."""
    pid = table.property("MainPID")
    look = f"cat /proc/uptime /proc/{pid}/task/*/status | grep -E '^([0-9]|Name|Pid|voluntary)'"
    looks = table.machine.run(f"{look}; sleep {seconds}; {look}")
    began, ended = map(float, re.findall(r"^([\d.]+) ", looks, re.MULTILINE))
    threads = re.findall(r"Name:\t(.*)\nPid:\t(\d+)\n\w+:\t(\d+)", looks)
    first, counts = {}, Counter()
    for name, thread, sleeps in threads:
        owner = "loop" if thread == pid else _owner(name)
        counts[owner] += (int(sleeps) - first.setdefault(thread, int(sleeps))) / (ended - began)
    return counts


def _owner(name):
    # Python, SDL and Mesa name their threads. lgpio's C threads keep the name of the program.
    return "lgpio" if name == "moontable" else "sound card" if name.startswith("SDLAudio") else name


def _tell(counts):
    return ", ".join(f"{owner} {rate:.1f}" for owner, rate in counts.most_common() if rate) + " a second"


def _others(counts):
    return sum(rate for owner, rate in counts.items() if owner not in COUNTED_APART)


def _race(table):
    """How far apart the table stamped two presses. None if the host stalled between them."""
    mark = len(table.log)
    first, second = table.slap(4, 2, gap=0.001)
    presses = wait_for("two presses", lambda: len(found := table.presses(mark)) >= 2 and found, 60)
    expect([seat for seat, _ in presses] == [4, 2], f"the presses came as {presses}")
    return second - first < 0.0015 and max(presses[1][1] - presses[0][1], 1e-9)
