"""Find the yard's puzzles, and write assets/yard/puzzles.txt: python -m tools.yard_puzzles"""

import argparse
import math
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

from moontable.rules.thought import Thought
from moontable.rules.yard.board import GATE, LORRY, SIDE, Machine, Parking, read_layout
from moontable.rules.yard.search import Distances, best_slide, distances, fewest_moves, parking_at
from moontable.rules.yard.stock import STEPS, Puzzle, read_puzzles

STOCK = Path(__file__).parent.parent / "assets" / "yard" / "puzzles.txt"
SEED, DRAWS, CLIMBS = 1, 40_000, 250
DRAWN_STEPS = (1, 2, 3)  # a harder puzzle hardly ever comes by luck


class Wanted(NamedTuple):
    """What a step asks of its puzzles."""

    each: int  # puzzles for each number of moves
    machines: int  # at most, with the lorry
    positions: int  # at most, which bounds both the blind alleys and the time for a hint
    returns: float  # at most, to a machine that has been moved already
    apart: int  # the fewest machines to take out or put in, to make it from another that is no harder


WANTED = {
    1: Wanted(each=46, machines=4, positions=200, returns=0, apart=1),
    2: Wanted(each=28, machines=7, positions=1000, returns=2, apart=2),
    3: Wanted(each=20, machines=11, positions=5000, returns=math.inf, apart=3),
    4: Wanted(each=12, machines=16, positions=5000, returns=math.inf, apart=3),
    5: Wanted(each=9, machines=16, positions=5000, returns=math.inf, apart=3),
}

CLIMB_POSITIONS = 3000  # fewer than a puzzle may have, since taking out its idle machines adds some
CLIMB_PATIENCE = 700  # changes in a row that set no record
CLIMB_GIVES = 2  # puzzles to each step, at most, since its records are akin
WARMTH = 1.7  # a change that loses this many moves is kept one time in e
CHANGES = ((0, 1), (1, 0), (1, 1), (1, 1), (1, 2), (2, 1), (2, 2))  # machines taken out, and put in

# Short machines come twice as often. None lies across in the lorry's row, where it would look like the lorry.
SPOTS = [
    (machine, place, frozenset(machine.squares(place)))
    for machine in (Machine(a, n, lane) for a in (True, False) for n in (2, 2, 3) for lane in range(SIDE))
    if (machine.across, machine.lane) != (LORRY.across, LORRY.lane)
    for place in range(SIDE + 1 - machine.length)
]
LORRY_ALONE = Parking((LORRY,), (GATE,))


def step_of(fewest: int) -> int:
    return next(step for step, moves in STEPS.items() if fewest in moves)


def cluster(parking: Parking, most: float) -> Distances:
    return Thought(distances(parking, most)).answer


def with_more(parking: Parking, count: int, rng: Random) -> Parking:
    for _ in range(count):
        taken = {square for machine, place in zip(*parking, strict=True) for square in machine.squares(place)}
        if free := [spot for spot in SPOTS if taken.isdisjoint(spot[2])]:
            machine, place, _ = rng.choice(free)
            parking = Parking((*parking.machines, machine), (*parking.places, place))
    return parking


def without(parking: Parking, index: int) -> Parking:
    machines, places = parking
    return Parking(machines[:index] + machines[index + 1 :], places[:index] + places[index + 1 :])


def trimmed(parking: Parking, fewest: int) -> Parking:
    """With no idle machine: taking out any that is left makes the way shorter."""
    for index in range(len(parking.machines) - 1, 0, -1):
        if fewest_moves(fewer := without(parking, index)) == fewest:
            parking = fewer
    return parking


def lettered(parking: Parking) -> str:
    """Its layout, with the letters after the lorry's in reading order."""
    lorry, *others = zip(*parking, strict=True)
    others.sort(key=lambda each: each[0].squares(each[1])[0])
    return Parking(*zip(lorry, *others, strict=True)).layout


def returns(parking: Parking, left: Distances) -> int:
    """How often the hints go back to a machine that they have moved already."""
    moved = []
    while not parking.solved:
        index, place = best_slide(parking, left)
        moved.append(index)
        parking = parking.moved(index, place)
    return len(moved) - len(set(moved))


