"""The stars' grid. A set of lines is a number, with a bit for each line."""

Star = tuple[int, int]  # its column and row


class Grid:
    """Lines count from the top left: those across, and then those down. Saved games hold them so."""

    def __init__(self, across: int, down: int) -> None:
        self.across, self.down = across, down
        self.stars = [(x, y) for y in range(down + 1) for x in range(across + 1)]
        self.ends: list[tuple[Star, Star]] = [
            *(((x, y), (x + 1, y)) for x, y in self.stars if x < across),
            *(((x, y), (x, y + 1)) for x, y in self.stars if y < down),
        ]
        self.lines = range(len(self.ends))
        self.full = (1 << len(self.ends)) - 1
        self.boxes = [(x, y) for x, y in self.stars if x < across and y < down]  # each by its top left star
        self.sides = [self._sides_of(*box) for box in self.boxes]
        self.boxes_at = [[box for box, sides in enumerate(self.sides) if sides >> n & 1] for n in self.lines]

    def _sides_of(self, x: int, y: int) -> int:
        corners = {(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)}
        return sum(1 << line for line, ends in enumerate(self.ends) if corners.issuperset(ends))

    def open_lines(self, drawn: int) -> list[int]:
        return lines_in(self.full & ~drawn)

    def closed_by(self, drawn: int, line: int) -> list[int]:
        """The boxes that this line would win."""
        return [box for box in self.boxes_at[line] if self.sides[box] & ~drawn == 1 << line]

    def closing(self, drawn: int) -> list[int]:
        """The lines that would win a box."""
        return lines_in(self._missing(drawn, 1))

    def safe(self, drawn: int) -> list[int]:
        """The lines that would be no box's third side, or fourth."""
        return self.open_lines(drawn | self._missing(drawn, 1) | self._missing(drawn, 2))

    def run(self, drawn: int) -> int:
        """The lines that a player draws who takes every box that there is to take."""
        after = drawn
        while closing := self._missing(after, 1):
            after |= closing
        return after & ~drawn

    def _missing(self, drawn: int, count: int) -> int:
        """The open sides of the boxes that have so many."""
        lines = 0
        for sides in self.sides:
            if (missing := sides & ~drawn).bit_count() == count:
                lines |= missing
        return lines


def lines_in(lines: int) -> list[int]:
    return [line for line in range(lines.bit_length()) if lines >> line & 1]


GRIDS = tuple(Grid(*size) for size in ((2, 2), (3, 2), (3, 3), (5, 3), (7, 4)))  # by step
