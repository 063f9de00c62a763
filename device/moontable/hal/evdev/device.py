"""Turns one device's events into fingers and signals."""

import itertools
from collections.abc import Hashable, Iterable, Iterator
from typing import NamedTuple

from evdev import ecodes as codes

from moontable.hal.evdev import kinds, names
from moontable.hal.evdev.node import KernelEvent, Node
from moontable.hal.evdev.pointers import Mouse, TouchPoint, pointer_of
from moontable.hal.evdev.switches import Switch, SwitchReader
from moontable.inputs.events import KERNEL_RESOLUTION_SECONDS, MOUSE, Control, Finger, SideButton, Signal
from moontable.stage.viewport import Viewport

MOST_LOOKS = 3


class Stamp(NamedTuple):
    """When something happened, and by how much that may be out."""

    time: float
    resolution: float = KERNEL_RESOLUTION_SECONDS


class Device:
    """A panel, an encoder, a keyboard, a mouse, or several of those in one.

    A change whose event was missed is stamped `now`, with `blur`, the time since the last poll, as its
    resolution.
    """

    def __init__(self, node: Node, others: Iterable["Device"], finger_ids: Iterator[int], now: float) -> None:
        self.node = node
        self._switches = SwitchReader(node, now)
        self._pointer = pointer_of(node)
        self._aside = kinds.side_buttons(node)
        self._finger_ids = finger_ids
        self._fingers: dict[Hashable, tuple[int, TouchPoint]] = {}
        self._report: list[KernelEvent] = []
        self._stale = True  # events have been missed, as all those before it was opened were
        self.kind = self._kind()
        # The halves of a two-player encoder share a socket, and always appear in the same order.
        taken, port = {other.port for other in others if other.kind == self.kind}, names.port_name(node)
        ports = itertools.chain([port], (f"{port}+{half}" for half in itertools.count(2)))
        self.port: str = next(port for port in ports if port not in taken)
        node.hear_only(
            (codes.EV_SYN, codes.EV_KEY, codes.EV_ABS, codes.EV_REL),
            [*self._switches.axes, *(self._pointer.axes if self._pointer else ())],
        )

    def __str__(self) -> str:
        text = f"{self.kind}: {self.node.name}"
        if self.kind == "USB encoder":
            text += f", with {len(self._switches.buttons)} buttons"
        elif self.kind == "Touch panel" and self._pointer:
            text += f", {self._pointer.label}"
        return f"{text}, at {self.port}"

    def read(self, viewport: Viewport, now: float, blur: float) -> Iterator[Finger | Signal]:
        """Raises OSError once it is unplugged."""
        arrival = Stamp(now, max(blur, KERNEL_RESOLUTION_SECONDS))
        for event in () if self._stale else self.node.read():
            if (event.type, event.code) == (codes.EV_SYN, codes.SYN_DROPPED):
                self._stale = True
                break
            if (event.type, event.code) != (codes.EV_SYN, codes.SYN_REPORT):
                self._report.append(event)
                continue
            report, self._report = self._report, []
            stamp = Stamp(event.time)
            yield from self._signals(self._switches.feed(report, stamp.time), stamp)
            if self._pointer:
                self._pointer.feed(report, viewport)
                yield from self._follow(self._pointer.contacts, viewport, stamp)
        if self._stale:
            self._catch_up()
            yield from self._signals(self._switches.changes(), arrival)
            yield from self._follow(self._pointer.contacts if self._pointer else {}, viewport, arrival)

    def let_go(self, viewport: Viewport, now: float, blur: float) -> Iterator[Finger | Signal]:
        arrival = Stamp(now, max(blur, KERNEL_RESOLUTION_SECONDS))
        self._switches.let_go()
        yield from self._signals(self._switches.changes(), arrival)
        yield from self._follow({}, viewport, arrival)

    def _kind(self) -> str | None:
        """None if the table has no use for it."""
        if kinds.is_sensor(self.node):
            return None
        if self._pointer and not isinstance(self._pointer, Mouse):
            return "Touch panel"
        keys = self._switches.keys.keys() & kinds.meant_keys(self.node)
        if kinds.is_joystick(self.node) or (self._switches.buttons.keys() - self._aside and not keys):
            return "USB encoder"
        if keys:
            return "Keyboard"
        if self._pointer:
            return "Mouse"
        return "Other buttons" if self._switches.buttons else None

    def _catch_up(self) -> None:
        """Take the kernel's word for how things stand. An event that comes meanwhile may predate that."""
        for _ in range(MOST_LOOKS):
            self.node.read()
            self._switches.look()
            if self._pointer:
                self._pointer.look()
            if not self.node.has_events():
                break
        self._report, self._stale = [], False

    def _signals(self, changes: Iterable[tuple[Switch, bool]], stamp: Stamp) -> Iterator[Signal]:
        for (kind, name), closed in changes:
            is_aside = kind == "button" and name in map(self._switches.buttons.get, self._aside)
            yield Signal((SideButton if is_aside else Control)(kind, name, self.port), closed, *stamp)

    def _follow(
        self, contacts: dict[Hashable, TouchPoint], viewport: Viewport, stamp: Stamp
    ) -> Iterator[Finger]:
        def finger(key: Hashable, phase: str) -> Finger:
            number, contact = self._fingers[key]
            x, y = viewport.from_share((contact.x, contact.y))
            return Finger(number, phase, x, y, stamp.time, stamp.resolution, contact.millimetres)

        for key in [key for key in self._fingers if key not in contacts]:
            yield finger(key, "up")
            del self._fingers[key]
        for key, contact in contacts.items():
            if key not in self._fingers:
                is_mouse = self._pointer and self._pointer.is_mouse
                self._fingers[key] = MOUSE if is_mouse else next(self._finger_ids), contact
                yield finger(key, "down")
            elif contact != self._fingers[key][1]:
                self._fingers[key] = self._fingers[key][0], contact
                yield finger(key, "move")
