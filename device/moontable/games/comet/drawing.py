"""Draws the comet, the rounds, and the moons that have been won."""

from functools import cache, lru_cache

from moontable.games.comet.session import RING_SECONDS, CometSearch
from moontable.games.common.scenery import Prop
from moontable.rules.comet import ROUNDS
from moontable.stage.animator import Pose
from moontable.stage.frame import Sprite
from moontable.stage.geometry import CENTRE, Box, Point, board_angle, on_board
from moontable.stage.seats import Colour, Seat
from moontable.stage.tween import AT_ONCE, PULSE, Motion
from moontable.ui.layout import MOONLIGHT, Layer, Layout, Poses

SCALE, SHOWN_SCALE = 0.8, 0.8
PRIZE_PITCH, PRIZES_LENGTH = 90, 440
# Round the middle and back, which is the way that the moonbeam goes.
SPOTS = (
    *(Point(960 + 336 * (column - 1.5), 330) for column in range(4)),
    *(Point(960 - 336 * (column - 1.5), 750) for column in range(4)),
)
RING_SIZES = (322, 240)
FLIGHT = (Point(350, 540), Point(1480, 540))  # of the middle of the comet's picture
# The comet answers from anywhere on its path, either side of the nose.
PATH_PROPS = [Prop(Box.around(CENTRE.moved(side * 410, 0), 560, 120), "comet", PULSE) for side in (-1, 1)]
PATH_DOTS = 21
TO_THE_PAD = Motion(0.7, leap=0.3)
WINDOW_COLOUR = (28, 38, 102)
LOST_ROUND_COLOUR = (115, 119, 184)


@cache
def path_poses(facing: float) -> Poses:
    layout = Layout(0)
    start, end = on_board(FLIGHT[0].moved(90, 0), facing), on_board(FLIGHT[1], facing)
    for dot in range(PATH_DOTS):
        if abs(dot / (PATH_DOTS - 1) - 0.5) > 0.12:
            at = start.towards(end, dot / (PATH_DOTS - 1))
            layout.put(("path", dot), "fx/dot", at, 0.3, alpha=0.7, tint=MOONLIGHT, layer=Layer.FLOOR)
    return layout.poses


def nose_spot(seat: Seat) -> Point:
    """Of a child who has a nose of their own."""
    return seat.spot(222, 150)


def put_window(layout: Layout, at: Point, tint: Colour) -> None:
    """A dark round for a nose, so that the comet can't blur its outline in passing."""
    # At a seat it lies over the moons that have been won.
    scale, layer = (1.0, Layer.PIECES) if at == CENTRE else (0.86, Layer.OVER_LIFTED)
    layout.put(("window", at), "fx/disc", at, 0.9 * scale, tint=WINDOW_COLOUR, layer=layer)
    layout.put(("window frame", at), "fx/ring", at, 0.8 * scale, tint=tint, layer=layer)


def put_glimmer(layout: Layout, place: int, seat: Seat) -> None:
    """Sparks in one child's colour, round the half that only they are looking for."""
    for spark in range(5):
        at, scale = SPOTS[place].moved(0, 128, 72 * spark + 20), 1.0 - 0.25 * (spark % 2)
        kindling = Motion(0.9, 0.15 * spark, origin=Sprite("fx/spark", at, 0.0, -90, tint=seat.colour))
        layout.put(
            ("glimmer", place, spark),
            "fx/spark",
            at,
            scale,
            tint=seat.colour,
            layer=Layer.ABOVE,
            motion=kindling,
        )


def put_flight(layout: Layout, search: CometSearch, facing: float, ring: bool) -> None:
    """The comet crosses the sky as the time runs out, and waits while a window is open."""
    ends, paused_at = search.ring_ends, search.ring_paused_at
    flown = min(1 - (ends - (layout.now if paused_at is None else paused_at)) / RING_SECONDS, 1)
    start, end = (on_board(point, facing) for point in FLIGHT)
    here = Sprite("comet/flying", start.towards(end, flown), 0.8, board_angle(facing))
    if paused_at is not None:
        layout.put("comet", here.art, here.at, here.scale, here.angle, layer=Layer.FLOOR, motion=AT_ONCE)
        return
    onwards = Motion(max(ends - layout.now, 0.0), steady=True, origin=here)
    layout.put("comet", here.art, end, here.scale, here.angle, layer=Layer.FLOOR, motion=onwards)
    if ring:
        wide, tight = RING_SIZES
        layout.timer("search", CENTRE, (wide + (tight - wide) * flown, tight), ends, MOONLIGHT)


@lru_cache(maxsize=2)
def round_poses(colours: tuple[Colour | None, ...], facing: float) -> Poses:
    """A star a round, in its winner's colour once it has been played."""
    layout = Layout(0)
    for turn in range(ROUNDS):
        across = turn - (ROUNDS - 1) / 2
        at = on_board(Point(960 + 33 * across, 128 + 2.2 * across**2), facing)
        if turn < len(colours):
            art, scale = ("fx/spark", 0.85) if colours[turn] else ("fx/dot", 0.45)
            layout.put(
                ("round", turn), art, at, scale, tint=colours[turn] or LOST_ROUND_COLOUR, layer=Layer.FLOOR
            )
        else:
            scale, alpha = (0.75, 1.0) if turn == len(colours) else (0.5, 0.6)
            layout.put(("round", turn), "fx/spark", at, scale, alpha=alpha, layer=Layer.FLOOR)
    return layout.poses


def prize_spot(seat: Seat, count: int, places: int) -> tuple[Point, float]:
    """Where a child's moons gather, and how big. They shrink as the string along their edge fills up."""
    pitch = min(PRIZE_PITCH, PRIZES_LENGTH / max(places - 1, 1))
    return seat.spot(pitch * (count + 1.5) - 175, 50), max(0.27, pitch / 250)


@lru_cache(maxsize=2 * ROUNDS)
def prize_pose(art: str, seat: Seat, count: int, places: int, facing: float) -> Pose:
    """A moon that has been won, and flies from the middle to its child."""
    at, scale = prize_spot(seat, count, places)
    flight = TO_THE_PAD._replace(origin=Sprite(art, CENTRE, SHOWN_SCALE, facing))
    return Pose(Sprite(art, at, scale, seat.angle), Layer.LIFTED, flight)


def put_best(layout: Layout, seat: Seat, best: int, places: int) -> None:
    """The best run so far, as places to fill and a crown on the last."""
    for count in range(best):
        at, scale = prize_spot(seat, count, places)
        layout.put(("best", count), "fx/ring", at, 0.55 * scale, tint=MOONLIGHT, layer=Layer.PIECES)
        if count == best - 1:
            layout.put(
                "best",
                "comet/crown",
                at.moved(0, -150 * scale, seat.angle),
                0.5,
                seat.angle,
                layer=Layer.ABOVE,
            )
