"""The six seats, clockwise from the right of the near long side. Code counts them from 0, people from 1."""

from collections.abc import Iterable
from typing import NamedTuple

from moontable.stage.geometry import HEIGHT, WIDTH, Point

Colour = tuple[int, int, int]


class Seat(NamedTuple):
    """One child's place at the table."""

    edge: Point  # where the child's button meets the edge of the screen
    angle: float  # turns a picture upright for that child
    colour: Colour  # the one in its spoken name, and distinct under colour blindness
    symbol: str

    def spot(self, right: float, ahead: float) -> Point:
        """A point on the table, measured from the child's own edge."""
        return self.edge.moved(right, -ahead, self.angle)


SEATS = (
    Seat(Point(WIDTH * 0.7, HEIGHT), 0, (214, 24, 36), "heart"),
    Seat(Point(WIDTH * 0.3, HEIGHT), 0, (56, 140, 250), "drop"),
    Seat(Point(0, HEIGHT / 2), 90, (255, 236, 80), "star"),
    Seat(Point(WIDTH * 0.3, 0), 180, (16, 170, 100), "leaf"),
    Seat(Point(WIDTH * 0.7, 0), 180, (255, 160, 205), "flower"),
    Seat(Point(WIDTH, HEIGHT / 2), 270, (255, 132, 10), "fish"),
)


def shared_side(seats: Iterable[int]) -> float | None:
    """The angle that faces all these seats, if they are on one side of the table."""
    angles = {SEATS[seat].angle for seat in seats}
    return angles.pop() if len(angles) == 1 else None


def facing(seats: Iterable[int]) -> float:
    """The angle for things in the middle. With children on several sides, it is a long side that has one."""
    angles = {SEATS[seat].angle for seat in seats}
    return min(angles & {0, 180} or (angles if len(angles) == 1 else {0}))
