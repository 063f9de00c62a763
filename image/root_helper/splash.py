"""Shows the moon until the table has started, or a picture of trouble if it can't.

Usage: splash.py FRAMEBUFFER
It needs nothing but Python, in order to be quick. `image/pictures.py` has baked the pixels.
"""

import fcntl
import os
import struct
import sys

PICTURES = "/usr/lib/moontable-card/splash"
MOON, TROUBLE = "moon", "trouble"
SIDES = (240, 360, 540)  # the picture is square, and its corner has the sky's colour
# From <linux/fb.h>.
GET_MODE, PUT_MODE, MODE_BYTES, ACTIVATE_AT, ACTIVATE_FORCE = 0x4600, 0x4601, 160, 84, 128
RED_OFFSETS = {16: 11, 32: 16}  # by depth, of the two formats that are baked


def frame(width: int, height: int, depth: int, stride: int, picture: str) -> bytes:
    side = max((side for side in SIDES if 2 * side <= min(width, height)), default=SIDES[0])
    with open(f"{picture}/{side}x{depth}", "rb") as file:  # noqa: PTH123 - pathlib is slow to import
        moon = file.read()
    size = depth // 8
    pixels = bytearray(moon[:size] * (stride * height // size))
    for row in range(side if side <= min(width, height) else 0):
        start = ((height - side) // 2 + row) * stride + (width - side) // 2 * size
        pixels[start : start + side * size] = moon[row * side * size : (row + 1) * side * size]
    return bytes(pixels)


def show(name: str, picture: str = MOON) -> None:
    with open(f"/dev/{name}", "r+b", buffering=0) as screen:  # noqa: PTH123
        _fill(screen.fileno(), name, picture)


def _fill(screen: int, name: str, picture: str) -> None:
    mode = bytearray(fcntl.ioctl(screen, GET_MODE, bytes(MODE_BYTES)))
    width, height, _, _, _, _, depth, _, red = struct.unpack_from("9I", mode)
    if RED_OFFSETS.get(depth) != red:
        return
    with open(f"/sys/class/graphics/{name}/stride") as stride:  # noqa: PTH123
        os.write(screen, frame(width, height, depth, int(stride.read()), f"{PICTURES}/{picture}"))
    # No console has switched the screen on. If the table has it already, this does nothing.
    struct.pack_into("I", mode, ACTIVATE_AT, ACTIVATE_FORCE)
    fcntl.ioctl(screen, PUT_MODE, mode)


if __name__ == "__main__":
    show(sys.argv[1])
