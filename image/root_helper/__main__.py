"""Usage: python3 -m moontable_root_helper prepare|serve

`prepare` runs before the table starts. systemd runs `serve` for each connection to the root helper's socket.
"""

import fcntl
import json
import logging
import os
import signal
import sys
from contextlib import suppress

from .card import Card
from .own_lines import apply_own_lines
from .status import publish
from .storage import open_storage

LONGEST_ORDER = 16_384


def prepare(card: Card) -> None:
    # A restart would end a trial, whose system was handed its lines when it was installed.
    if not card.on_trial and apply_own_lines(card):
        card.restart()
        signal.pause()  # so that the table doesn't begin, only to vanish
    publish(card, open_storage(card))


def serve(card: Card) -> None:
    from .orders import RootHelper  # which no start should wait for

    def answer(message: dict[str, str | float]) -> None:
        with suppress(OSError):  # the table has gone
            os.write(sys.stdout.fileno(), f"{json.dumps(message)}\n".encode())

    order = sys.stdin.readline(LONGEST_ORDER)
    fcntl.flock(os.open(card.status.parent, os.O_RDONLY), fcntl.LOCK_EX)  # one order at a time
    RootHelper(card, answer).obey(order)


if __name__ == "__main__":
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    job = {"prepare": prepare, "serve": serve}.get(" ".join(sys.argv[1:]))
    if job is None:
        sys.exit(__doc__)
    job(Card())
