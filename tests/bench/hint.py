"""How long the yard's hint takes with nothing prepared, and how long a slice of preparing it takes."""

import time
from statistics import median

from moontable.rules import new_game, replay
from moontable.rules.yard import Park, game, search
from moontable.rules.yard.stock import stock
from tests.bench.common import Row, percentile


def cold(puzzle):
    """A game that finds nothing left over from an earlier one."""
    for cached in (game._thought, search._lane, search._bits):
        cached.cache_clear()
    return replay(new_game("yard", 1), [Park(*puzzle)])


def timed(work):
    """Its answer, and the milliseconds of processor time that it took."""
    began = time.process_time()
    return work(), (time.process_time() - began) * 1000


def measure():
    hints, slices = [], []
    for puzzle in stock():
        # Every position of a puzzle needs the same table, so its start stands for them all.
        yard = cold(puzzle)
        hints.append(timed(lambda yard=yard: yard.next_slide)[1])
        thought, more = cold(puzzle).thought, True
        while more:
            more, took = timed(thought.advance)
            slices.append(took)
    figure = f"{max(hints):.0f} ms; median {median(hints):.0f} ms"
    yield Row(f"The yard's slowest cold hint, of {len(hints)}", "≤ 100 ms", figure, max(hints) <= 100)
    figure = f"p99 {percentile(slices, 0.99):.2f} ms, longest {max(slices):.2f} ms"
    yield Row("A slice of preparing it", "p99 ≤ 0.5 ms", figure, percentile(slices, 0.99) <= 0.5)
