"""`make soak`: a million of the monkey's events, in seeded visits that can each be run again alone."""

import argparse
import logging
import multiprocessing
import tempfile
from collections import Counter
from pathlib import Path

from tqdm import tqdm

from tests.soak.monkey import Monkey

VISIT = 10_000


def visit(seed):
    logging.disable(logging.WARNING)
    with tempfile.TemporaryDirectory() as folder:
        try:
            return Monkey(seed, Path(folder)).run(VISIT)
        except Exception as error:
            error.add_note(f"Run it again with: python -m tests.soak --first-seed {seed} --events {VISIT}")
            raise


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tests.soak", description=__doc__)
    parser.add_argument("--events", type=int, default=1_000_000)
    parser.add_argument("--first-seed", type=int, default=0)
    args = parser.parse_args()
    seeds = range(args.first_seed, args.first_seed + -(-args.events // VISIT))
    seen = Counter()
    with multiprocessing.Pool() as pool, tqdm(total=len(seeds) * VISIT, unit=" events") as bar:
        for counts in pool.imap_unordered(visit, seeds):
            seen += counts
            bar.update(VISIT)
    print("No fault. Steps in each scene, pieces dragged, slaps at the moonbeam, and games finished:")
    for name, count in sorted(seen.items()):
        print(f"  {name:18}{count:9,}")
