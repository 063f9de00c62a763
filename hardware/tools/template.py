"""The small build's paper template: each board at true size, over as many sheets as it takes."""

import math
from collections.abc import Iterator
from itertools import product

from hardware.tools.engraving import Sky, outline
from hardware.tools.model import Model, Solid
from hardware.tools.shapes import X, Y
from hardware.tools.sheet import BLACK, ROOM, page, words
from moontable.drawing.palette import WHITE
from moontable.drawing.svg import at, box, line, number

GREY = "#cccccc"
JOIN_BLUE = "#3f8fdc"
BLEED = 0.4  # so that a line on the board's edge is printed whole
ON_THE_BASE = {"Pi": "Pi, with its USB sockets here", "encoder": "Encoder", "speaker": "Speaker"}


def marks(board: Solid) -> str:
    """Its edge and its holes. A round hole has a cross to punch, and each group has its drill's size."""
    drawn = outline(board.shape, BLACK, 0.4)
    labelled: list[tuple[float, complex]] = []
    places = [
        (complex(*(hole.centre[axis] for axis in hole.across)).conjugate(), hole) for hole in board.holes
    ]
    for place, hole in sorted(places, key=lambda pair: pair[0].imag):
        drawn += outline(hole, BLACK, 0.3)
        width = round(hole.size[X], 1)
        if width == round(2 * hole.radius, 1):
            drawn += at(place.real, place.imag, line("M-1.5 0 h3 M0 -1.5 v3", BLACK, 0.15))
            if not any(width == other and abs(place - near) < 15 for other, near in labelled):
                above = 3.4 if width > 12 else width / 2 + 1.2  # a large hole has its size inside
                drawn += words(place.real, place.imag - above, f"Ø{number(width)}", 2.8)
            labelled.append((width, place))
    return drawn


def top(model: Model) -> str:
    width, depth, _ = model.solid("top").holes[0].size
    notes = (
        words(-width / 4, -depth / 4, f"Window, {number(width)} × {number(depth)}"),
        words(-width / 4, -depth / 4 + 5, "Yours: the lit area, plus 1 all round"),
        words(width / 4, depth / 4, "Grey is for painting, if you like"),
    )
    return Sky(model, lambda _: GREY, WHITE).draw() + marks(model.solid("top")) + "".join(notes)


def base(model: Model) -> str:
    drawn = "".join(outline(post.shape, GREY, 0.5) for post in model.pieces("post"))
    for part, label in ON_THE_BASE.items():
        shape = model.solid(part).shape
        drawn += outline(shape, GREY, 0.5) + words(shape.low[X] - 2, 4 - shape.high[Y], label, 3, "end")
    clamp = model.solid("clamp").shape
    drawn += outline(clamp, GREY, 0.5) + words(clamp.high[X] + 2, 4 - clamp.high[Y], "Clamp", 3, "start")
    holder = model.solid("cell holder").shape
    drawn += outline(holder, GREY, 0.5) + words(holder.centre[X], -2 - holder.high[Y], "The cell's holder", 3)
    return drawn + marks(model.solid("base"))


def walls(model: Model) -> str:
    drawn = ""
    length, _, height = model.solid("far wall").shape.size
    for part, side, foot in (("far wall", "inside", -3), ("near wall", "outside", height + 3)):
        wall = model.solid(part)
        notes = words(-length / 4, -height / 2, f"The {part}, from {side}")
        notes += words(length / 4, -height + 6, "This edge meets the top")
        # The notch for the leads reaches beyond the wall's edge, where it is painted out.
        beyond = box(0, 3.3, length - 2, 6.2, 0, WHITE)
        drawn += at(0, foot, marks(wall), beyond, outline(wall.shape, BLACK, 0.4), notes)
    return drawn


def cell_holder(model: Model) -> str:
    drawn = ""
    for index, board in enumerate([*model.pieces("cell holder"), model.solid("cell lid")]):
        (x, y, _), (width, depth, _) = board.shape.centre, board.shape.size
        # A ring's slot reaches beyond its edge.
        trimmed = board._replace(holes=[hole.within(board.shape) for hole in board.holes])
        name = words(0, -depth / 2 - 2, "Lid" if board.part == "cell lid" else "Ring")
        row, column = divmod(index, 2)
        drawn += at(
            (column - 0.5) * (width + 10), (row - 0.5) * (depth + 14), at(-x, y, marks(trimmed)), name
        )
    return drawn


def tiles(drawing: str, width: float, height: float) -> Iterator[tuple[str, str]]:
    """Each sheet's place, and its share of the drawing inside a line to trim to."""
    columns, rows = math.ceil(width / ROOM[0]), math.ceil(height / ROOM[1])
    across, down = width / columns, height / rows
    for row, column in product(range(rows), range(columns)):
        x, y = (column + 0.5) * across - width / 2, (row + 0.5) * down - height / 2
        window = box(0, 0, across + BLEED, down + BLEED, 0, BLACK)
        share = (
            f'<clipPath id="share">{window}</clipPath><g clip-path="url(#share)">{at(-x, -y, drawing)}</g>'
        )
        yield (
            f"row {row + 1}, column {column + 1}",
            box(0, 0, across, down, 0, "none", JOIN_BLUE, 0.2) + share,
        )


def pages(preset: str, model: Model, paper: str) -> Iterator[str]:
    width, depth, _ = model.solid("top").shape.size
    length, _, height = model.solid("far wall").shape.size
    for name, drawing, size in (
        ("top, from above", top(model), (width, depth)),
        ("base, from inside", base(model), (width, depth)),
        ("long walls", walls(model), (length, 2 * height + 6)),
        ("the cell's holder", cell_holder(model), ROOM),
    ):
        for place, share in tiles(drawing, *size):
            yield page(
                paper, f"Moontable {preset}: {name}; {place}. Trim to the blue lines, and tape.", share
            )
