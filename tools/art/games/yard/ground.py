"""The yard's paving, its fence and its gate, and the marks that are put on it."""

from random import Random

from moontable.drawing.palette import CREAM, GOLD, GREEN, MIDNIGHT, SLATE, WHITE, WOOD, mix, shade, tint
from moontable.drawing.shapes import ball, block, rounded
from moontable.drawing.svg import Pictures, box, circle, dashes, ellipse, line, path, picture
from moontable.games.yard.drawing import FENCE_OUT, ROAD_LENGTH
from moontable.games.yard.positions import SQUARE
from tools.art.games.yard.machines import CHERRY

SIDE = 6 * SQUARE
SLAB, TARMAC = "#e9e0cf", "#8b8798"
SUNNY = "#ffe14a"


def chevron(x: float, colour: str, width: float = 15, opacity: float = 1) -> str:
    return line(f"M{x - 13} -28 L{x + 15} 0 L{x - 13} 28", colour, width, opacity)


def paving(colour: str) -> str:
    """One row. The sand shows between the slabs, so the rows need not meet exactly."""
    dice, slabs = Random(3), []
    for x in range((SQUARE - SIDE) // 2, SIDE // 2, SQUARE):
        paint = mix(colour, WHITE, dice.uniform(0, 0.14))
        slabs.append(box(x, 0, SQUARE - 6, SQUARE - 6, 12, paint, shade(colour, 0.1), 2))
        for _ in range(4):
            spot, size = (x + dice.uniform(-56, 56), dice.uniform(-56, 56)), dice.uniform(2, 4)
            slabs.append(ellipse(*spot, 1.4 * size, size, shade(colour, 0.3), 0.2))
    return "".join(slabs)


def lane() -> str:
    """The lorry's row is painted in its colour, all the way to the gate."""
    arrows = (chevron(x, WHITE, opacity=0.75) for x in range((SQUARE - SIDE) // 2, SIDE // 2, SQUARE))
    return paving(mix(SLAB, CHERRY, 0.2)) + "".join(arrows)


def road() -> str:
    end = ROAD_LENGTH / 2 - 8
    kerbs = dashes(f"M{-end} -66 H{end} M{-end} 66 H{end}", CREAM, 5, "26 18")
    return box(0, 0, ROAD_LENGTH - 6, SQUARE + 2, 14, TARMAC, shade(TARMAC, 0.15), 3) + kerbs


def fence(squares: int) -> str:
    long = squares * SQUARE
    end = long // 2 + FENCE_OUT
    xs = (-end, *range(SQUARE - long // 2, long // 2, SQUARE), end)
    posts = (block(x, 0, 28, 28, 8, shade(WOOD, 0.3)) for x in xs)
    return (
        box(0, 0, long + 20, 32, 12, MIDNIGHT, opacity=0.12)
        + block(0, 0, long + 26, 20, 6, WOOD)
        + line(f"M{-long / 2} -3 H{long / 2}", tint(WOOD, 0.4), 3)
        + "".join(posts)
    )


def barrier() -> str:
    """Its hinge is the middle of the picture, so that it swings about that."""
    stripes = "".join(path(f"M{x} -9 h22 l-10 18 h-22Z", CHERRY) for x in range(40, 160, 40))
    return block(78, 0, 176, 21, 10, WHITE) + stripes


def post(lamp: str) -> str:
    return block(0, 0, 52, 52, 14, SLATE) + ball(0, 0, 18, lamp) + circle(-5, -6, 5, WHITE, opacity=0.7)


def mark(colour: str) -> str:
    arrow = rounded((-26 - 11j, 2 - 11j, 2 - 28j, 33 + 0j, 2 + 28j, 2 + 11j, -26 + 11j), 5)
    return circle(0, 3, 50, MIDNIGHT, opacity=0.12) + circle(0, 0, 47, colour, WHITE, 5) + path(arrow, SLATE)


def bay(squares: int) -> str:
    """Where a hint says that a machine should go."""
    x, y = squares * SQUARE / 2 - 9, SQUARE / 2 - 9
    outline = rounded((complex(-x, -y), complex(x, -y), complex(x, y), complex(-x, y)), 26)
    return (
        path(outline, SUNNY, opacity=0.5)
        + line(outline, WHITE, 9)
        + dashes(outline, shade(GOLD, 0.3), 5, "16 14")
    )


def shine(squares: int) -> str:
    """Sunlight round the machine that should move next."""
    long = squares * SQUARE
    return box(0, 0, long + 22, SQUARE + 22, 40, WHITE, opacity=0.6) + box(
        0, 0, long + 6, SQUARE + 6, 32, SUNNY, WHITE, 4
    )


def pictures() -> Pictures:
    yield "yard/paving", picture(SIDE, SQUARE, paving(SLAB))
    yield "yard/lane", picture(SIDE, SQUARE, lane())
    yield "yard/road", picture(ROAD_LENGTH, SQUARE + 12, road())
    yield "yard/chevron", picture(50, 78, chevron(0, WHITE))
    for squares in (2, 3, 6):
        yield f"yard/fence-{squares}", picture(squares * SQUARE + 60, 40, fence(squares))
    for squares in (2, 3):
        yield f"yard/bay-{squares}", picture(squares * SQUARE, SQUARE, bay(squares))
        yield f"yard/shine-{squares}", picture(squares * SQUARE + 28, SQUARE + 28, shine(squares))
    yield "yard/barrier", picture(344, 30, barrier())
    yield "yard/post-shut", picture(60, 60, post(CHERRY))
    yield "yard/post-open", picture(60, 60, post(tint(GREEN, 0.2)))
    yield "yard/mark", picture(112, 112, mark(CREAM))
    yield "yard/mark-hinted", picture(112, 112, mark(SUNNY))
    puff = "".join(circle(x, y, size, WHITE) for x, y, size in ((-12, 6, 16), (12, 8, 14), (2, -8, 18)))
    yield "yard/puff", picture(64, 64, puff)
