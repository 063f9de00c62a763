"""A family's things on the card: making them, and checking that they are still there."""

import json
import random
from typing import NamedTuple

from tests.vm.machine import expect, wait_for
from tests.vm.recovery import play_memory
from tests.vm.stick import PIN

# An emulated child needs longer to answer, and a proof may leave the table alone for minutes.
SETTINGS = f"pin = {PIN}\nday_minutes = 600\nclaim_seconds = 10\nsleep_minutes = off\n"
STATE = "/var/lib/moontable"


class Belongings(NamedTuple):
    """All that an update or a power cut must leave alone."""

    game: int
    moves: list
    stars: int
    settings: dict  # a release may store them in another form


def belongings(table):
    ((stars,),) = table.machine.ask("query", "SELECT finished FROM tally")
    corner = json.loads(table.machine.run(f"cat {STATE}/corner.json"))
    return Belongings(*table.saved_game(), stars, corner["loaded"] | corner["changes"])


def begin_a_game(table):
    play_memory(table, random.Random(5))
    had = belongings(table)
    expect({PIN, "600"} <= set(had.settings.values()), f"the PIN or the limit is not in {had.settings}")
    return had


def play_on(table, had):
    """Nothing is missing, and one more move is saved."""
    found = belongings(table)
    expect(found == had, f"the table had {had}, and has {found}")
    table.resume("memory")
    moves = [*had.moves, table.turn_a_half(random.Random(len(had.moves)))]
    wait_for("the move to be saved", lambda: table.saved_game()[1][: len(moves)] == moves, 60)
    return belongings(table)


def switch_on(table, **options):
    table.machine.pull_plug()
    table.boot(**options)
    table.await_start()
    table.await_scene("home")


def status(table):
    return json.loads(table.machine.run("cat /run/moontable-card/status.json"))
