"""A table that can't start tells a parent why, at whichever stage it stops."""

from tests.vm.card.family import switch_on
from tests.vm.card.firmware import OLD_PI_5
from tests.vm.card.machines import credential
from tests.vm.machine import expect, wait_for
from tests.vm.stick import PIN

REPORT = "start-problem.txt"
# It says that it is ready, and dies a moment later, as it would on a picture that is too big.
CRASH = f"""[Service]
NotifyAccess=all
ExecStart=
ExecStart=sh -c 'systemd-notify --ready; sleep 4; echo No such number as {PIN}; exit 1'"""


def start_reports(table):
    machine = table.machine
    expect(machine.card.file(1, REPORT) is None, "a start that worked wrote a report")
    with table.card_set_aside():
        machine.bootloader = OLD_PI_5
        machine.start(watched=False, kernel_words=credential("unit-dropin.moontable.service", CRASH))
        moon = wait_for("the moon", lambda: machine.shows_a_picture() and machine.pixels())
        _await_report(table, "keeps stopping", "No such number as ####", "(connected)", "Deutsch: Der Tisch")
        wait_for("the picture of trouble", lambda: machine.shows_a_picture() and machine.pixels() != moon, 30)
        machine.screenshot("trouble")

        _start_with(machine, "modprobe.blacklist=virtio_gpu")
        _await_report(table, "no screen was found", "Touch Display 2")
        _start_with(machine, "systemd.unit=emergency.target")
        _await_report(table, "could not get as far")
        machine.await_restart()

        own = {partition: machine.card.file(partition, "build-id") for partition in (2, 3)}
        for partition in own:
            machine.card.put(partition, "build-id", b"another build's")
        for first in (True, False):
            before = machine.card.read(*machine.card.span(1))
            _start_with(machine, "")
            machine.await_restart()
            expect(first or machine.card.read(*machine.card.span(1)) == before, "it was written again")
        _await_report(table, "no drive SYSTEM belongs to this kernel", "Polski: ")

        for partition, build in own.items():
            machine.card.put(partition, "build-id", build or b"")
        switch_on(table)
        wait_for("the report to go", lambda: not machine.succeeds(f"test -e /boot/firmware/{REPORT}"), 120)
    return "a crash, no screen, an emergency and a strange system each left one; a good start removed it"


def _start_with(machine, words):
    machine.pull_plug()
    machine.start(watched=False, kernel_words=words)


def _await_report(table, failure, *more):
    def written():
        text = (table.machine.card.file(1, REPORT) or b"").decode("utf-8-sig", "replace")
        return failure in text and text

    text = wait_for(f"a report that says `{failure}`", written)
    (table.machine.out / f"report-{failure.replace(' ', '-')}.txt").write_text(text)
    for words in ("Board: Raspberry Pi, played by QEMU", f"Bootloader: {OLD_PI_5.built}", "Found: ", *more):
        expect(words in text, f"the report lacks `{words}`: {text}")
    expect(PIN not in text, "the report holds the PIN")
