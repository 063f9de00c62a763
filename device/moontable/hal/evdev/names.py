"""The names of buttons, keys, hats, axes and ports. Settings files hold them, so none may ever change."""

import re

from evdev import ecodes as codes

from moontable.hal.evdev import kinds
from moontable.hal.evdev.node import Node

MOST_BUTTONS = 128
LONGEST_PORT = 48
# Where the kernel has two names for a key, these are the ones that it defines by the other.
KEY_ALIASES = {
    "brightness_toggle",
    "brightness_zero",
    "dashboard",
    "direction",
    "hanguel",
    "min_interesting",
    "screen",
    "screenlock",
    "wimax",
    "zoom",
}
# These are logind's.
POWER_KEYS = {codes.KEY_POWER, codes.KEY_POWER2, codes.KEY_RESTART, codes.KEY_SLEEP, codes.KEY_SUSPEND}
HATS = range(codes.ABS_HAT0X, codes.ABS_HAT3Y + 1)
# A Pi 3 or 4 has one controller for all its sockets. A Pi 5 has two.
CONTROLLERS = {"3f980000.usb": "", "0000:01:00.0": "", "xhci-hcd.0": "0", "xhci-hcd.1": "1"}


def button_names(node: Node) -> dict[int, str]:
    """As SDL counts them: every code from BTN_JOYSTICK up, and then those below it.

    Where an encoder's codes run on so that SDL takes it for something else, those buttons come last.
    """
    buttons = node.keys
    if not kinds.is_joystick_to_sdl(node):
        buttons &= kinds.JOYSTICK_BUTTONS | kinds.PLAIN_BUTTONS
    in_order = sorted(buttons, key=lambda code: (code < codes.BTN_JOYSTICK, code))
    if kinds.is_encoder(node):
        in_order += sorted(kinds.run_on(node) - buttons)
    return {code: str(number) for number, code in enumerate(in_order[:MOST_BUTTONS], 1)}


def key_names(node: Node) -> dict[int, str]:
    return {code: _key_name(code) for code in node.keys & codes.KEY.keys() - POWER_KEYS}


def _key_name(code: int) -> str:
    known = codes.KEY[code]
    names = [name.removeprefix("KEY_").lower() for name in ([known] if isinstance(known, str) else known)]
    return min(names, key=lambda name: (name in KEY_ALIASES, name))


def axis_names(code: int) -> tuple[str, str, str]:
    """An axis's kind of control, and the names of its lower and upper ends."""
    if code in HATS:
        hat, upright = divmod(code - codes.ABS_HAT0X, 2)
        low, high = ("up", "down") if upright else ("left", "right")
        prefix = f"{hat + 1} " if hat else ""
        return "hat", prefix + low, prefix + high
    name = str(codes.ABS.get(code, f"abs{code}")).removeprefix("ABS_").lower()
    return "axis", f"{name}-", f"{name}+"


def port_name(node: Node) -> str:
    """Where it is plugged in: `usb-0000:01:00.0-1.3/input0` becomes `usb-1.3`."""
    place = node.place or node.name
    if usb := re.fullmatch(r"usb-(.+)-([\d.]+)/input(\d+)", place):
        controller, socket, interface = usb.groups()
        place = f"usb{CONTROLLERS.get(controller, f':{controller}')}-{socket}"
        place += f"/{interface}" if int(interface) else ""
    return re.sub(r"[^a-z0-9.:/]+", "-", place.lower())[:LONGEST_PORT].strip("-") or "unnamed"
