"""What there is to touch round a moon: its stage's choices, and the ways on and back."""

from collections.abc import Callable
from functools import partial

from moontable.games.workshop import drawing
from moontable.games.workshop.easel import CHOICES, PAUSE_SECONDS, Easel, Stage
from moontable.games.workshop.places import NO_ROOM, SHARED, Stand
from moontable.stage.geometry import on_board
from moontable.ui.layout import MOONLIGHT, Layout


def put_choices(layout: Layout, easel: Easel, place: Stand, choose: Callable[[int | None], None]) -> None:
    """Where there is room for only one, it chooses None: whichever comes next."""
    if easel.stage not in CHOICES:
        return
    if len(place.choices) == 1:
        key, at = ("choice", easel.seat), place.choices[0]
        layout.poses |= drawing.choice_poses(key, easel.stage, easel.chosen, at, 0.8, place.angle)
        layout.target(key, at, 124, partial(choose, None))
        return
    for number, at in zip(CHOICES[easel.stage], place.choices, strict=False):
        key, chosen = (easel.stage.name.lower(), number), number == easel.chosen
        layout.poses |= drawing.choice_poses(
            key, easel.stage, number, at, 1.16 if chosen else 0.96, place.angle
        )
        layout.target(key, at, 164, partial(choose, number))
        if chosen:
            layout.glow("chosen", at, 310, alpha=1.0)


def put_ways(layout: Layout, easel: Easel, place: Stand, has_room: bool, step: Callable[[int], None]) -> None:
    """The way on is small until there is something to go on with."""
    seat = easel.seat
    size = 180 if seat == SHARED and not easel.is_blank else 124
    if easel.can_go_on:
        art = "icon/play" if easel.stage < Stage.CUT else "workshop/fly" if has_room else "workshop/full"
        layout.put(("on", seat), art, place.onward, size / 250, place.angle)
        layout.target(("on", seat), place.onward, size, partial(step, 1))
        layout.expire_at(easel.goes_on_at - PAUSE_SECONDS)
        if layout.now >= easel.goes_on_at - PAUSE_SECONDS:
            layout.timer(("on", seat), place.onward, (1.6 * size, size), easel.goes_on_at, MOONLIGHT)
    if easel.stage > Stage.PAINT:
        layout.put(("back", seat), "workshop/back", place.back, 0.72, place.angle)
        layout.target(("back", seat), place.back, 0, partial(step, -1))
    if seat == SHARED and not has_room and easel.stage < Stage.CUT:
        layout.put("no room", "workshop/full", on_board(NO_ROOM, place.angle), 0.5, place.angle, alpha=0.8)
