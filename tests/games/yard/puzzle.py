"""One small puzzle, and fingers to work it with."""

from unittest.mock import patch

from moontable.games.yard.positions import middle
from moontable.rules.chance import Picking
from moontable.rules.yard import Park

# The lorry and the post are boxed in. The bar must make way for the post, and the post for the lorry.
LAYOUT = "".join(
    (
        "..B..E",
        "..B..E",
        "AAB...",
        "..CC..",
        "......",
        "DD..FF",
    )
)
LORRY, POST, BAR, LEFT, CORNER, RIGHT = range(6)
START, SOLUTION = (0, 0, 2, 0, 0, 4), ((BAR, 4), (POST, 3), (LORRY, 4))


def begin(table, *seats):
    with patch("moontable.rules.yard.game._picking", lambda step: Picking((Park(LAYOUT, len(SOLUTION)),))):
        return table.start_at("yard", *seats or (0,))


def spot(table, machine, place):
    return middle(table.scene.session.game.machines[machine], place, table.scene.facing)


def drawn_at(table, machine):
    return table.layout.poses["machine", machine].sprite.at


def drag(table, machine, place, finger=0, let_go=True):
    table.drag(drawn_at(table, machine), spot(table, machine, place), finger, let_go)


def move_on(table, machine, place, finger=0, phase="move"):
    """With a finger that is down already."""
    table.screen.finger(phase, spot(table, machine, place), finger)
    table.wait(0.4)


def tap(table, key):
    table.use(key)
    table.wait(0.7)


def solve(table):
    for machine, place in SOLUTION:
        drag(table, machine, place)
    table.wait(5)
