"""An easel's moon, its cut and its buttons, as sprites."""

import math
from collections.abc import Hashable, Sequence
from functools import lru_cache

from moontable.drawing.moons import OFFSET
from moontable.drawing.own_faces import EYES, MOUTHS
from moontable.games.workshop.easel import SHOW_SECONDS, CutPhase, Easel, Stage
from moontable.games.workshop.places import SHARED, SHARED_TIMES, Stand
from moontable.rules.cuts import Corners
from moontable.rules.lines import spaced
from moontable.rules.scribbles import traced
from moontable.stage.animator import Pose
from moontable.stage.frame import Sprite
from moontable.stage.geometry import CENTRE, Point
from moontable.stage.seats import SEATS
from moontable.stage.tween import AT_ONCE, GLIDE, Flourish, Motion
from moontable.ui.faces import BLINK_SECONDS
from moontable.ui.layout import Layer, Layout, Poses

PARTS = ("moon", "eyes", "pupils", "mouth")  # all about the moon's centre, so that a trick moves them as one
DOTS, SNIPS = 40, 12
APART = 26  # each half, in a moon's units
FLIGHT = Motion(1.8, 0.7, leap=0.5)
BLINK_EVERY_SECONDS = 4.3
FACE_ON_BUTTON = 0.235


def put_moon(layout: Layout, easel: Easel, place: Stand, look: str, calm: bool) -> None:
    if easel.seat != SHARED and easel.stage != Stage.FLYING:
        layout.halo(("moon", easel.seat), place.at, 2.2 * place.radius, SEATS[easel.seat].colour)
    if easel.show in (CutPhase.APART, CutPhase.CLOSING) and not easel.scribble:
        _put_halves(layout, easel, place)
        return
    _put_whole(layout, easel, place, look)
    if easel.scribble and not easel.slaps:
        for index, point in enumerate(easel.scribble):
            layout.poses["line", easel.seat, index] = _dot(point, place)
    elif easel.stage == Stage.CUT and easel.moon.corners:
        layout.poses |= _cut_poses(easel.seat, easel.moon.corners, easel.drawn, place)
        if easel.show == CutPhase.SNIPPING and not calm:
            _put_scissors(layout, easel, place)


def _put_whole(layout: Layout, easel: Easel, place: Stand, look: str) -> None:
    moon, at, times, motion = easel.moon, place.at, place.times, GLIDE
    if easel.stage == Stage.FLYING:
        at, times, motion = sky_spot(place), 0.25, FLIGHT
    elif easel.show == CutPhase.OVER and easel.stage == Stage.CUT:  # it takes over from its halves
        motion = Motion(origin=Sprite("", at))
    arts = {"moon": easel.sheet.art}
    if moon.eyes is not None:
        eyes = moon.eyes % len(EYES)  # a later release may have more
        arts |= {"eyes": f"workshop/eyes-{eyes}", "pupils": f"workshop/pupils-{eyes}-{look}"}
    else:  # it sleeps until it is given eyes
        arts["pupils"] = "workshop/pupils-0-shut"
    if moon.mouth is not None:
        arts["mouth"] = f"workshop/mouth-{moon.mouth % len(MOUTHS)}"
    for part, art in arts.items():
        sprite = Sprite(art, at, times / (easel.times if part == "moon" else SHARED_TIMES), place.angle)
        way = motion._replace(origin=sprite) if motion.origin else motion
        layout.poses[part, easel.seat] = Pose(sprite, Layer.PIECES, way)


def as_if_scaled(flourish: Flourish, factor: float) -> Flourish:
    return flourish._replace(
        shape=lambda sprite, time: flourish.shape(sprite.scaled(factor), time).scaled(1 / factor)
    )


def sky_spot(place: Stand) -> Point:
    """Away from its child, and well within the screen."""
    return CENTRE.towards(place.at, 0.5).moved(0, -400, place.angle)


def _put_halves(layout: Layout, easel: Easel, place: Stand) -> None:
    apart = APART if easel.show == CutPhase.APART else 0
    for side, art in zip((-1, 1), easel.halves, strict=True):
        joined = Sprite(art, place.on_stage(side * OFFSET), place.times / easel.times, place.angle)
        half = joined._replace(at=place.on_stage(side * (OFFSET + apart)))
        motion = Motion(SHOW_SECONDS[CutPhase.CLOSING], 0.2 * bool(apart), origin=joined)
        layout.poses["half", easel.seat, side] = Pose(half, Layer.LIFTED, motion)


@lru_cache(maxsize=1024)
def _dot(point: complex, place: Stand) -> Pose:
    return Pose(
        Sprite("workshop/dot", place.on_stage(point), place.times / SHARED_TIMES), Layer.LIFTED, AT_ONCE
    )


@lru_cache(maxsize=12)
def _cut_poses(seat: int, corners: Corners, drawn: tuple[complex, ...], place: Stand) -> Poses:
    """Each dot comes from its place on the child's own line."""
    cut = traced(corners, DOTS)
    starts = spaced(drawn, DOTS) if drawn else cut
    if abs(starts[0] - cut[0]) > abs(starts[-1] - cut[0]):
        starts.reverse()
    settling = Motion(SHOW_SECONDS[CutPhase.SETTLING], leap=0.2)
    return {
        ("cut", seat, hash(corners), index): _dot(end, place)._replace(
            motion=settling._replace(origin=_dot(start, place).sprite)
        )
        for index, (start, end) in enumerate(zip(starts, cut, strict=True))
    }


_snips = lru_cache(maxsize=6)(traced)


def _put_scissors(layout: Layout, easel: Easel, place: Stand) -> None:
    every, way = SHOW_SECONDS[CutPhase.SNIPPING] / SNIPS, _snips(easel.moon.corners, SNIPS + 1)
    left = min(max(math.ceil((easel.show_ends - layout.now) / every - 1e-4), 1), SNIPS)
    layout.expire_at(easel.show_ends - (left - 1) * every)
    art, scale = f"workshop/scissors-{left // 2 % 2}", place.times / SHARED_TIMES
    motion = Motion(every, steady=True, origin=Sprite(art, place.on_stage(way[0]), scale, place.angle))
    at = place.on_stage(way[-left])
    layout.put(("scissors", easel.seat), art, at, scale, place.angle, layer=Layer.ABOVE, motion=motion)


def blinks(layout: Layout, easel: Easel) -> bool:
    began = easel.shown_at + (layout.now - easel.shown_at + 1e-4) // BLINK_EVERY_SECONDS * BLINK_EVERY_SECONDS
    layout.expire_at(began + BLINK_SECONDS, began + BLINK_EVERY_SECONDS)
    return layout.now < began + BLINK_SECONDS


@lru_cache(maxsize=64)
def choice_poses(key: Hashable, stage: Stage, number: int, at: Point, scale: float, angle: float) -> Poses:
    layout = Layout(0)
    if stage in (Stage.PAINT, Stage.TRICK):
        layout.put(key, f"workshop/{'pot' if stage == Stage.PAINT else 'trick'}-{number}", at, scale, angle)
        return layout.poses
    layout.put(key, "workshop/plate", at, scale, angle)
    arts: Sequence[str] = (f"eyes-{number}", f"pupils-{number}-open")
    size, down = FACE_ON_BUTTON, 16
    if stage == Stage.MOUTH:
        arts, size, down = (f"mouth-{number}",), 1.5 * FACE_ON_BUTTON, -56
    at = at.moved(0, down * SHARED_TIMES * size * scale, angle)
    for index, art in enumerate(arts):
        layout.put((key, index), f"workshop/{art}", at, size * scale, angle, rides=key)
    return layout.poses
