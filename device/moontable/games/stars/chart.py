"""Where the stars, the lines and the boxes are on the table."""

import math

from moontable.rules.stars.grid import GRIDS, Grid, Star
from moontable.stage.geometry import CENTRE, Point

# A box's width and height, by step. A square grid fits between the seats, and so may be taller.
# At the last step the boxes are wide, or a fingertip would cover two lines.
PITCHES = ((324, 324), (280, 280), (216, 216), (186, 186), (176, 140))
STAR_REACH = 0.3  # of a box's height: a stroke that begins nearer to a star begins at it


class Chart:
    """One step's grid, in the middle of the table. It is the same from every side."""

    def __init__(self, grid: Grid, pitch: tuple[int, int]) -> None:
        self._grid, self.pitch = grid, pitch
        self.size = (pitch[0] * grid.across, pitch[1] * grid.down)
        self.stars = {star: self._at(*star) for star in grid.stars}
        self.middles = [self.stars[start].towards(self.stars[end], 0.5) for start, end in grid.ends]
        self.boxes = [self._at(x + 0.5, y + 0.5) for x, y in grid.boxes]
        self.runs_down = [start[0] == end[0] for start, end in grid.ends]

    def _at(self, x: float, y: float) -> Point:
        return CENTRE.moved(x * self.pitch[0] - self.size[0] / 2, y * self.pitch[1] - self.size[1] / 2)

    def length(self, line: int) -> int:
        return self.pitch[self.runs_down[line]]

    def between(self, one: Star, other: Star) -> int | None:
        ends = (min(one, other), max(one, other))
        return self._grid.ends.index(ends) if ends in self._grid.ends else None

    def star_near(self, point: Point, reach: float) -> Star | None:
        return next((star for star, at in self.stars.items() if math.dist(at, point) <= reach), None)

    def stroked(self, start: Point, end: Point, touched: int | None) -> int | None:
        """The line that leads from a star the way that a finger went, or else the one that it `touched`."""
        if (star := self.star_near(start, STAR_REACH * self.pitch[1])) is None:
            return touched
        (x, y), right, down = star, end.x - start.x, end.y - start.y
        if abs(right) > abs(down):
            return self.between(star, (x + (1 if right > 0 else -1), y))
        return self.between(star, (x, y + (1 if down > 0 else -1)))

    def columns(self, lines: list[int]) -> list[list[int]]:
        """These lines by the column of boxes that they belong to, each from the top."""
        grid = self._grid
        columns: list[list[int]] = [[] for _ in range(grid.across)]
        for line in sorted(lines, key=lambda line: self.middles[line].y):
            columns[min(grid.ends[line][0][0], grid.across - 1)].append(line)
        return [column for column in columns if column]


CHARTS = tuple(map(Chart, GRIDS, PITCHES))
