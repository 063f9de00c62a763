"""What a device is, judged by what it can send. The rules are those of udev, which SDL goes by.

pyudev could ask udev itself, but these rules number the buttons that settings files name, so they must not
change with systemd's releases. Nor could a simulated device be judged.
"""

from evdev import ecodes as codes

from moontable.hal.evdev.node import Node

MOUSE_BUTTONS = frozenset(range(codes.BTN_MOUSE, codes.BTN_JOYSTICK))
JOYSTICK_BUTTONS = frozenset(
    [
        *range(codes.BTN_JOYSTICK, codes.BTN_DIGI),
        *range(codes.BTN_DPAD_UP, codes.BTN_DPAD_RIGHT + 1),
        *range(codes.BTN_TRIGGER_HAPPY1, codes.BTN_TRIGGER_HAPPY40 + 1),
    ]
)
JOYSTICK_AXES = frozenset(range(codes.ABS_RX, codes.ABS_PRESSURE))
# Some keyboards claim a few joystick buttons. No joystick has four of these.
KEYBOARD_KEYS = frozenset(
    codes.ecodes[f"KEY_{name}"]
    for name in "LEFTCTRL CAPSLOCK NUMLOCK INSERT MUTE CALC FILE MAIL PLAYPAUSE BRIGHTNESSDOWN".split()  # noqa: SIM905
)


def is_sensor(node: Node) -> bool:
    in_three_dimensions = {codes.ABS_X, codes.ABS_Y, codes.ABS_Z} <= node.axes.keys()
    return codes.INPUT_PROP_ACCELEROMETER in node.properties or (in_three_dimensions and not node.keys)


def is_touchpad(node: Node) -> bool:
    """Its fingers are at no place on the screen."""
    fingers_only = codes.BTN_TOOL_FINGER in node.keys and codes.BTN_TOOL_PEN not in node.keys
    return fingers_only and codes.INPUT_PROP_DIRECT not in node.properties


def has_position(node: Node) -> bool:
    return {codes.ABS_X, codes.ABS_Y} <= node.axes.keys()


def has_contacts(node: Node) -> bool:
    """A joystick with very many axes runs on into the multi-touch ones, through the code before them."""
    positions = {codes.ABS_MT_POSITION_X, codes.ABS_MT_POSITION_Y}
    return positions <= node.axes.keys() and codes.ABS_MT_SLOT - 1 not in node.axes


def is_joystick(node: Node) -> bool:
    pointing = MOUSE_BUTTONS | {codes.BTN_TOUCH, codes.BTN_STYLUS, codes.BTN_TOOL_PEN, codes.BTN_TOOL_FINGER}
    if has_position(node) and (node.keys & pointing or codes.INPUT_PROP_DIRECT in node.properties):
        return False
    # A mouse with more than sixteen buttons runs on into the joystick's.
    buttons = 0 if codes.BTN_JOYSTICK - 1 in node.keys else len(node.keys & JOYSTICK_BUTTONS)
    return buttons + len(node.axes.keys() & JOYSTICK_AXES) >= 2 and len(node.keys & KEYBOARD_KEYS) < 4
