"""Shortest ways out of the yard, by breadth-first search.

A position is one number: a bit for each square under a machine that lies across, and above those a bit for
each square under an upright one. That says where every machine is, since none can pass another in its lane.
"""

import math
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise, product

from moontable.rules.thought import Slices
from moontable.rules.yard.board import GATE, LORRY, SIDE, Machine, Parking

SLICE = 32  # positions looked at between two pauses

Distances = dict[int, int]  # the fewest moves from each position
Lane = tuple[int, dict[int, tuple[int, ...]]]  # its bits, and for each value of them what each slide flips


@cache
def _bits(machine: Machine, place: int) -> int:
    return sum(1 << square for square in machine.squares(place)) << (0 if machine.across else SIDE**2)


def position_of(parking: Parking) -> int:
    return sum(map(_bits, *parking))


@cache
def _lane(machines: tuple[Machine, ...]) -> Lane:
    """Every slide of the machines that share a lane, given in their order. There are only 84 such lanes."""
    across, _, lane = machines[0]
    crossing = [_bits(Machine(not across, 1, place), lane) for place in range(SIDE)]
    slides = {}
    for places in product(*(range(SIDE + 1 - machine.length) for machine in machines)):
        spans = [(place, place + machine.length) for machine, place in zip(machines, places, strict=True)]
        if any(end > start for (_, end), (start, _) in pairwise(spans)):
            continue
        own = sum(map(_bits, machines, places))
        gaps = [place for place in range(SIDE) if not any(start <= place < end for start, end in spans)]
        for crossed in product((False, True), repeat=len(gaps)):
            free = {gap for gap, taken in zip(gaps, crossed, strict=True) if not taken}
            flips = []
            for machine, (start, end) in zip(machines, spans, strict=True):
                for way, ahead in ((-1, start - 1), (1, end)):
                    by = 0
                    while ahead + by in free:
                        by += way
                        flips.append(_bits(machine, start) ^ _bits(machine, start + by))
            slides[own + sum(crossing[gap] for gap in gaps if gap not in free)] = tuple(flips)
    return _bits(Machine(across, SIDE, lane), 0) + sum(crossing), slides


def parking_at(position: int, start: Parking) -> Parking:
    """The position, which must be one that sliding can reach from the start."""
    places = list(start.places)
    for indices in _queues(start).values():
        place = 0
        for index in indices:
            while _bits(start.machines[index], place) & ~position:
                place += 1
            places[index] = place
            place += start.machines[index].length
    return Parking(start.machines, tuple(places))


def _queues(parking: Parking) -> dict[tuple[bool, int], list[int]]:
    """The machines in each lane, as indices, from its start to its end."""
    lanes: dict[tuple[bool, int], list[int]] = {}
    for index in sorted(range(len(parking.places)), key=parking.places.__getitem__):
        lanes.setdefault((parking.machines[index].across, parking.machines[index].lane), []).append(index)
    return lanes


def _lanes(parking: Parking) -> Iterator[Lane]:
    for indices in _queues(parking).values():
        yield _lane(tuple(parking.machines[index] for index in indices))


def _spread(lanes: list[Lane], starts: Iterable[int], found: Distances) -> Iterator[list[int]]:
    """Fills `found` with the distances from the nearest start, and yields the positions, nearest first."""
    ring = list(starts)
    found.update(dict.fromkeys(ring, 0))
    distance = 0
    while ring:
        inner, ring, distance = ring, [], distance + 1
        for first in range(0, len(inner), SLICE):
            yield (batch := inner[first : first + SLICE])
            for position in batch:
                for bits, slides in lanes:
                    for flip in slides[position & bits]:
                        if (after := position ^ flip) not in found:
                            found[after] = distance
                            ring.append(after)


def _ways_out(batch: list[int]) -> list[int]:
    out = _bits(LORRY, GATE)
    return [position for position in batch if position & out == out]


def _is_shut_in(parking: Parking) -> bool:
    """Whether a machine lies across between the lorry and the gate, where it would be taken for the lorry."""
    return _queues(parking)[LORRY.across, LORRY.lane][-1] != 0


def fewest_moves(parking: Parking) -> int:
    """It stops at the first way out, and raises a ValueError if there is none."""
    found: Distances = {}
    if not _is_shut_in(parking):
        for batch in _spread(list(_lanes(parking)), [position_of(parking)], found):
            if out := _ways_out(batch):
                return found[out[0]]
    raise ValueError("the lorry has no way out of that layout")


def distances(parking: Parking, most: float = math.inf) -> Slices[Distances]:
    """For every position that sliding can reach, nearest to the gate first. It pauses often.

    It is empty if there is no way out, or if there are more positions than `most`.
    """
    if _is_shut_in(parking):
        return {}
    lanes, solved = [], []
    for lane in _lanes(parking):
        lanes.append(lane)
        yield
    found: Distances = {}
    for batch in _spread(lanes, [position_of(parking)], found):
        if len(found) > most:
            return {}
        solved += _ways_out(batch)
        yield
    found = {}
    for _ in _spread(lanes, solved, found):
        yield
    return found


def best_slide(parking: Parking, left: Distances) -> tuple[int, int]:
    """The next of a shortest way. Of several it is the longest, which is the plainest to see."""

    def rank(slide: tuple[int, int]) -> tuple[int, int]:
        index, place = slide
        return left[position_of(parking.moved(index, place))], -abs(place - parking.places[index])

    return min(parking.slides(), key=rank)
