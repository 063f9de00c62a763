"""What a builder does at the self-test."""

from moontable.inputs.events import Signal
from moontable.parents.by_button import CHOOSE_SECONDS
from moontable.ui.forms.page import GOLD_INK


def throw(table, control, closed):
    if control.kind == "pin":
        table.pins.set_pin(int(control.name), closed)
    else:
        table.kiosk.controls.hear(Signal(control, closed, table.clock.now()))


def slap(table, *controls, seconds=0.08):
    for control in controls:
        for closed, then in ((True, seconds), (False, 0.15)):
            throw(table, control, closed)
            table.wait(then)


def wire(table, controls):
    slap(table, *controls)
    while table.scene.trial:
        slap(table, controls[lit_pad(table)])


def lit_pad(table):
    return next(seat for seat in range(6) if table.layout.poses["pad", seat].sprite.art.endswith("on"))


def touch_stars(table):
    while stars := [key[1] for key in table.layout.poses if key[0] == "star"]:
        table.touch(stars[0])


def framed(table):
    frame = next(label for label in table.layout.labels if label.fill == GOLD_INK)
    return table.layout.hit(frame.box.centre).key


def choose(table, control, key):
    for _ in table.layout.targets:
        if framed(table) != key:
            slap(table, control)
    slap(table, control, seconds=CHOOSE_SECONDS + 0.1)
