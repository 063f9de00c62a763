"""The ways in which a device can say where it is touched. Each keeps the contacts that are on it now."""

import itertools
import math
from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from typing import ClassVar, NamedTuple

from evdev import AbsInfo
from evdev import ecodes as codes

from moontable.hal.evdev import kinds
from moontable.hal.evdev.node import KernelEvent, Node
from moontable.stage.viewport import Viewport

X, Y, ID = codes.ABS_MT_POSITION_X, codes.ABS_MT_POSITION_Y, codes.ABS_MT_TRACKING_ID
SIZE, TOOL, HOVERING = codes.ABS_MT_TOUCH_MAJOR, codes.ABS_MT_TOOL_TYPE, codes.ABS_MT_DISTANCE
MT_TOOL_PALM = 2
TIPS = {codes.BTN_TOUCH, codes.BTN_LEFT}
# No finger crosses this much of a panel between two reports.
LONGEST_STEP = 0.15


class TouchPoint(NamedTuple):
    """Something on the panel. Its place runs from 0 to 1."""

    x: float
    y: float
    millimetres: float | None = None


class Pointer(ABC):
    """A panel or a mouse."""

    axes: ClassVar[tuple[int, ...]] = ()  # those that it reads
    label = ""  # what the log says of a panel
    is_mouse = False

    def __init__(self, node: Node) -> None:
        self.contacts: dict[Hashable, TouchPoint] = {}  # each keeps its key until it lifts
        self._node = node

    @abstractmethod
    def feed(self, report: Sequence[KernelEvent], viewport: Viewport) -> None: ...

    @abstractmethod
    def look(self) -> None:
        """Ask the kernel how things stand, for want of events."""


class MultiTouch(Pointer):
    """A panel with many contacts. It repeats one of them on ABS_X and ABS_Y, which are not read."""

    axes = (codes.ABS_MT_SLOT, ID, X, Y, SIZE, TOOL, HOVERING)

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        # A size with no scale of its own is in the units of the position.
        self._per_millimetre = SIZE in node.axes and (node.axes[SIZE].resolution or node.axes[X].resolution)
        self._knows_fingers = False
        self.label = "multi-touch, with sizes" if self._per_millimetre > 0 else "multi-touch"

    def _contact(self, values: Mapping[int, int]) -> TouchPoint:
        size = values[SIZE] / self._per_millimetre if values.get(SIZE) and self._per_millimetre > 0 else None
        if values.get(TOOL) != MT_TOOL_PALM:
            self._knows_fingers = True
        elif self._knows_fingers:  # a panel that calls everything a palm must still work
            size = math.inf
        return TouchPoint(_share(values[X], self._node.axes[X]), _share(values[Y], self._node.axes[Y]), size)


class Slots(MultiTouch):
    """The kernel's protocol B: each contact has a slot, and only changes are sent."""

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        self._slots: dict[int, dict[int, int]] = {}
        self._slot = 0

    def feed(self, report: Sequence[KernelEvent], viewport: Viewport) -> None:
        for event in report:
            if event.type == codes.EV_ABS and event.code == codes.ABS_MT_SLOT:
                self._slot = event.value
            elif event.type == codes.EV_ABS and self._slot in self._slots:
                self._slots[self._slot][event.code] = event.value
        self._gather()

    def look(self) -> None:
        node = self._node
        axes = [axis for axis in self.axes if axis in node.axes and axis != codes.ABS_MT_SLOT]
        slots = zip(*map(node.slot_values, axes), strict=True)
        self._slots = {slot: dict(zip(axes, values, strict=True)) for slot, values in enumerate(slots)}
        self._slot = node.value(codes.ABS_MT_SLOT)
        self._gather()

    def _gather(self) -> None:
        self.contacts = {
            (slot, values[ID]): self._contact(values)
            for slot, values in self._slots.items()
            if values.get(ID, -1) >= 0 and not values.get(HOVERING)
        }


