"""Machines that are between squares, in any number of hands."""

import math
from typing import NamedTuple

from moontable.games.yard.session import YardSession
from moontable.rules.yard import SIDE

GRAIN = 256  # places to a square. A power of two, so that their sums are exact


class Stop(NamedTuple):
    """As far as a machine can go one way, and what it meets there. None is the fence."""

    place: float
    machine: int | None = None


def nearest(place: float) -> int:
    """Halves all go the same way, or two machines that touch could settle on one square."""
    return math.floor(place + 0.5)


class Traffic:
    """A held machine's move is played when it is parked, or sooner if another drives into its tracks.

    So the squares between where the rules have each machine and where it is belong to it alone, and the
    moves are legal in whichever order the hands let go.
    """

    def __init__(self, session: YardSession) -> None:
        self._session = session
        self.held: dict[int, float] = {}  # their places

    def place(self, machine: int) -> float:
        return self.held.get(machine, self._session.game.places[machine])

    def stops(self, machine: int) -> tuple[Stop, Stop]:
        """Behind it, and ahead."""
        machines, here = self._session.game.machines, self.place(machine)
        across, length, lane = machines[machine]
        behind, ahead = Stop(0), Stop(SIDE - length)
        for index, other in enumerate(machines):
            start = self.place(index)
            end = start + other.length
            if other.across != across and start < lane + 1 and end > lane:
                start, end = other.lane, other.lane + 1
            elif index == machine or (other.across, other.lane) != (across, lane):
                continue
            if start > here and start - length < ahead.place:
                ahead = Stop(start - length, index)
            elif start < here and end > behind.place:
                behind = Stop(end, index)
        return behind, ahead

    def reach(self, machine: int) -> range:
        """The places where it could park now."""
        behind, ahead = self.stops(machine)
        return range(math.ceil(behind.place), math.floor(ahead.place) + 1)

    def steer(self, machine: int, wanted: float, now: float) -> None:
        """As near to that place as it can get."""
        behind, ahead = self.stops(machine)
        place = min(max(round(wanted * GRAIN) / GRAIN, behind.place), ahead.place)
        tracks = self._tracks(machine, place)
        for other, there in self.held.items():
            if other != machine and not tracks.isdisjoint(self._tracks(other, nearest(there))):
                self._session.drive(other, nearest(there), now)
        self.held[machine] = place

    def park(self, machine: int, now: float) -> None:
        """On the nearest square. That may shove the next in its lane, if a hand has it close by."""
        if machine not in self.held:
            return
        place, stops = nearest(self.held[machine]), self.stops(machine)
        for stop, way in zip(stops, (-1, 1), strict=True):
            if stop.machine is not None and (place - stop.place) * way > 0:
                self.held[stop.machine] += place - stop.place
        del self.held[machine]
        self._session.drive(machine, place, now)

    def _tracks(self, machine: int, place: float) -> set[int]:
        """The squares from where the rules have it to this place."""
        game = self._session.game
        first, last = sorted((game.places[machine], place))
        squares = game.machines[machine].squares
        return {square for step in range(math.floor(first), math.ceil(last) + 1) for square in squares(step)}
