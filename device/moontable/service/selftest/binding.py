"""Works out the settings that make each control the button of the seat at which it was slapped."""

from collections import Counter
from collections.abc import Mapping

from moontable.inputs.events import Control
from moontable.settings import Settings
from moontable.settings.kinds.hardware import control_of, usb_button_for
from moontable.settings.schema import FIXED_SECTIONS, SEAT_SECTIONS, Setting, Values
from moontable.settings.wiring import Wiring


def bind(heard: Mapping[int, Control], settings: Settings) -> Values:
    """Only those that must change. A port is named only to tell twins apart, so that a plug may move."""
    wiring, alike = Wiring(settings), Counter(control.on_any_port() for control in heard.values())
    wanted: dict[Setting, object] = {}
    for seat, control in heard.items():
        rows, is_twin = FIXED_SECTIONS[SEAT_SECTIONS[seat]], alike[control.on_any_port()] > 1
        if control.kind == "pin":
            wanted[rows["button_pin"]] = int(control.name)
        elif is_twin or wiring.seat_of(control) != seat:
            wanted[rows["usb_button"]] = usb_button_for(control if is_twin else control.on_any_port())
    before = {
        row: getattr(seat, key)
        for section, seat in zip(SEAT_SECTIONS, settings.seats, strict=True)
        for key, row in FIXED_SECTIONS[section].items()
    }
    for row, value in before.items():
        others = [control for seat, control in heard.items() if SEAT_SECTIONS[seat] != row.section]
        if row not in wanted and any(_claims(row, value, control) for control in others):
            wanted[row] = None
    return {row: value for row, value in wanted.items() if value != before[row]}


def _claims(row: Setting, value: int | str | None, control: Control) -> bool:
    if row.key == "button_pin":
        return control == Control("pin", str(value))
    return (
        row.key == "usb_button"
        and value is not None
        and control_of(value) in (control, control.on_any_port())
    )
