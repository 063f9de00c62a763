"""Draws a race: the queue, the window with its mist, and the moonbeam."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

from moontable.games.common.buzzing.queue import Window
from moontable.games.common.buzzing.search import Search
from moontable.games.common.buzzing.session import BuzzSession
from moontable.stage.animator import Pose
from moontable.stage.frame import Sprite
from moontable.stage.geometry import CENTRE, HEIGHT, WIDTH, Point
from moontable.stage.seats import SEATS
from moontable.stage.tween import AT_ONCE, Motion
from moontable.ui.beam import GRACE_SECONDS
from moontable.ui.effects import Effects
from moontable.ui.layout import MOONLIGHT, Layer, Layout, Poses
from moontable.ui.seating import pad_spot, put_turn_cloud, spare_spot

BUTTON_FIRST_SECONDS = 0.6
# The frame is built of strips and corners, since one picture of it would cost a whole screen of pixels.
RIM_INSET, RIM_BEND, RIM_STRIP = 24, 120, 100


def show_button_first(effects: Effects, at: Point, seat: int) -> None:
    """A hand on a button appears under the finger, and flies to this seat's own."""
    sign = Sprite("icon/buzz", at, 1.1, SEATS[seat].angle)
    effects.show_briefly(sign, sign, Motion(BUTTON_FIRST_SECONDS))
    arrived = sign._replace(at=pad_spot(seat), scale=0.8)
    effects.show_briefly(sign, arrived, Motion(0.7, BUTTON_FIRST_SECONDS, leap=0.2))


def put_mitten(layout: Layout, seat: int, at: Point, scale: float = 0.85) -> None:
    art, angle = f"mitten/{seat + 1}", SEATS[seat].angle
    reach = Motion(0.3, origin=Sprite(art, pad_spot(seat), 0.4, angle))
    layout.put(("mitten", seat), art, at, scale, angle, layer=Layer.ABOVE, motion=reach)


def put_search(
    layout: Layout, session: BuzzSession[Any, Any], spots: Sequence[Point], search: Search
) -> None:
    queue = search.queue
    for slap in queue.waiting:
        seat = session.lineup.players[slap.player].seat
        waiting = spare_spot(seat)
        put_mitten(layout, seat, waiting, 0.6)
        if layout.now < (due := queue.takes_effect(slap)):
            layout.expire_at(due)
            layout.timer(("head start", seat), waiting, (220, 100), due, SEATS[seat].colour)
    if queue.window:
        _put_window(layout, session, spots, search, queue.window)
    if search.beam:
        at, slide = spots[search.beam.place], Motion(GRACE_SECONDS)
        # A pool of light, which nobody will take for the ring round the half on show.
        layout.put("beam", "fx/pool", at, tint=MOONLIGHT, layer=Layer.FLOOR, motion=slide)


@cache
def _rim_poses(seat: int) -> Poses:
    """A frame round the whole table."""
    layout, colour = Layout(0), SEATS[seat].colour
    for angle in range(0, 360, 90):
        along, out = (size / 2 - RIM_INSET for size in ((HEIGHT, WIDTH) if angle % 180 else (WIDTH, HEIGHT)))
        strip = Sprite("fx/rim", CENTRE.moved(0, out, angle), stretch=2 * (along - RIM_BEND) / RIM_STRIP)
        corner = Sprite("fx/rim-corner", CENTRE.moved(along - RIM_BEND / 2, out - RIM_BEND / 2, angle))
        for piece in (strip, corner):
            sprite = piece._replace(angle=angle, tint=colour)
            fade_in = Motion(0.2, origin=sprite._replace(alpha=0.0))
            layout.poses[sprite.art, seat, angle] = Pose(sprite, Layer.FLOOR, fade_in)
    return layout.poses


@lru_cache(maxsize=4)
def _marks(places: tuple[tuple[int, Point], ...], misty: bool, seat: int | None) -> Poses:
    """What lies on the free halves during a window: any mist, and the symbol of the seat that may touch."""
    layout = Layout(0)
    for place, at in places:
        if misty:
            # At once, or the fade would be a last look at the shapes.
            layout.put(("mist", place), "fx/mist", at, 0.9, layer=Layer.LIFTED, motion=AT_ONCE)
        if seat is not None:
            angle = SEATS[seat].angle
            corner, scale = (at, 0.7) if misty else (at.moved(105, 70, angle), 0.4)
            layout.put(("symbol", seat, place), f"symbol/{seat + 1}", corner, scale, angle, layer=Layer.ABOVE)
    return layout.poses


def _put_window(
    layout: Layout, session: BuzzSession[Any, Any], spots: Sequence[Point], search: Search, window: Window
) -> None:
    number = session.lineup.players[window.player].seat
    seat, opened = SEATS[number], layout.now >= window.opens
    layout.expire_at(window.opens)
    put_mitten(layout, number, spare_spot(number), 0.8)
    free = tuple([(place, spots[place]) for place in session.game.free_places])
    layout.poses |= _marks(free, search.misty, number if opened else None)
    if opened:
        layout.poses |= _rim_poses(number)
        put_turn_cloud(layout, number)
        layout.timer("window", pad_spot(number), (270, 130), window.closes, seat.colour)
