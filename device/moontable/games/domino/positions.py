"""Where the domino's cards go. The hands take the room that they need, and the chain fits what is left."""

from bisect import bisect
from collections.abc import Collection, Iterable, Iterator
from functools import cache, lru_cache
from itertools import count, islice, takewhile
from typing import NamedTuple

from moontable.stage.geometry import FINGERTIP, HEIGHT, RIM, WIDTH, Box, Point, quick
from moontable.stage.seats import SEATS
from moontable.ui.seating import CORNERS

CARD_SIZE = 120  # the side of one picture's square, at full size
HAND_DEPTH = 300
HAND_AHEAD, FAN_AHEAD = 166, 140
PAD_ROOM = 124
# The cards that can be laid, the others in that hand, and those of a player who is waiting.
LARGE_SCALE, SMALL_SCALE, RESTING_SCALE = 1.1, 0.8, 0.6
GAP = 6
TIGHT_PITCH = FINGERTIP + 2  # of large cards, in a crowded hand
YARD_WIDTH = 320
HOME_ROOM = 220  # in the corner, for the way out
FAR_CORNER, NEAR_CORNER = (at for at, _ in CORNERS)
END_SIZE = 132
# The side of a picture in the chain. Rather than go below the easy size, its oldest cards are stacked.
CELLS, EASY_CELL = (104, 96, 88, 80, 70), 80
REACHES = (7, 5, 3, 1)  # how far the chain may run each way before it turns
STAGES = (0, 1, 2, *range(4, 32, 3))
MOST_FORESEEN = 6  # moves whose positions are worked out before one of them is made
BUILDER, WAYS = Point(0, 0), (-1, 1)  # in cells, and to which side each arm sets off

Cell = tuple[int, int]


class Spot(NamedTuple):
    at: Point
    scale: float
    sideways: bool = False  # to its child


class HandPositions(NamedTuple):
    """Where one hand's cards go: the fan of small ones, and the row of those that step forward."""

    small: list[Spot]
    large: list[Spot]
    field: Box  # what is left for the chain
    yard: Box  # and for the house and the pile


class ChainPositions(NamedTuple):
    """Where the chain's pictures go, with `cell` as the side of each."""

    cell: float
    builder: Point
    arms: list[list[Point]]  # the picture that it starts from, then two for each card that is not stacked
    ends: list[Point]


@lru_cache(maxsize=256)
def hand_spot(seat: int, along: float, ahead: float) -> Point:
    """A point in a seat's strip, measured from its pad's end. On a long side that is by the corner."""
    backwards = seat in (0, 3)
    return SEATS[seat].spot((along - _button_along(seat)) * (-1 if backwards else 1), ahead)


def way_out(seat: int, seats: Collection[int]) -> Point:
    """The free corner nearest to a seat. A long hand at an end reaches into the corner on its right."""
    if seat == 1 and 2 not in seats:
        return Point(168, 932)
    if seat == 4 and 5 not in seats:
        return Point(1752, 148)
    return FAR_CORNER if seat in (2, 3, 4) else NEAR_CORNER


def open_field(seats: Collection[int]) -> Box:
    """The chain's room, while every hand keeps to its strip."""
    top, bottom = (
        HAND_DEPTH + _spare_row(one, seats) if one in seats or other in seats else RIM
        for one, other in ((3, 4), (0, 1))
    )
    left, right = (HAND_DEPTH if end in seats else RIM for end in (2, 5))
    if _yard_is_left(seats):
        return Box(left + YARD_WIDTH, top, WIDTH - right, HEIGHT - bottom)
    if top < HOME_ROOM:
        left = max(left, HOME_ROOM)
    return Box(left, top, WIDTH - right - YARD_WIDTH, HEIGHT - bottom)


