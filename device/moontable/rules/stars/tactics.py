"""How a sharp player chooses. A margin is how many more of the open boxes go to whoever is to move."""

from array import array
from collections.abc import Sequence
from functools import cache, lru_cache

from moontable.rules.stars.grid import Grid, lines_in
from moontable.rules.thought import Slices, Thought

MOST_LINES_SOLVED = 17  # on a grid of no more, every position is worked out
POSITIONS_A_SLICE = 64
FEW_SAFE_LINES = 6  # from so many on, it is worth counting the chains
LONGEST_GIFT = 3  # lines: the last two boxes of a chain have two, and the last four of a loop three


@lru_cache(maxsize=2)
def best_lines(grid: Grid, drawn: int, duel: bool) -> Thought[list[int]]:
    """Those that are equally good. Only in a `duel` does the turn come back after a gift."""
    return Thought(_best_lines(grid, drawn, duel))


def _best_lines(grid: Grid, drawn: int, duel: bool) -> Slices[list[int]]:
    if drawn == grid.full:
        return []
    if duel and len(grid.lines) <= MOST_LINES_SOLVED:
        margins = yield from perfect_margins(grid).awaited()
        worths = {line: _worth(grid, drawn, line, margins) for line in grid.open_lines(drawn)}
    elif duel and len(grid.safe(drawn | grid.run(drawn))) <= FEW_SAFE_LINES:
        worths = yield from _count_chains(grid, drawn, {grid.full: 0})
    else:
        return list(plain_lines(grid, drawn))
    return [line for line, worth in worths.items() if worth == max(worths.values())]


@lru_cache(maxsize=2)
def plain_lines(grid: Grid, drawn: int) -> tuple[int, ...]:
    """With no thought ahead: those that win a box, or else are safe, or else give the fewest away."""
    return tuple(grid.closing(drawn) or grid.safe(drawn) or _cheapest(grid, drawn))


def _worth(grid: Grid, drawn: int, line: int, margins: Sequence[int] | dict[int, int]) -> int:
    won, later = len(grid.closed_by(drawn, line)), margins[drawn | 1 << line]
    return won + later if won else -later


@cache
def perfect_margins(grid: Grid) -> Thought[Sequence[int]]:
    """For every set of drawn lines."""
    return Thought(_solve(grid))


def _solve(grid: Grid) -> Slices[Sequence[int]]:
    margins = array("b", bytes(grid.full + 1))
    for drawn in reversed(range(grid.full)):
        margins[drawn] = max(_worth(grid, drawn, line, margins) for line in grid.open_lines(drawn))
        if drawn % POSITIONS_A_SLICE == 0:
            yield
    return margins


def _count_chains(grid: Grid, drawn: int, margins: dict[int, int]) -> Slices[dict[int, int]]:
    """The worth of each sensible line, if both play on sensibly."""
    lines = _sensible(grid, drawn)
    yield
    for line in lines:
        if (after := drawn | 1 << line) not in margins:
            margins[after] = max((yield from _count_chains(grid, after, margins)).values())
    return {line: _worth(grid, drawn, line, margins) for line in lines}


def _sensible(grid: Grid, drawn: int) -> list[int]:
    """Take a box, or leave the last ones to keep control. Else play safe, or open the shortest chain."""
    if run := lines_in(grid.run(drawn)):
        return run if len(run) <= LONGEST_GIFT else grid.closing(drawn)[:2]
    if safe := grid.safe(drawn):
        return safe
    first = _cheapest(grid, drawn)[0]
    chain = [first, *lines_in(grid.run(drawn | 1 << first))]
    # A chain of two boxes can't be handed back if it is opened in the middle.
    return chain if len(chain) <= LONGEST_GIFT else [first]


def _cheapest(grid: Grid, drawn: int) -> list[int]:
    """The lines that give away the fewest boxes."""
    costs = {}
    for line in grid.open_lines(drawn):
        after = drawn | 1 << line
        after |= grid.run(after)
        costs[line] = sum(sides & after == sides for sides in grid.sides)
    return [line for line, cost in costs.items() if cost == min(costs.values())]
