"""Everything on a device that can be a seat's button: its buttons, keys, hats and axes."""

from collections.abc import Iterator, Sequence

from evdev import AbsInfo
from evdev import ecodes as codes

from moontable.hal.evdev import kinds, names
from moontable.hal.evdev.node import KernelEvent, Node

# In shares of the way from where an axis rests to its end.
CLOSES_AT = 0.6
OPENS_AT = 0.35
# In shares of its whole range. The kernel's smoothing can leave an axis short by FUZZ, so that must be
# less than half of OPENS_AT.
FUZZ = 1 / 8
NEAR_MIDDLE, DEAD_CENTRE = 0.1, 0.01
# What a device says this soon after it is opened is how it stands, not what somebody did.
GREETING_SECONDS = 0.25
KEY_REPEAT = 2

Switch = tuple[str, str]  # a control's kind and name


class Axis:
    """An axis or half a hat, as a switch at each end that it doesn't rest at.

    The kernel holds 0 for an axis until the device first reports, so 0 alone says nothing.
    """

    def __init__(self, code: int, info: AbsInfo) -> None:
        kind, low, high = names.axis_names(code)
        self.closed: Switch | None = None
        self._low, self._high = (kind, low), (kind, high)
        self._min, self._range = info.min, info.max - info.min
        self._sprung = code in (codes.ABS_X, codes.ABS_Y) or code in names.HATS
        self._rest = self._nearest_rest(info.value)
        self._unmoved: int | None = info.value
        self._only_at_ends = True

    def find_at(self, value: int) -> None:
        if value or self._unmoved != 0:
            self.move(value, greeting=False)

    def move(self, value: int, greeting: bool) -> None:
        share = (value - self._min) / self._range
        if value != self._unmoved:
            # A trigger passes through other places on its way to the middle. What leaps there rests there.
            reach = DEAD_CENTRE if self._unmoved is None else NEAR_MIDDLE
            if (self._only_at_ends and abs(share - 0.5) < reach) or (greeting and self._unmoved == 0):
                self._rest = self._nearest_rest(value)
            self._unmoved = None
            self._only_at_ends &= share in (0, 1)
        end, room = (self._high, 1 - self._rest) if share > self._rest else (self._low, self._rest)
        needed = OPENS_AT if self.closed == end else CLOSES_AT
        self.closed = end if room and abs(share - self._rest) > needed * room else None

    def _nearest_rest(self, value: int) -> float:
        share = (value - self._min) / self._range
        return 0.5 if self._sprung else min((0.5, 0.0, 1.0), key=lambda rest: abs(share - rest))


class SwitchReader:
    """Follows which of one device's switches are closed."""

    def __init__(self, node: Node, now: float) -> None:
        self.buttons = names.button_names(node)
        self.keys = names.key_names(node)
        self.axes: dict[int, Axis] = {}
        self._node = node
        self._greeting_ends = now + GREETING_SECONDS
        self._down: set[int] = set()
        self._closed: list[Switch] = []
        if kinds.is_joystick(node):
            for code, info in node.axes.items():
                if code <= codes.ABS_HAT3Y and info.max > info.min:
                    self.axes[code] = Axis(code, info)
                    # Cheap encoders leave an axis unconnected, and its jitter would keep the loop awake.
                    node.steady(code, int(FUZZ * (info.max - info.min)))

    def feed(self, report: Sequence[KernelEvent], time: float) -> Iterator[tuple[Switch, bool]]:
        for event in report:
            if event.type == codes.EV_KEY and event.value != KEY_REPEAT:
                (self._down.add if event.value else self._down.discard)(event.code)
                yield from self.changes()
            elif event.type == codes.EV_ABS and event.code in self.axes:
                self.axes[event.code].move(event.value, greeting=time < self._greeting_ends)
                yield from self.changes()

    def look(self) -> None:
        """Ask the kernel how they stand. `changes` tells what is different."""
        self._down = self._node.keys_down()
        for code, axis in self.axes.items():
            axis.find_at(self._node.value(code))

    def let_go(self) -> None:
        self._down.clear()
        for axis in self.axes.values():
            axis.closed = None

    def changes(self) -> list[tuple[Switch, bool]]:
        # A joystick's keyboard key has a number too, as it has in SDL.
        closed = [
            (kind, named[code])
            for code in sorted(self._down)
            for kind, named in (("button", self.buttons), ("key", self.keys))
            if code in named
        ]
        closed += [axis.closed for axis in self.axes.values() if axis.closed]
        before, self._closed = self._closed, closed
        opened = [(switch, False) for switch in before if switch not in closed]
        return opened + [(switch, True) for switch in closed if switch not in before]
