"""What a device is, judged by what it can send. The rules are udev's, but for buttons that have run on.

pyudev could ask udev itself, but these rules number the buttons that settings files name, so they must not
change with systemd's releases. Nor could a simulated device be judged.
"""

from evdev import ecodes as codes

from moontable.hal.evdev.node import Node

PLAIN_BUTTONS = frozenset(range(codes.BTN_MISC, codes.BTN_MOUSE))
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
SOUND_KEYS = frozenset(
    [codes.KEY_VOLUMEUP, codes.KEY_VOLUMEDOWN, codes.KEY_MUTE, codes.KEY_MICMUTE, codes.KEY_PLAYPAUSE]
)
POINTING = MOUSE_BUTTONS | {codes.BTN_TOUCH, codes.BTN_STYLUS, codes.BTN_TOOL_PEN, codes.BTN_TOOL_FINGER}


def run_on(node: Node) -> frozenset[int]:
    """The codes that a device has only because it has too many buttons for its own block.

    The kernel counts on from the block's first code, so a gamepad's 27th button may be called BTN_TOUCH.
    """
    found = set()
    for code in (codes.BTN_MOUSE, codes.BTN_JOYSTICK, codes.BTN_DIGI):  # each follows a block's end
        while {code - 1, code} <= node.keys:
            found.add(code)
            code += 1
    return frozenset(found)


def meant_keys(node: Node) -> frozenset[int]:
    """Those whose names say what they are. What calls itself a touchscreen is believed."""
    return node.keys if codes.INPUT_PROP_DIRECT in node.properties else node.keys - run_on(node)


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


def has_motion(node: Node) -> bool:
    return {codes.REL_X, codes.REL_Y} <= node.motions


def is_joystick(node: Node) -> bool:
    return _is_joystick_by(meant_keys(node), node)


def is_joystick_to_sdl(node: Node) -> bool:
    """SDL goes by udev, which takes nearly every code at its word."""
    # A mouse with more than sixteen buttons runs on into the joystick's.
    has_run_on = codes.BTN_JOYSTICK - 1 in node.keys
    return _is_joystick_by(node.keys - JOYSTICK_BUTTONS if has_run_on else node.keys, node)


def is_encoder(node: Node) -> bool:
    """A joystick, or a box of plain buttons with no other job."""
    keys = meant_keys(node)
    has_other_job = keys & (SOUND_KEYS | POINTING) or node.has_sound or has_motion(node) or has_contacts(node)
    return is_joystick(node) or (len(keys & PLAIN_BUTTONS) >= 2 and not has_other_job)


def side_buttons(node: Node) -> frozenset[int]:
    """The buttons of what is no encoder, such as a speaker's. Some encoders' joysticks share a keyboard."""
    return frozenset() if is_encoder(node) else node.keys - (meant_keys(node) & JOYSTICK_BUTTONS)


def _is_joystick_by(keys: frozenset[int], node: Node) -> bool:
    if has_position(node) and (keys & POINTING or codes.INPUT_PROP_DIRECT in node.properties):
        return False
    controls = len(keys & JOYSTICK_BUTTONS) + len(node.axes.keys() & JOYSTICK_AXES)
    return controls >= 2 and len(keys & KEYBOARD_KEYS) < 4
