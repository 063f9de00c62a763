"""The yard's squares and machines, and the 36 characters that say where they stand."""

from string import ascii_uppercase
from typing import NamedTuple

SIDE = 6
LORRY_ROW = 2
GATE = SIDE - 2  # the lorry's place when it is out
EMPTY = "."

Places = tuple[int, ...]  # each machine's first square along its lane


class Machine(NamedTuple):
    """All about a machine that sliding never changes."""

    across: bool
    length: int
    lane: int  # its row if it lies across, or else its column

    def squares(self, place: int) -> range:
        """Those that it covers there, counted row by row."""
        first, stride = (self.lane * SIDE + place, 1) if self.across else (place * SIDE + self.lane, SIDE)
        return range(first, first + self.length * stride, stride)


LORRY = Machine(across=True, length=2, lane=LORRY_ROW)


class Parking(NamedTuple):
    """Machines, the lorry first, and where they stand."""

    machines: tuple[Machine, ...]
    places: Places

    @property
    def solved(self) -> bool:
        return self.places[0] == GATE

    @property
    def layout(self) -> str:
        letters = [EMPTY] * SIDE**2
        for letter, machine, place in zip(ascii_uppercase, self.machines, self.places, strict=False):
            for square in machine.squares(place):
                letters[square] = letter
        return "".join(letters)

    def reach(self, index: int) -> range:
        """The places that a machine can slide to, its own included."""
        machine, first = self.machines[index], self.places[index]
        taken = {square for other, place in zip(*self, strict=True) for square in other.squares(place)}
        taken.difference_update(machine.squares(first))
        last = first
        while first > 0 and taken.isdisjoint(machine.squares(first - 1)):
            first -= 1
        while last + machine.length < SIDE and taken.isdisjoint(machine.squares(last + 1)):
            last += 1
        return range(first, last + 1)

    def slides(self) -> list[tuple[int, int]]:
        """Each machine that can slide, by its index, with each place that it can slide to."""
        return [(i, place) for i, own in enumerate(self.places) for place in self.reach(i) if place != own]

    def moved(self, index: int, place: int) -> "Parking":
        return Parking(self.machines, (*self.places[:index], place, *self.places[index + 1 :]))


def read_layout(layout: str) -> Parking:
    """Its machines, in the order of their letters. A ValueError says what is wrong with it."""
    if len(layout) != SIDE**2:
        raise ValueError(f"a layout has {SIDE**2} characters, row by row, not {len(layout)}")
    squares: dict[str, list[int]] = {}
    for square, letter in enumerate(layout):
        if letter in ascii_uppercase:
            squares.setdefault(letter, []).append(square)
        elif letter != EMPTY:
            raise ValueError(f"a layout has only {EMPTY!r} and the capitals A to Z, not {letter!r}")
    if "A" not in squares:
        raise ValueError("the layout has no lorry, which is the letter A")
    if len(squares["A"]) != LORRY.length:
        raise ValueError(f"the lorry, A, must be 2 squares long, not {len(squares['A'])}")
    machines, places = zip(*(_machine(*each) for each in sorted(squares.items())), strict=True)
    if not machines[0].across:
        raise ValueError("the lorry, A, must lie across, not upright")
    if machines[0] != LORRY:
        raise ValueError(f"the lorry, A, must be in row {LORRY_ROW + 1}, not row {machines[0].lane + 1}")
    return Parking(machines, places)


def _machine(letter: str, squares: list[int]) -> tuple[Machine, int]:
    if len(squares) not in (2, 3):
        raise ValueError(f"machine {letter} must be 2 or 3 squares long, not {len(squares)}")
    row, column = divmod(squares[0], SIDE)
    for across, lane, place in ((True, row, column), (False, column, row)):
        machine = Machine(across, len(squares), lane)
        if place + machine.length <= SIDE and list(machine.squares(place)) == squares:
            return machine, place
    raise ValueError(f"machine {letter} must be straight and in one piece")
