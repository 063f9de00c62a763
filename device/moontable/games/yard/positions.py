"""Where things are. Each point is given with the gate on the right, and turns with the board."""

from moontable.rules.yard import LORRY_ROW, SIDE, Machine
from moontable.stage.geometry import Box, Point, board_angle, on_board
from moontable.stage.seats import SEATS

SQUARE = 150
CORNER = Point(480, 90)  # of the first square
GATEWAY = CORNER.moved(SIDE * SQUARE, (LORRY_ROW + 0.5) * SQUARE)
HELMET = Point(352, 322)
BUTTONS = {"hint": Point(352, 502), "undo": Point(352, 650), "restart": Point(352, 792)}
GEAR = Point(146, 934)
# Each seat's pad and builder make way for the yard and the road.
PADS = (
    Point(1490, 934),
    Point(386, 934),
    Point(146, 540),
    Point(386, 146),
    Point(1490, 146),
    Point(1774, 626),
)
FIGURES = (
    Point(1612, 932),
    Point(262, 932),
    Point(150, 412),
    Point(262, 148),
    Point(1612, 148),
    Point(1770, 754),
)


def at_seat(spots: tuple[Point, ...], seat: int, facing: float) -> Point:
    """When the board is turned, each seat has the spot of the one opposite."""
    return on_board(spots[(seat + len(SEATS) // 2 * bool(board_angle(facing))) % len(SEATS)], facing)


def heading(machine: Machine, facing: float) -> float:
    """The way in which its place grows."""
    return board_angle(facing) + (0 if machine.across else 90)


def middle(machine: Machine, place: float, facing: float) -> Point:
    along, aside = (place + machine.length / 2) * SQUARE, (machine.lane + 0.5) * SQUARE
    return on_board(CORNER.moved(along, aside) if machine.across else CORNER.moved(aside, along), facing)


def outline(machine: Machine, place: float, facing: float) -> Box:
    long, at = machine.length * SQUARE, middle(machine, place, facing)
    return Box.around(at, long, SQUARE) if machine.across else Box.around(at, SQUARE, long)


def place_at(machine: Machine, at: Point, facing: float) -> float:
    """The place in its lane at which its middle is nearest to a point."""
    x, y = on_board(at, facing)
    return (x - CORNER.x if machine.across else y - CORNER.y) / SQUARE - machine.length / 2


def leading_square(machine: Machine, start: float, place: int, facing: float) -> Point:
    """The last square that it comes to, on its way to a place."""
    return middle(machine._replace(length=1), place + (machine.length - 1) * (place > start), facing)
