"""Draws every screen through Mesa's own drivers for the Pi's graphics chips, in the card's system.

A shim takes the place of the kernel and the chip. So the drivers' limits and their shader compilers are real,
but no pixel is drawn, and the memory is never short.
"""

import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from image import layers
from tests.vm.machine import ProofError, expect

HERE = Path(__file__).parent
# How each one's name begins, and a screen on which the widest picture is over its limit.
DRIVERS = {"vc4": ("VC4 V3D 2.1", 1920, 1080), "v3d": ("V3D ", 3840, 2160)}


def real_drivers(table):
    return draw_everything(table.machine.built.system)


def draw_everything(system):
    shims = layers.make("vm-mesa", "Mesa's shims", HERE / "graphics.sh", layers.MIRROR)
    with ThreadPoolExecutor() as pool:
        return "; ".join(pool.map(lambda driver: draw_with(driver, system, shims), DRIVERS))


def draw_with(driver, system, shims):
    _, width, height = wanted = DRIVERS[driver]
    command = [shims.folder / "draw", system.folder / "tree", driver, HERE / "every_screen.py", *wanted]
    log = layers.CACHE / f"vm-mesa-{driver}.log"
    try:
        layers.run(f"Every screen through {driver}", layers.in_workshop(command), log)
    except layers.BuildError as error:
        raise ProofError(error) from None
    (seen,) = (json.loads(line) for line in log.read_text().splitlines() if line.startswith("{"))
    expect(not seen["flaws"], f"through {driver}: {'; '.join(seen['flaws'])}")
    return f"{seen['renderer']} took {seen['drawn']} at {width} x {height}"
