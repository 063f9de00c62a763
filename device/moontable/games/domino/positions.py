"""Where the domino's cards go. The hands take the room that they need, and the chain fits what is left."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import count, islice
from typing import NamedTuple

from moontable.stage.geometry import FINGERTIP, HEIGHT, RIM, WIDTH, Box, Point
from moontable.stage.seats import SEATS

CARD_SIZE = 120  # the side of one picture's square, at full size
HAND_DEPTH = 256
HAND_AHEAD, FAN_AHEAD = 138, 118
PAD_ROOM = 128
LARGE_SCALE, RESTING_SCALE, SMALL_SCALE = 0.9, 0.8, 0.62
LARGE_PITCH = FINGERTIP + 2
ROW_PITCH = 226
END_SIZE = 132
SMALLEST_CELL, LARGEST_CELL = 12, 116
# How far the chain runs each way before it turns. The first that does nearly as well as any is kept.
REACHES = (7, 10, 5, 3)

Cell = tuple[int, int]


class Spot(NamedTuple):
    at: Point
    scale: float


class HandPositions(NamedTuple):
    """Where one hand's cards go: the fan of small ones, and the row of those that step forward."""

    small: list[Spot]
    large: list[Spot]
    field: Box  # what is left for the chain


class ChainPositions(NamedTuple):
    """Where the chain's pictures go, with `cell` as the side of each."""

    cell: float
    builder: Point
    arms: list[list[Point]]  # the builder's own picture first, then two for each card
    ends: list[Point]


def hand_spot(seat: int, along: float, ahead: float) -> Point:
    """A point in a seat's strip, measured from its pad's end. On a long side that is by the corner."""
    backwards = seat in (0, 3)
    return SEATS[seat].spot((along - _button_along(seat)) * (-1 if backwards else 1), ahead)


def open_field(seats: Collection[int]) -> Box:
    top, bottom = (HAND_DEPTH if side & set(seats) else 90 for side in ({3, 4}, {0, 1}))
    return Box(HAND_DEPTH, top, WIDTH - HAND_DEPTH, HEIGHT - bottom)


def lay_out_hand(seat: int, seats: Collection[int], small: int, large: int) -> HandPositions:
    """Small cards fan out. Large ones never overlap: if need be they step forward into more rows."""
    room = _strip_length(seat, seats) - PAD_ROOM
    fan_needs = min(small * CARD_SIZE * SMALL_SCALE, CARD_SIZE * SMALL_SCALE + 40)
    in_row = min(large, int((room - fan_needs) // LARGE_PITCH))
    fan_room = room - in_row * LARGE_PITCH
    scale = max(
        SMALL_SCALE, min(SMALL_SCALE if large else RESTING_SCALE, fan_room / max(small, 1) / (CARD_SIZE + 4))
    )
    width = CARD_SIZE * scale
    pitch = min(width + 4 * scale, (fan_room - width) / max(small - 1, 1))
    fan_length = width + (small - 1) * pitch if small else 0
    # A short hand lies in front of its child's button, and a long one begins at the pad.
    first = max(PAD_ROOM, _button_along(seat) - (fan_length + in_row * LARGE_PITCH) / 2)
    fan = [Spot(hand_spot(seat, first + width / 2 + n * pitch, FAN_AHEAD), scale) for n in range(small)]
    row = [hand_spot(seat, first + fan_length + (n + 0.5) * LARGE_PITCH, HAND_AHEAD) for n in range(in_row)]
    breadth = (HEIGHT if SEATS[seat].angle % 180 else WIDTH) - 2 * HAND_DEPTH
    rows = 0
    for extra in range(large - in_row):
        behind, column = divmod(extra, int(breadth // LARGE_PITCH))
        rows = behind + 1
        row.append(hand_spot(seat, (column + 0.5) * LARGE_PITCH, HAND_AHEAD + rows * ROW_PITCH))
    return HandPositions(
        fan, [Spot(at, LARGE_SCALE) for at in row], _less(open_field(seats), seat, rows * ROW_PITCH)
    )


@lru_cache(maxsize=4)
def lay_out_chain(cards: tuple[int, ...], field: Box) -> ChainPositions:
    """`cards` counts those in each arm."""
    candidates = [_fitted(cards, field, reach) for reach in REACHES]
    best = max(positions.cell for positions in candidates)
    return next(positions for positions in candidates if positions.cell >= 0.8 * best)


def _button_along(seat: int) -> float:
    return (HEIGHT / 2 if SEATS[seat].angle % 180 else WIDTH * 0.3) - HAND_DEPTH


def _strip_length(seat: int, seats: Collection[int]) -> float:
    if SEATS[seat].angle % 180:
        return HEIGHT - HAND_DEPTH - RIM
    shared = any(other != seat and SEATS[other].angle == SEATS[seat].angle for other in seats)
    return (WIDTH / 2 - HAND_DEPTH - 10) if shared else WIDTH - 2 * HAND_DEPTH


def _less(field: Box, seat: int, depth: float) -> Box:
    side, sign = {0: ("bottom", -1), 90: ("left", 1), 180: ("top", 1), 270: ("right", -1)}[
        int(SEATS[seat].angle)
    ]
    return field._replace(**{side: getattr(field, side) + sign * depth})


def _snake(reach: int) -> Iterator[Cell]:
    """One arm's cells: out from the builder, then to and fro, with an empty row between."""
    yield from ((x, 0) for x in range(1, reach + 1))
    for lap in count(1):
        way = -1 if lap % 2 else 1
        yield -way * reach, 2 * lap - 1
        yield from ((way * x, 2 * lap) for x in range(-reach, reach + 1))


def _fitted(cards: Sequence[int], field: Box, reach: int) -> ChainPositions:
    # The other arm is the same snake turned half round, so the two can never meet.
    arms = [
        [Point(way * x, way * y) for x, y in islice(_snake(reach), 1 + 2 * laid)]
        for way, laid in zip((-1, 1), cards, strict=True)
    ]
    cell: float = LARGEST_CELL
    while True:
        ends = [[Point(0, 0), *arm][-2].towards(arm[-1], 0.5 + END_SIZE / 2 / cell) for arm in arms]
        bounds = _bounds(arms, ends, END_SIZE / cell)
        shrink = min(field.width / bounds.width, field.height / bounds.height) / cell
        if shrink >= 1 or cell <= SMALLEST_CELL:
            break
        # The medallions keep their size, so one step is rarely enough.
        cell = max(cell * shrink - 1, SMALLEST_CELL)
    builder = field.centre.moved(-bounds.centre.x * cell, -bounds.centre.y * cell)

    def placed(points: list[Point]) -> list[Point]:
        return [Point(builder.x + x * cell, builder.y + y * cell) for x, y in points]

    return ChainPositions(cell, builder, [placed(arm) for arm in arms], placed(ends))


def _bounds(arms: list[list[Point]], ends: list[Point], end_size: float) -> Box:
    xs, ys = zip(*arms[0], *arms[1], strict=True)
    cells = Box(min(xs) - 0.7, min(ys) - 0.7, max(xs) + 0.7, max(ys) + 0.7)
    lefts, tops, rights, bottoms = zip(cells, *(Box.around(end, end_size * 1.1) for end in ends), strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))
