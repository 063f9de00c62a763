"""Which control is whose button, and what a parent calls it."""

from moontable.inputs.events import Control
from moontable.settings.kinds.hardware import control_of
from moontable.settings.schema.sections import Settings
from moontable.text.messages import Message

STUCK = Message("Button {seat} seems to be stuck. Check it, and {control}.")
_NAMES = {
    "pin": Message("GPIO {name}"),
    "button": Message("USB button {name}"),
    "key": Message("USB key {name}"),
    "hat": Message("USB hat {name}"),
    "axis": Message("USB axis {name}"),
}


class Wiring:
    """Keys 1 to 6 are the seats' buttons too, unless the settings have another use for them."""

    def __init__(self, settings: Settings) -> None:
        seats = [(seat, settings.seats[seat]) for seat in settings.present_seats]
        self._seats = {Control("key", f"{pad}{seat + 1}"): seat for pad in ("", "kp") for seat, _ in seats}
        for seat, row in seats:
            if row.button_pin is not None:
                self._seats[Control("pin", str(row.button_pin))] = seat
            if row.usb_button is not None:
                self._seats[control_of(row.usb_button)] = seat

    def seat_of(self, control: Control) -> int | None:
        """A seat that names the port comes before one that takes any."""
        seat = self._seats.get(control)
        return self._seats.get(control.on_any_port()) if seat is None else seat


def name_of(control: Control) -> Message:
    name = _NAMES[control.kind].filled(name=control.name)
    return (
        Message("{control} on port {port}", {"control": name, "port": control.port}) if control.port else name
    )