class Collection:
    """The puzzles so far. Sliding changes no machine's lane, so one with other machines is really new."""

    def __init__(self) -> None:
        self.puzzles: list[Puzzle] = []
        self._machines: list[Counter[Machine]] = []
        self._counts: Counter[int] = Counter()

    def wants(self, fewest: int) -> bool:
        return self._counts[fewest] < WANTED[step_of(fewest)].each

    def offer(self, parking: Parking, fewest: int) -> bool:
        """Whether it was taken, without its idle machines."""
        if not self.wants(fewest):
            return False
        parking, wanted = trimmed(parking, fewest), WANTED[step_of(fewest)]
        machines = Counter(parking.machines)
        if machines.total() > min(wanted.machines, fewest) or not self._is_new(machines, fewest):
            return False
        left = cluster(parking, wanted.positions)
        if not left or returns(parking, left) > wanted.returns:
            return False
        self.add(Puzzle(lettered(parking), fewest))
        return True

    def add(self, puzzle: Puzzle) -> None:
        self.puzzles.append(puzzle)
        self._machines.append(Counter(read_layout(puzzle.layout).machines))
        self._counts[puzzle.fewest] += 1

    def _is_new(self, machines: Counter[Machine], fewest: int) -> bool:
        return all(
            (machines - others).total() + (others - machines).total()
            >= WANTED[step_of(max(fewest, puzzle.fewest))].apart
            for puzzle, others in zip(self.puzzles, self._machines, strict=True)
        )


def draw(collection: Collection, step: int, rng: Random) -> None:
    """Scatters as many machines as the step allows, and offers a position of the most moves that it wants."""
    parking = with_more(LORRY_ALONE, WANTED[step].machines - 1, rng)
    left = cluster(parking, WANTED[step].positions)
    if fewest := max(filter(collection.wants, set(left.values()).intersection(STEPS[step])), default=0):
        position = rng.choice([position for position in left if left[position] == fewest])
        collection.offer(parking_at(position, parking), fewest)


def climb(rng: Random) -> Iterator[tuple[Parking, int]]:
    """Changes a full yard, a machine or two at a time. Yields each hardest position that sets a record."""
    left: Distances = {}
    while not left:
        parking = with_more(LORRY_ALONE, rng.randint(10, 13), rng)
        left = cluster(parking, CLIMB_POSITIONS)
    positions, fewest = list(left), max(left.values())
    record, tries, seen = 0, 0, set()
    while (tries := tries + 1) <= CLIMB_PATIENCE:
        changed, (out, added) = parking_at(rng.choice(positions), parking), rng.choice(CHANGES)
        for _ in range(min(out, len(changed.machines) - 1)):
            changed = without(changed, rng.randrange(1, len(changed.machines)))
        changed = with_more(changed, added, rng)
        machines = tuple(sorted(changed.machines))
        if machines in seen or not (left := cluster(changed, CLIMB_POSITIONS)):
            continue
        seen.add(machines)
        moves = max(left.values())
        if rng.random() < math.exp((moves - fewest) / WARMTH):
            parking, positions, fewest = changed, list(left), moves
            if fewest > record:
                record, tries = fewest, 0
                yield parking_at(positions[-1], parking), fewest


def add_drawn(collection: Collection, seed: int, draws: int) -> None:
    rng = Random(seed)
    for step in DRAWN_STEPS:
        for _ in range(draws):
            if any(map(collection.wants, STEPS[step])):
                draw(collection, step, rng)
        print(f"step {step}: {len(collection.puzzles)} puzzles", flush=True)


def add_climbed(collection: Collection, seed: int, climbs: range) -> None:
    """Each has a seed of its own, so a search that goes on later finds what one long search would."""
    for number in climbs:
        given: Counter[int] = Counter()
        for parking, fewest in reversed(list(climb(Random(f"{seed} {number}")))):
            if fewest >= STEPS[3][0] and given[step_of(fewest)] < CLIMB_GIVES:
                given[step_of(fewest)] += collection.offer(parking, fewest)
        print(f"climb {number + 1} of {climbs.stop}: {len(collection.puzzles)} puzzles", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=SEED, help="(default: %(default)s)")
    parser.add_argument("--draws", type=int, default=DRAWS, help="for each easy step (default: %(default)s)")
    parser.add_argument(
        "--climbs", type=int, default=CLIMBS, help="for the hard steps (default: %(default)s)"
    )
    parser.add_argument("--out", type=Path, default=STOCK, help="the file to write (default: the stock)")
    parser.add_argument(
        "--after", type=int, default=0, help="go on from that file, which took so many climbs"
    )
    args, collection = parser.parse_args(), Collection()
    if args.after:
        for puzzle in read_puzzles(args.out.read_text()):
            collection.add(puzzle)
    else:
        add_drawn(collection, args.seed, args.draws)
    add_climbed(collection, args.seed, range(args.after, args.climbs))
    puzzles = sorted(collection.puzzles, key=lambda puzzle: (puzzle.fewest, puzzle.layout))
    args.out.write_text("".join(f"{layout} {fewest}\n" for layout, fewest in puzzles))
    steps = Counter(step_of(puzzle.fewest) for puzzle in puzzles)
    print(f"{args.out}:", ", ".join(f"{steps[step]} for step {step}" for step in STEPS))


if __name__ == "__main__":
    main()
