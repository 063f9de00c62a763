"""The pins through RPi.GPIO, which on Raspberry Pi OS is rpi-lgpio."""

import time

from tests.vm.machine import expect, wait_for
from tests.vm.screen import SLEEPY, await_dark, await_picture
from tests.vm.table import BUTTONS


def rpi_gpio(table):
    mark = len(table.log)
    with table.settings(gpio="rpigpio"):
        # First in a table that has had lgpio's pins, and then in a fresh one.
        table.hear("GPIO: RPi.GPIO.* with edges timed on arrival", mark)
        table.open_with_empty_seats("domino")
        for seat in BUTTONS:
            _press(table, seat)
        wait_for("all six lamps", lambda: table.lamps() == list(BUTTONS), 60)
        table.restart()
        table.open_with_empty_seats("journey")
        for seat in (1, 2):
            _press(table, seat)
        table.tap("play")
        table.await_scene("journey")
        _press(table, *wait_for("one lamp", lambda: len(lamps := table.lamps()) == 1 and lamps))
        wait_for("the die to land", lambda: "half-0" in table.targets())
        time.sleep(3)
        pips = table.pips()
        expect(pips, "the die is dark")
        table.change(sleep_minutes=SLEEPY)
        await_dark(table)
        expect(not table.lamps() and not table.pips(), "a lamp or the die is lit while the table sleeps")
        back = len(table.log)
        table.slap(1)
        await_picture(table)
    table.hear("GPIO: lgpio .* the kernel's edge times", back)
    table.slap(3)
    wait_for("a press through lgpio again", lambda: 3 in dict(table.presses(back)), 60)
    expect(
        not (errors := table.find("Traceback|without GPIO.*|detection failed|stop watching.*", mark)), errors
    )
    return f"six buttons lit six lamps, the die showed {pips}, a slap woke it, and lgpio took over again"


def _press(table, seat):
    """RPi.GPIO reads a pin when Python gets to its edge, and an emulated frame can outlast a slap."""
    mark = len(table.log)
    table.machine.ask("hold", BUTTONS[seat], True)
    table.hear(rf"\bpress seat={seat} ", mark)
    table.machine.ask("hold", BUTTONS[seat], False)
    table.hear(rf"\bRelease\(seat={seat - 1},", mark)
