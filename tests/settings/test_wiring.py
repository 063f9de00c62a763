"""What a builder may type for a USB button and for the touch panel."""

import pytest

from moontable.inputs.touch_map import PLAIN_MAPS, TouchMap
from moontable.settings.kinds.hardware import TouchLie, UsbButton


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("7", 7),
        ("Button 7", 7),
        ("7, port 1.2", "7 on port 1.2"),
        ("Key Left Ctrl", "key leftctrl"),
        ("key KEY_SPACE on port xhci-hcd.0-1/2", "key space on port xhci-hcd.0-1/2"),
        ("key Ctrl", "key leftctrl"),
        ("hat 1 up", "hat up"),
        ("hat 2 left", "hat 2 left"),
        ("axis X –", "axis x-"),
    ],
)
def test_a_usb_button_has_one_spelling(typed, value):
    assert UsbButton().parse(typed) == value
    assert UsbButton().allows(value)


@pytest.mark.parametrize(
    "typed", ["0", "129", "key", "hat 5 up", "hat north", "axis x", "3 on port", "pin 5"]
)
def test_what_is_no_usb_button(typed):
    assert not UsbButton().accepts(typed)


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("Upside-down", PLAIN_MAPS["upside down"]),
        ("mirrored and swapped", PLAIN_MAPS["swapped mirrored"]),
        ("-1 0 1 0 1 0", PLAIN_MAPS["mirrored"]),
        ("1.1, 0, -.05, 0, 1, 0", TouchMap(1.1, 0, -0.05, 0, 1, 0)),
    ],
)
def test_a_touch_panel_is_given_in_words_or_numbers(typed, value):
    assert TouchLie().parse(typed) == value
    assert TouchLie().allows(value)


@pytest.mark.parametrize(
    "typed", ["sideways", "1 0 0 0 1", "0 0 0 0 0 0", "1 1 0 1 1 0", "1920 0 0 0 1080 0"]
)
def test_no_setting_can_put_the_screen_out_of_reach(typed):
    assert not TouchLie().accepts(typed)
