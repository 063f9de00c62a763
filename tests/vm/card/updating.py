"""Updates from a stick: one that is kept, those that are refused, and one that doesn't start."""

import re
import time
from pathlib import Path

from image import layers
from image.build import KEYS
from tests.vm.card.family import begin_a_game, play_on, status, switch_on
from tests.vm.card.firmware import OLD_PI_4
from tests.vm.machine import expect, wait_for
from tests.vm.stick_pages import expect_outcome, finish, look, new_stick, open_pages, screenshot

HERE = Path(__file__).parent
TRIAL_SECONDS = 300


def stick_with(table, update):
    stick = new_stick(table, ("fat", 512))
    stick.put("moontable-update.raucb", update)
    return stick


def real_update(table):
    """The one that `make image` gives out."""
    return table.machine.files[1].read_bytes()


def begin_install(table, stick):
    """Returns the place in the log from which it runs."""
    open_pages(table)
    table.machine.plug_in(stick)
    look(table)
    table.turn_to("update", "stick-update")
    mark = len(table.log)
    table.tap("install")
    table.hear("scene stick-installing", mark)
    return mark


def await_trial(table):
    expect(table.machine.await_restart(TRIAL_SECONDS), "the table restarted without asking for a trial")


def update_kept(table):
    machine = table.machine
    had, old = begin_a_game(table), machine.partition
    mark = begin_install(table, stick_with(table, real_update(table)))
    table.hear(r"words .*\b[2-7]\d ?%", mark)
    machine.screenshot("installing")
    table.hear("scene restarting", mark)
    steps = {int(found[1]) for found in table.find(r"words .*\b(\d+) ?%", mark)}
    expect(len(steps) > 10, f"the bar showed only {sorted(steps)}")
    await_trial(table)
    table.boot(tryboot=True)
    table.hear("^Started moontable.service")
    expect(status(table)["on_trial"] and machine.card.boot_partition() == old, "it was kept without a trial")
    time.sleep(6)
    machine.screenshot("trial")
    table.hear("The update is kept")
    table.await_start()
    had = play_on(table, had)
    switch_on(table)
    expect(machine.partition != old, "the old system started again")
    expect(
        machine.card.boot_partition(OLD_PI_4) == machine.partition, "an old Pi 4 would start the old system"
    )
    play_on(table, had)
    table.open_corner()
    expect(table.find("words .*The update worked"), "the parent was not told")
    table.turn_to("help", "corner")
    expect(f"Version {status(table)['version']}" in table.words(), "the corner shows no version")
    screenshot(table, "version")
    table.go_home()
    return f"partition {machine.partition} took over, with the game, stars, PIN and limit"


def updates_refused(table):
    machine, update = table.machine, real_update(table)
    had = begin_a_game(table)
    others = layers.make("vm-refused", "Updates", HERE / "other_updates.sh", machine.built.update, keys=KEYS)
    open_pages(table)
    before = machine.run("cat /sys/block/vda/vda[123]/stat").split()[6::17]
    for data, outcome in (
        (update[: len(update) * 2 // 3], "damaged or incomplete"),
        ((others.folder / "stranger.raucb").read_bytes(), "not from whoever made"),
        ((others.folder / "other-board.raucb").read_bytes(), "another kind of table"),
    ):
        with machine.plugged_in(stick_with(table, data)):
            look(table)
            finish(table, "update", outcome)
    screenshot(table, "refused")
    after = machine.run("cat /sys/block/vda/vda[123]/stat").split()[6::17]
    expect(before == after, "a refused update was written to the card")

    # These two pass the first look, and fail on their way to the spare system.
    spot = len(update) // 4
    stick = stick_with(table, update[:spot] + bytes([update[spot] ^ 1]) + update[spot + 1 :])
    expect_outcome(table, begin_install(table, stick), "damaged or incomplete")
    machine.pull_out(stick)
    stick = stick_with(table, update)
    mark = begin_install(table, stick)
    table.hear(r"words .*\b[1-3]\d ?%", mark)
    machine.pull_out(stick)
    expect_outcome(table, mark, "came out before")
    old = machine.partition
    switch_on(table)
    expect(machine.partition == old and status(table)["news"] == "none", status(table))
    play_on(table, had)
    return "cut short, a stranger's, another board's, one wrong bit, and pulled out: each got its message"


def update_rolled_back(table):
    machine = table.machine
    had, old = begin_a_game(table), machine.partition
    system = layers.make("vm-spoilt", "A spoilt system", HERE / "spoilt_system.sh", machine.built.system)
    update = layers.update(system, machine.built.board, KEYS, "vm-spoilt-update").folder / "update.raucb"
    begin_install(table, stick_with(table, update.read_bytes()))
    await_trial(table)
    table.boot(tryboot=True)
    table.hear("^Migrated")
    expect(machine.ask("query", "PRAGMA user_version") == [[2]], "the store was not migrated")
    machine.run("sync")
    expect(not machine.await_restart(TRIAL_SECONDS), "a failed trial asked for another")
    seconds = float(re.search(r"\[ *([\d.]+)\] reboot: Restarting", machine.serial)[1])
    switch_on(table)
    expect(machine.partition == old, "the old system did not come back")
    expect(machine.card.boot_partition(OLD_PI_4) == old, "an old Pi 4 would start the spoilt system")
    table.tap("sign")
    wait_for("the news", lambda: table.find("words .*The update to 99.0 didn't start"), 30)
    time.sleep(2)
    machine.screenshot("returned")
    switch_on(table)
    play_on(table, had)
    return (
        f"it came back by itself after {seconds:.0f} s, told the parent, had lost nothing, and saved a move"
    )
