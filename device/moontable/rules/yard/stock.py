"""The puzzles that `tools/yard_puzzles.py` found."""

import pkgutil
from functools import cache
from typing import NamedTuple

STEPS = {
    1: range(2, 5),
    2: range(5, 10),
    3: range(10, 18),
    4: range(18, 30),
    5: range(30, 100),
}  # fewest moves


class Puzzle(NamedTuple):
    layout: str
    fewest: int


@cache
def stock() -> tuple[Puzzle, ...]:
    lines = (pkgutil.get_data("moontable", "assets/yard/puzzles.txt") or b"").decode().splitlines()
    return tuple(Puzzle(layout, int(fewest)) for layout, fewest in map(str.split, lines))
