"""What a tap and a drag do to a machine."""

import math
from dataclasses import dataclass

from moontable.games.yard.cues import Cues
from moontable.games.yard.kinds import kinds_of
from moontable.games.yard.positions import heading, leading_square, place_at
from moontable.games.yard.session import YardSession
from moontable.games.yard.traffic import Traffic, nearest
from moontable.rules.yard import GATE
from moontable.stage.geometry import Point
from moontable.stage.tween import AT_ONCE, GLIDE, Motion
from moontable.ui.effects import Effects

PRESS = 0.12  # of a square: how far a finger goes on past a stop before that is a bump
SETTLE = Motion(0.16)
TAP_SECONDS, SQUARE_SECONDS = 0.25, 0.08  # for a tapped machine's drive


@dataclass
class Grip:
    """What has happened since a machine was picked up."""

    start: int
    pressing: int = 0  # -1 against what is behind it, and 1 against what is ahead
    travelled: bool = False  # as far as another square


class Driving:
    """Moves the machines, with their noises and bumps."""

    def __init__(self, session: YardSession, effects: Effects, facing: float) -> None:
        self.traffic, self.cues = Traffic(session), Cues(effects, kinds_of(session.game.machines))
        self._session, self._machines, self._facing = session, session.game.machines, facing
        self._grips: dict[int, Grip] = {}
        self._motions: dict[int, Motion] = {}

    def motion(self, machine: int) -> Motion:
        """How it gets to where it now belongs."""
        return AT_ONCE if machine in self.traffic.held else self._motions.get(machine, GLIDE)

    def heading(self, machine: int, way: float = 1) -> float:
        return heading(self._machines[machine], self._facing) + 180 * (way < 0)

    def tap_place(self, machine: int) -> int:
        """Where a tap sends it: as a hint shows, out of the gate, or else to the further end of its lane."""
        reach, here, hint = self.traffic.reach(machine), self.traffic.place(machine), self._session.shown
        if hint and hint.machine == machine:
            return hint.place
        if not reach:
            return nearest(here)
        leaves = machine == 0 and GATE in reach
        return reach[-1] if leaves or reach[-1] - here >= here - reach[0] else reach[0]

    def send(self, machine: int, place: int, now: float) -> None:
        """With no hand on it. One that can go nowhere revs."""
        traffic, here = self.traffic, self.traffic.place(machine)
        behind, ahead = traffic.stops(machine)
        traffic.steer(machine, place, now)
        self.park(machine, now)
        if not (way := traffic.place(machine) - here):
            self.cues.rev(machine, behind.machine, ahead.machine, self.heading(machine), now)
            return
        motion = self._motions[machine] = Motion(TAP_SECONDS + SQUARE_SECONDS * abs(way))
        self._start(machine, nearest(here), way, now)
        stop = ahead if way > 0 else behind
        if stop.place == here + way and not self._session.game.over:
            self.cues.bump(machine, stop.machine, self.heading(machine, way), now, 0.6 * motion.seconds)

    def carry(self, machine: int, at: Point, now: float) -> None:
        traffic, wanted = self.traffic, place_at(self._machines[machine], at, self._facing)
        before = traffic.place(machine)
        grip = self._grips.setdefault(machine, Grip(nearest(before)))
        traffic.steer(machine, wanted, now)
        place = traffic.place(machine)
        grip.travelled |= nearest(place) != grip.start
        if place != before:
            self._start(machine, nearest(before), place - before, now)
        beyond = wanted - place
        if beyond * grip.pressing < PRESS / 4:
            grip.pressing = 0
        if machine == 0 and place == GATE:
            self.park(machine, now)
        elif not grip.pressing and abs(beyond) > PRESS:
            grip.pressing = 1 if beyond > 0 else -1
            stop = traffic.stops(machine)[beyond > 0]
            self.cues.bump(machine, stop.machine, self.heading(machine, beyond), now)

    def drop(self, machine: int, now: float) -> bool:
        """A push too short to reach the next square goes there all the same. False if it went across."""
        grip = self._grips.get(machine)
        pushed = self.traffic.place(machine) - grip.start if grip else 0
        if grip and not grip.travelled and abs(pushed) > PRESS:
            self.traffic.steer(machine, grip.start + math.copysign(1, pushed), now)
        self.park(machine, now)
        return grip is not None and (grip.travelled or bool(grip.pressing) or abs(pushed) > PRESS)

    def park(self, machine: int, now: float) -> None:
        self._grips.pop(machine, None)
        self._motions[machine] = SETTLE
        self.traffic.park(machine, now)

    def put_back(self, motion: Motion) -> None:
        """Every machine goes to where the rules have it, whoever was holding it."""
        self.traffic.held.clear()
        self._grips.clear()
        self._motions = dict.fromkeys(range(len(self._machines)), motion)

    def _start(self, machine: int, place: int, way: float, now: float) -> None:
        tail = leading_square(self._machines[machine], place + way, place, self._facing)
        self.cues.start(machine, tail, self.heading(machine, way), now)
