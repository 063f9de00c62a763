"""Keeps the PIN out of a text that may be given to a stranger."""

import re

# Every number that could be a PIN is hidden, but for a screen's size. Hiding only the PIN would point to it.
_LIKE_A_PIN = re.compile(r"(?<!\d)(?<!\d\dx)\d{4,}(?!\d|x\d\d)")


def without_pins(text: str) -> str:
    return _LIKE_A_PIN.sub("####", text)
