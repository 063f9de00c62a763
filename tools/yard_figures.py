"""Print the table of docs/developers/yard.md: python -m tools.yard_figures"""

import math
from collections.abc import Callable, Iterable
from random import Random
from statistics import median_low

from moontable.rules.thought import Thought
from moontable.rules.yard.board import GATE, SIDE, Parking, read_layout
from moontable.rules.yard.search import distances
from moontable.rules.yard.stock import STEPS, stock

TRIES, GIVES_UP = 5, 300  # at each puzzle, and after so many moves

Player = Callable[[Parking, Random], tuple[int, int]]


def aimless(parking: Parking, rng: Random) -> tuple[int, int]:
    """Any slide, except that it sees when the lorry's way is clear."""
    return (0, GATE) if GATE in parking.reach(0) else rng.choice(parking.slides())


def unblocker(parking: Parking, rng: Random) -> tuple[int, int]:
    """Moves what is in the lorry's way, or in the way of that, and so on. In a ring, it is aimless."""
    index, place, followed = 0, GATE, set()
    while index not in followed:
        followed.add(index)
        if place in (reach := parking.reach(index)):
            return index, place
        machine, own = parking.machines[index], parking.places[index]
        way = {s for at in range(min(own, place), max(own, place) + 1) for s in machine.squares(at)}
        ahead = machine.squares(reach[-1] + 1)[-1] if place > own else machine.squares(reach[0] - 1)[0]
        index = next(i for i, at in enumerate(parking.places) if ahead in parking.machines[i].squares(at))
        blocker = parking.machines[index]
        clear = [at for at in range(SIDE + 1 - blocker.length) if way.isdisjoint(blocker.squares(at))]
        if not clear:
            break
        place = rng.choice(clear)
    return aimless(parking, rng)


def moves_needed(player: Player, parking: Parking, rng: Random) -> float:
    for moves in range(GIVES_UP + 1):
        if parking.solved:
            return moves
        parking = parking.moved(*player(parking, rng))
    return math.inf


def _span(values: Iterable[int]) -> str:
    ordered = sorted(values)
    return f"{ordered[0]:,}–{ordered[-1]:,} ({median_low(ordered):,})"


def _played(player: Player, parkings: list[Parking]) -> str:
    rng = Random(0)
    needed = [moves_needed(player, parking, rng) for parking in parkings for _ in range(TRIES)]
    middle = median_low(needed)
    solved = sum(map(math.isfinite, needed)) / len(needed)
    return f"{middle if math.isfinite(middle) else f'over {GIVES_UP}'}; {solved:.0%}"


def main() -> None:
    print("| Step | Puzzles | Fewest moves | Machines | Positions | Unblocker | Aimless |")
    print("|--:" * 7 + "|")
    for step, moves in STEPS.items():
        puzzles = [puzzle for puzzle in stock() if puzzle.fewest in moves]
        parkings = [read_layout(puzzle.layout) for puzzle in puzzles]
        cells = (
            step,
            len(puzzles),
            _span(puzzle.fewest for puzzle in puzzles),
            _span(len(parking.machines) for parking in parkings),
            _span(len(Thought(distances(parking)).answer) for parking in parkings),
            _played(unblocker, parkings),
            _played(aimless, parkings),
        )
        print("|", " | ".join(map(str, cells)), "|", flush=True)


if __name__ == "__main__":
    main()