class Listed(MultiTouch):
    """The kernel's protocol A: each report lists every contact, often without saying which is which."""

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        self._keys = itertools.count()

    def feed(self, report: Sequence[KernelEvent], viewport: Viewport) -> None:
        listed: list[dict[int, int]] = [{}]
        for event in report:
            if event.type == codes.EV_ABS:
                listed[-1][event.code] = event.value
            elif (event.type, event.code) == (codes.EV_SYN, codes.SYN_MT_REPORT):
                listed.append({})
        if any(
            (event.type, event.code, event.value) == (codes.EV_KEY, codes.BTN_TOUCH, 0) for event in report
        ):
            listed = []
        listed = [one for one in listed if X in one and Y in one and one.get(ID, 0) >= 0]
        if all(ID in values for values in listed):
            self.contacts = {("id", values[ID]): self._contact(values) for values in listed}
        else:
            self.contacts = self._matched([self._contact(values) for values in listed])

    def look(self) -> None:
        """The kernel keeps no contacts for these. Any that are left will be in the next report."""
        if codes.BTN_TOUCH not in self._node.keys_down():
            self.contacts = {}

    def _matched(self, found: Sequence[TouchPoint]) -> dict[Hashable, TouchPoint]:
        """Each takes the key of the nearest contact before it, the closest pairs first."""
        pairs = [
            (math.dist(old[:2], new[:2]), key, place)
            for key, old in self.contacts.items()
            for place, new in enumerate(found)
        ]
        keys: dict[int, Hashable] = {}
        for step, key, place in sorted(pairs, key=lambda pair: pair[0]):
            if step < LONGEST_STEP and place not in keys and key not in keys.values():
                keys[place] = key
        return {keys[place] if place in keys else next(self._keys): new for place, new in enumerate(found)}


class SingleTouch(Pointer):
    """A panel with one contact, which it may call a finger, a pen or a mouse's left button."""

    axes = (codes.ABS_X, codes.ABS_Y)

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        self._tips = kinds.meant_keys(node) & TIPS
        self.is_mouse = codes.BTN_TOUCH not in self._tips
        self.label = "as a mouse" if self.is_mouse else "one touch at a time"
        self._down: set[int] = set()
        self._at = dict.fromkeys(self.axes, 0)

    def feed(self, report: Sequence[KernelEvent], viewport: Viewport) -> None:
        for event in report:
            if event.type == codes.EV_ABS:
                self._at[event.code] = event.value
            elif event.type == codes.EV_KEY:
                (self._down.add if event.value else self._down.discard)(event.code)
        self._gather()

    def look(self) -> None:
        self._down = self._node.keys_down()
        self._at = {axis: self._node.value(axis) for axis in self.axes}
        self._gather()

    def _gather(self) -> None:
        x, y = (_share(self._at[axis], self._node.axes[axis]) for axis in self.axes)
        self.contacts = {0: TouchPoint(x, y)} if self._down & self._tips else {}


class Mouse(Pointer):
    """An ordinary mouse. It starts in the middle of the screen, and moves a pixel a count."""

    is_mouse = True

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        self._x = self._y = 0.5

    def feed(self, report: Sequence[KernelEvent], viewport: Viewport) -> None:
        down = bool(self.contacts)
        for event in report:
            if (event.type, event.code) == (codes.EV_REL, codes.REL_X):
                self._x = _clamp(self._x + event.value / viewport.width)
            elif (event.type, event.code) == (codes.EV_REL, codes.REL_Y):
                self._y = _clamp(self._y + event.value / viewport.height)
            elif (event.type, event.code) == (codes.EV_KEY, codes.BTN_LEFT):
                down = bool(event.value)
        self._gather(down)

    def look(self) -> None:
        self._gather(codes.BTN_LEFT in self._node.keys_down())

    def _gather(self, down: bool) -> None:
        self.contacts = {0: TouchPoint(self._x, self._y)} if down else {}


def pointer_of(node: Node) -> Pointer | None:
    if kinds.is_touchpad(node):
        return None
    if kinds.has_contacts(node):
        return Slots(node) if codes.ABS_MT_SLOT in node.axes else Listed(node)
    if kinds.has_position(node) and kinds.meant_keys(node) & TIPS:
        return SingleTouch(node)
    if kinds.has_motion(node) and codes.BTN_LEFT in node.keys:
        return Mouse(node)
    return None


def _share(value: int, axis: AbsInfo) -> float:
    return _clamp((value - axis.min) / ((axis.max - axis.min) or 1))


def _clamp(share: float) -> float:
    return min(1.0, max(0.0, share))
