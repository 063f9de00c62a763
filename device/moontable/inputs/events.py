"""What comes in. Times are seconds on the monotonic clock, and seats count from 0."""

from typing import NamedTuple


class Edge(NamedTuple):
    """A button's contact closed or opened. It may be bounce, or a spike on the wire."""

    seat: int
    closed: bool
    time: float
    source: str = "gpio"
    # How far apart two edges from this source must be for their order to mean something.
    resolution: float = 0.0002


class Finger(NamedTuple):
    """A finger landed, moved or lifted, in stage units."""

    id: int
    phase: str  # "down", "move" or "up"
    x: float
    y: float
    time: float


class UsbButton(NamedTuple):
    """A button of a USB encoder, counted from 1."""

    number: int
    closed: bool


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
    on_rim: bool = False  # where hands rest: it wakes the table, and does no more


class Slide(NamedTuple):
    """That finger has moved. It has `slipped` if it is no longer on whatever it landed on."""

    id: int
    x: float
    y: float
    slipped: bool


class Lift(NamedTuple):
    """That finger has left the screen."""

    id: int
    time: float