@lru_cache(maxsize=32)
def lay_out_hand(seat: int, seats: tuple[int, ...], small: int, large: int, in_turn: bool) -> HandPositions:
    """Small cards fan out. Large ones never overlap: they close up, and then step forward into more rows."""
    room = _strip_length(seat, seats) - PAD_ROOM
    narrowest = CARD_SIZE * RESTING_SCALE
    row_room = room - min(small * narrowest, narrowest + 40)
    in_row = min(large, int(row_room // TIGHT_PITCH))
    roomy = (room - small * narrowest) / max(large, 1)
    row_pitch = max(TIGHT_PITCH, min(CARD_SIZE * LARGE_SCALE + GAP, roomy))
    fan_room = room - in_row * row_pitch
    width = max(narrowest, min(CARD_SIZE * SMALL_SCALE, fan_room / max(small, 1)) * in_turn)
    pitch = min(width, (fan_room - width) / max(small - 1, 1))
    fan_length = width + (small - 1) * pitch if small else 0
    # A short hand lies in front of its child's button, and a long one begins at the pad.
    first = max(PAD_ROOM, _button_along(seat) - (fan_length + in_row * row_pitch) / 2)
    fan = [hand_spot(seat, first + width / 2 + n * pitch, FAN_AHEAD) for n in range(small)]
    row = [hand_spot(seat, first + fan_length + (n + 0.5) * row_pitch, HAND_AHEAD) for n in range(in_row)]
    ahead, field = _step_forward(seat, seats, large - in_row)
    yard_left = field.left - YARD_WIDTH if _yard_is_left(seats) else field.right
    return HandPositions(
        [Spot(at, width / CARD_SIZE) for at in fan],
        [*(Spot(at, (row_pitch - GAP) / CARD_SIZE) for at in row), *ahead],
        field,
        Box(yard_left, HAND_DEPTH, yard_left + YARD_WIDTH, HEIGHT - HAND_DEPTH),
    )


@lru_cache(maxsize=MOST_FORESEEN + 2)
def lay_out_chain(cards: tuple[int, ...], field: Box) -> ChainPositions:
    """`cards` counts those in each arm."""
    reach, most = _room_in(field)
    shown = [min(laid, most) for laid in cards]
    cell, builder = _fit(tuple([_stage(laid, most) for laid in shown]), reach, field)

    def placed(points: Iterable[Point]) -> list[Point]:
        return [builder.moved(point.x * cell, point.y * cell) for point in points]

    arms = [_arm(laid, reach, way)[0] for laid, way in zip(shown, WAYS, strict=True)]
    return ChainPositions(
        cell, builder, [placed(arm) for arm in arms], placed(_end(arm, cell) for arm in arms)
    )


def _button_along(seat: int) -> float:
    return (HEIGHT / 2 if SEATS[seat].angle % 180 else WIDTH * 0.3) - HAND_DEPTH


def _strip_length(seat: int, seats: Collection[int]) -> float:
    if SEATS[seat].angle % 180:
        return HEIGHT - HAND_DEPTH - RIM
    shared = any(other != seat and SEATS[other].angle == SEATS[seat].angle for other in seats)
    return (WIDTH / 2 - HAND_DEPTH - 10) if shared else WIDTH - 2 * HAND_DEPTH


def _yard_is_left(seats: Collection[int]) -> bool:
    """It takes an end where nobody sits, if there is one."""
    return 5 in seats


def _spare_row(seat: int, seats: Collection[int]) -> float:
    """Two who share a side often need a second row. With nobody opposite, the chain leaves it free."""
    long_sides = set(seats) - {2, 5}
    return TIGHT_PITCH * (seat in long_sides and long_sides in ({0, 1}, {3, 4}))


def _step_forward(seat: int, seats: Collection[int], cards: int) -> tuple[list[Spot], Box]:
    """Rows of cards in the field, and what they leave of it. They lie sideways, to take less depth."""
    place, field, spots, depth = SEATS[seat], open_field(seats), list[Spot](), 0
    if not cards:
        return spots, field
    pitch, scale = 2 * TIGHT_PITCH, (TIGHT_PITCH - GAP) / CARD_SIZE
    left, right = sorted(
        Point(0, 0).moved(x - place.edge.x, y - place.edge.y, -place.angle).x
        for x, y in ((field.left, field.top), (field.right, field.bottom))
    )
    while in_row := min(cards - len(spots), int((right - left) // pitch)):
        length, ahead = in_row * pitch, HAND_DEPTH + depth + TIGHT_PITCH / 2
        first = max(left, min(-length / 2, right - length))
        spots += [Spot(place.spot(first + (n + 0.5) * pitch, ahead), scale, True) for n in range(in_row)]
        depth += TIGHT_PITCH
    return spots, _less(field, seat, max(0, depth - _spare_row(seat, seats)))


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


@cache
def _longest_arm(reach: int, way: int) -> list[Point]:
    """One arm is the other turned half round, so the two can never meet."""
    return [quick(Point, (way * x, way * y)) for x, y in islice(_snake(reach), 1 + 2 * STAGES[-1])]


@cache
def _arm(cards: int, reach: int, way: int) -> tuple[list[Point], Box]:
    """An arm's cells and their bounds."""
    cells = _longest_arm(reach, way)[: 1 + 2 * cards]
    xs, ys = zip(BUILDER, *cells, strict=True)
    return cells, Box(min(xs) - 0.7, min(ys) - 0.7, max(xs) + 0.7, max(ys) + 0.7)


def _end(arm: list[Point], cell: float) -> Point:
    """Where an arm's medallion goes, over its last picture."""
    return (arm[-2] if len(arm) > 1 else BUILDER).towards(arm[-1], 0.5 + END_SIZE / cell / 2)


def _stage(cards: int, most: int) -> range:
    """The lengths of an arm that are fitted together, so that the chain needn't shift for every card."""
    after = bisect(STAGES, cards)
    return range(STAGES[after - 1], min(STAGES[after], most + 1))


@lru_cache(maxsize=16)
def _room_in(field: Box) -> tuple[int, int]:
    """The reach that shows most of each arm at the easy size, and how many cards that is."""

    def most(reach: int) -> int:
        def fits(cards: int) -> bool:
            return _holds(field, _bounds((range(cards + 1),) * 2, reach, EASY_CELL))

        return max(takewhile(fits, range(1, STAGES[-1] - 1)), default=0)

    reach = max(REACHES, key=most)
    return reach, max(most(reach), 1)


@lru_cache(maxsize=4)
def _fit(stages: tuple[range, ...], reach: int, field: Box) -> tuple[float, Point]:
    """The largest cell that fits, and where the builder then stands."""
    cell = next((cell for cell in CELLS if _holds(field, _bounds(stages, reach, cell))), CELLS[-1])
    middle = _bounds(stages, reach, cell).centre
    return cell, field.centre.moved(-middle.x, -middle.y)


@lru_cache(maxsize=256)
def _bounds(stages: tuple[range, ...], reach: int, cell: float) -> Box:
    """Of the chain at any of these lengths, with its medallions, measured from the builder."""
    shapes = (_arm(laid, reach, way) for stage, way in zip(stages, WAYS, strict=True) for laid in stage)
    arms, boxes = zip(*shapes, strict=True)
    ends = (Box.around(_end(arm, cell), 1.05 * END_SIZE / cell) for arm in arms)
    lefts, tops, rights, bottoms = zip(*boxes, *ends, strict=True)
    return Box(min(lefts) * cell, min(tops) * cell, max(rights) * cell, max(bottoms) * cell)


def _holds(field: Box, chain: Box) -> bool:
    return chain.width <= field.width and chain.height <= field.height
