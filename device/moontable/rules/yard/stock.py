"""The puzzles that `tools/yard_puzzles.py` found."""

import pkgutil
from functools import cache
from typing import NamedTuple

# The fewest moves at each step of the dial.
STEPS = {1: range(2, 5), 2: range(5, 10), 3: range(10, 18), 4: range(18, 30), 5: range(30, 100)}


class Puzzle(NamedTuple):
    layout: str
    fewest: int


def read_puzzles(text: str) -> tuple[Puzzle, ...]:
    return tuple(Puzzle(layout, int(fewest)) for layout, fewest in map(str.split, text.splitlines()))


@cache
def stock() -> tuple[Puzzle, ...]:
    return read_puzzles((pkgutil.get_data("moontable", "assets/yard/puzzles.txt") or b"").decode())
