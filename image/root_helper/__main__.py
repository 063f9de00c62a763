"""Usage: python3 -m moontable_root_helper prepare|check|emergency|serve|advice

`prepare` runs before the table starts, `check` after it, and `emergency` if systemd can't get that far.
systemd runs `serve` for each connection to the root helper's socket. The build runs `advice`.
"""

import fcntl
import json
import logging
import os
import signal
import sys
from contextlib import suppress

from moontable.service.start_advice import STOPS, advice

from . import autoboot, start_check
from .card import TRYBOOT, Card
from .own_lines import apply_own_lines
from .status import publish
from .storage import open_storage

LONGEST_ORDER = 16_384


def prepare(card: Card) -> None:
    if not card.on_trial:
        with suppress(OSError):  # a card that can't be written still plays
            autoboot.point(card)
    if apply_own_lines(card):
        card.restart(*[TRYBOOT] if card.on_trial and card.board.can_try_updates else [])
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
    match sys.argv[1:]:
        case ["prepare"]:
            prepare(Card())
        case ["check"]:
            start_check.watch(Card())
        case ["emergency"]:
            start_check.report(Card(), "the system could not get as far as the table", [STOPS])
        case ["serve"]:
            serve(Card())
        case ["advice"]:
            sys.stdout.buffer.write(advice([STOPS]))  # with which the initramfs begins its own report
        case _:
            sys.exit(__doc__)
