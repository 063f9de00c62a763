"""The six seats, clockwise from the right of the near long side. Code counts them from 0, people from 1."""

from typing import NamedTuple

from moontable.stage.geometry import HEIGHT, WIDTH, Point

Colour = tuple[int, int, int]


class Seat(NamedTuple):
    """One child's place at the table."""

    edge: Point  # where the child's button meets the edge of the screen
    angle: float  # turns a picture upright for that child
    colour: Colour  # from the Okabe-Ito set
    symbol: str

    def spot(self, right: float, ahead: float) -> Point:
        """A point on the table, measured from the child's own edge."""
        return self.edge.moved(right, -ahead, self.angle)


SEATS = (
    Seat(Point(WIDTH * 0.7, HEIGHT), 0, (213, 94, 0), "heart"),
    Seat(Point(WIDTH * 0.3, HEIGHT), 0, (86, 180, 233), "drop"),
    Seat(Point(0, HEIGHT / 2), 90, (240, 228, 66), "star"),
    Seat(Point(WIDTH * 0.3, 0), 180, (0, 158, 115), "leaf"),
    Seat(Point(WIDTH * 0.7, 0), 180, (204, 121, 167), "flower"),
    Seat(Point(WIDTH, HEIGHT / 2), 270, (230, 159, 0), "fish"),
)
