"""A process that saves the same game over and over until it is killed, and prints each step that is safe."""

import sys
from pathlib import Path

from moontable.app.storage import open_store
from tests.store.games import RALLY

# Beginning the game is a step too.
STEPS_A_GAME = 1 + len(RALLY.steps)
STOPS = [RALLY.saved(steps) for steps in range(len(RALLY.steps))]


def progress(store):
    """The steps made in all. It raises unless the unfinished game stops exactly at the end of a step."""
    return store.finished_count * STEPS_A_GAME + (
        1 + STOPS.index(store.unfinished) if store.unfinished else 0
    )


if __name__ == "__main__":
    store = open_store(Path(sys.argv[1]))
    while not store.faults:
        print(progress(store), flush=True)
        if step := progress(store) % STEPS_A_GAME:
            store.record(RALLY.steps[step - 1])
        else:
            store.begin(RALLY.lineup)
        store.flush()
