"""What comes in. Times are seconds on the monotonic clock, and seats count from 0."""

import math
from typing import NamedTuple

MOUSE = -1  # the id of a mouse's finger
# What the kernel's times are good for, given the differences between inputs' filters.
KERNEL_RESOLUTION_SECONDS = 0.0002


class Control(NamedTuple):
    """Something that a button can be wired to."""

    kind: str  # "pin", or on USB "button", "key", "hat" or "axis"
    name: str  # such as "5", "3", "leftctrl", "up" or "x+"
    port: str | None = None  # tells two encoders apart

    def on_any_port(self) -> "Control":
        return self._replace(port=None)


class SideButton(Control):
    """A speaker's, a mouse's or a pen's button. It is a seat's only where the settings name its port."""

    __slots__ = ()

    def on_any_port(self) -> Control:
        return self


class Signal(NamedTuple):
    """A control closed or opened. On a pin it may be bounce, or a spike on the wire."""

    control: Control
    closed: bool
    time: float
    resolution: float = KERNEL_RESOLUTION_SECONDS  # how much earlier it may have happened


class Edge(NamedTuple):
    """A signal, once it is known whose it is."""

    seat: int
    closed: bool
    time: float
    resolution: float = KERNEL_RESOLUTION_SECONDS
    debounced: bool = False  # as all but a pin's are


class Finger(NamedTuple):
    """A finger landed, moved or lifted, in stage units."""

    id: int
    phase: str  # "down", "move" or "up". `Dropouts` adds "leave", which may yet prove to be "up"
    x: float
    y: float
    time: float
    resolution: float = KERNEL_RESOLUTION_SECONDS
    millimetres: float | None = None  # across, where the panel tells

    def apart(self, other: "Finger") -> float:
        return math.hypot(self.x - other.x, self.y - other.y)


class Press(NamedTuple):
    """A real slap, at the time of its first edge."""

    seat: int
    time: float


class Release(NamedTuple):
    seat: int
    time: float


class Touch(NamedTuple):
    """A finger that has just landed. A palm may slap a seat's pad, and does nothing else."""

    id: int
    x: float
    y: float
    time: float
    palm: bool = False
    on_rim: bool = False  # where hands rest, so it does nothing


class Slide(NamedTuple):
    """That finger has moved. It has `slipped` if it is no longer on whatever it landed on."""

    id: int
    x: float
    y: float
    slipped: bool


class Tap(NamedTuple):
    """That finger has left as briefly as a tap does. Its `Lift` follows, unless the panel just lost it."""

    id: int
    time: float


class Lift(NamedTuple):
    """That finger has left the screen."""

    id: int
    time: float
