"""The books on the story shelf. A family's is drawn from a name such as `book/12`, or `book/12.0:COVER`."""

from pathlib import Path

from moontable.drawing.animals import ANIMALS
from moontable.drawing.palette import AMBER, BLUE, CREAM, GOLD, GREEN, PINK, RED, TEAL, VIOLET, shade, tint
from moontable.drawing.shapes import billow, block, scallops, soft_shadow, solid, star, twinkle
from moontable.drawing.svg import Paint, at, box, circle, line, linear, path, picture

BOOKS = "book/"
CANVAS = 288
COVER_SIZE, COVER_SPOT = 220, 10  # the picture on the front, and how far right of the middle it is
COLOURS = (RED, BLUE, AMBER, GREEN, VIOLET, TEAL, PINK)


def book_name(number: int, cover: Path | None = None, edition: int = 0) -> str:
    """A cover that has changed needs a new name, or its old texture would show."""
    return f"{BOOKS}{number}.{edition}:{cover}" if cover else f"{BOOKS}{number}"


def cover_in(name: str) -> str:
    """The file, if this names a book that has one."""
    return name.partition(":")[2] if name.startswith(BOOKS) else ""


def book(colour: str, ground: Paint, *front: str) -> str:
    """`front` is drawn about the middle of the cover."""
    pages = box(6, -3, 256, 246, 12, CREAM, shade(CREAM, 0.3), 2.5) + line("M130 -108 L130 104", "#d9cdb8", 2)
    bands = "".join(line(f"M-128 {y} L-114 {y}", GOLD, 4) for y in (-92, -80, 84, 96))
    spine = block(-121, 2, 24, 252, 10, shade(colour, 0.22)) + bands
    plate = box(0, 0, COVER_SIZE, COVER_SIZE, 6, ground)
    frame = box(0, 0, COVER_SIZE + 3, COVER_SIZE + 3, 8, "none", tint(GOLD, 0.45), 4)
    board = soft_shadow(0, 5, 266, 254, 14) + pages + block(-2, 2, 262, 252, 14, colour)
    return picture(CANVAS, CANVAS, board, spine, at(COVER_SPOT, 0, plate, *front, frame))


def draw_book(name: str, blank: bool = False) -> str:
    """8 animals, 7 colours and 3 places: no two of 168 are the same, and close numbers differ in all."""
    number = int(name.removeprefix(BOOKS).partition(".")[0])
    colour = COLOURS[number % len(COLOURS)]
    if blank:
        return book(colour, shade(colour, 0.55))
    sky = linear(-110j, 110j, (0, shade(colour, 0.85), 1), (1, shade(colour, 0.2), 1))
    stars = twinkle(-82, -80, 13, CREAM) + twinkle(88, -22, 9, CREAM) + twinkle(-90, -14, 7, CREAM)
    behind, before = PLACES[number % len(PLACES)]
    animal = at(0, -2, ANIMALS[number % len(ANIMALS)]("open"), scale=1.42)
    return book(colour, sky, stars, behind, animal, before)


_HILL = path("M-110 110 L-110 76 Q0 26 110 76 L110 110Z", GREEN) + star(80, -80, 19)
_CLOUD = billow(scallops([-78 + 76j, -36 + 62j, 36 + 62j, 78 + 76j, 42 + 88j, -42 + 88j], 0.32), 46, 104)
_SEA = path("M-110 110 L-110 70 Q-82 54 -55 70 T0 70 T55 70 T110 70 L110 110Z", tint(BLUE, 0.3))
_BOAT = solid("M-92 44 Q0 58 92 44 Q76 98 44 98 L-44 98 Q-76 98 -92 44Z", CREAM) + star(0, 76, 14, RED)
PLACES = ((_HILL, ""), (circle(76, -76, 22, tint(GOLD, 0.4)), _CLOUD), (_SEA, _BOAT))  # behind it, and before
