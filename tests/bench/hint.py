"""How long the yard's hint takes with nothing prepared, and how long a slice of any search takes."""

import time
from random import Random
from statistics import median

from moontable.rules import new_game, replay
from moontable.rules.simulation import playout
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


def slices_of(thought):
    more = True
    while more:
        more, took = timed(thought.advance)
        yield took


def slices_row(what, slices, target):
    figure = f"p99 {percentile(slices, 0.99):.2f} ms, longest {max(slices):.2f} ms"
    return Row(what, f"p99 ≤ {target} ms", figure, percentile(slices, 0.99) <= target)


def measure():
    hints, slices = [], []
    for puzzle in stock():
        # Every position of a puzzle needs the same table, so its start stands for them all.
        yard = cold(puzzle)
        hints.append(timed(lambda yard=yard: yard.next_slide)[1])
        slices += slices_of(cold(puzzle).thought)
    figure = f"{max(hints):.0f} ms; median {median(hints):.0f} ms"
    yield Row(f"The yard's slowest cold hint, of {len(hints)}", "≤ 100 ms", figure, max(hints) <= 100)
    yield slices_row("A slice of preparing it", slices, 0.5)
    starts = [new_game("stars", 2, step=step) for step in range(1, 6)] * 10
    played = (
        game for seed, start in enumerate(starts) for _, game in playout(start, ["awake"], Random(seed))
    )
    slices = [took for position in played for took in slices_of(position.thought)]
    yield slices_row("A slice of a computer's thinking in the stars", slices, 1)
