"""A seat's button on a USB encoder, as a builder types it: `3`, `key space` or `hat up on port usb-1.2`."""

import re

from moontable.inputs.events import Control
from moontable.settings import words
from moontable.settings.kinds import Kind
from moontable.settings.quantities import Number
from moontable.text.messages import Message

_NUMBER = Number(1, 128, whole=True)
_PORT = re.compile(r"(.*?)[ ,]+(?:on )?port ([a-z0-9.:/+-]{1,64})")
_AXES = r"r?[xyz]|throttle|rudder|wheel|gas|brake|[a-z0-9_]{4,16}"
# What is printed on a key, where the kernel calls it something else.
_KEYS = {"ctrl": "leftctrl", "shift": "leftshift", "alt": "leftalt", "escape": "esc", "return": "enter"}
_NAMES = {
    "key": re.compile(r"[a-z0-9_]{1,32}"),
    "hat": re.compile(r"(?:[2-4] )?(?:up|down|left|right)"),
    "axis": re.compile(rf"(?:{_AXES})[+-]"),
}


class UsbButton(Kind):
    """A joystick's button on any encoder is a number. All others are words."""

    def parse(self, typed: str) -> int | str:
        return usb_button_for(_control(words.plain(typed)))

    def allowed(self) -> Message:
        return Message(
            "a whole number from {low} to {high}, or what the self-test shows, such as {example}",
            {"low": _NUMBER.low, "high": _NUMBER.high, "example": "key space"},
        )


def control_of(usb_button: int | str) -> Control:
    return _control(str(usb_button))


def usb_button_for(control: Control) -> int | str:
    kind, name, port = control
    if kind == "button" and port is None:
        return int(name)
    return (name if kind == "button" else f"{kind} {name}") + (f" on port {port}" if port else "")


def _control(typed: str) -> Control:
    typed, port = found.groups() if (found := _PORT.fullmatch(typed)) else (typed, None)
    kind, _, name = typed.partition(" ")
    if kind not in _NAMES:
        return Control("button", str(_NUMBER.parse(name if kind == "button" else typed)), port)
    name = name.removeprefix("1 ") if kind == "hat" else name.replace(" ", "").removeprefix("key_")
    if not _NAMES[kind].fullmatch(name):
        raise ValueError
    return Control(kind, _KEYS.get(name, name), port)
