"""Draws the rally's track and its race: the queue, the window with its mist, the moonbeam and the ring."""

from collections.abc import Sequence
from itertools import pairwise

from moontable.games.common.field import face
from moontable.games.common.track import put_goal, put_trail
from moontable.games.rally.buzz import Window
from moontable.games.rally.search import Search
from moontable.games.rally.session import RallySession
from moontable.rules.pieces import Half
from moontable.stage.frame import RIM_GLOW, Sprite
from moontable.stage.geometry import CENTRE, Point, on_board
from moontable.stage.seats import SEATS
from moontable.stage.tween import AT_ONCE, Motion
from moontable.ui.beam import GRACE_SECONDS
from moontable.ui.effects import Effects
from moontable.ui.layout import MOONLIGHT, Layer, Layout
from moontable.ui.seating import pad_spot, spare_spot

SCALE = 0.76
# Round the track and back, which is the way that the moonbeam goes.
SPOTS = (
    *(Point(960 + 262 * (column - 2), 325) for column in range(5)),
    *(Point(960 - 262 * (column - 2), 755) for column in range(5)),
)
STOPS = tuple(Point(975 + 290 * (stop - 2), 540) for stop in range(5))
BUTTON_FIRST_SECONDS = 0.6


def put_track(layout: Layout, halves: Sequence[Half], facing: float) -> None:
    steps = [on_board(stop, facing).moved(0, 52, facing) for stop in STOPS]
    layout.put("start", "fx/perch", steps[0], 1.15, facing, layer=Layer.FLOOR)
    for start, end in pairwise(steps):
        put_trail(layout, start.towards(end, 0.33), end.towards(start, 0.33), 3)
    put_goal(layout, on_board(STOPS[-1].moved(106, -14), facing), facing)
    for step, half in enumerate(halves, 1):
        # On their backs, like hammocks, so that nobody takes them for halves in play.
        layout.put(("track", step), face(half), steps[step], 0.56, facing + (-90 if half.nose else 90))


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


def put_search(layout: Layout, session: RallySession, search: Search) -> None:
    game, queue = session.game, search.queue
    for slap in queue.waiting:
        seat = session.lineup.players[slap.player].seat
        waiting = spare_spot(seat)
        put_mitten(layout, seat, waiting, 0.6)
        if layout.now < (due := queue.takes_effect(slap)):
            layout.expire_at(due)
            layout.timer(("head start", seat), waiting, (220, 100), due, SEATS[seat].colour)
    if queue.window:
        _put_window(layout, session, search, queue.window)
    if search.beam:
        at, slide = SPOTS[search.beam.place], Motion(GRACE_SECONDS)
        # A pool of light, which nobody will take for the ring round the half on show.
        layout.put("beam", "fx/glow", at, 1.9, tint=MOONLIGHT, layer=Layer.FLOOR, motion=slide)
        layout.put("pool", "fx/disc", at, 0.9, alpha=0.9, tint=MOONLIGHT, layer=Layer.FLOOR, motion=slide)
    if (ring := session.ring) and game.shown is not None:
        layout.expire_at(ring[0])
        if layout.now >= ring[0]:
            layout.timer("search", SPOTS[game.shown], (520, 240), ring[1], MOONLIGHT)


def _put_window(layout: Layout, session: RallySession, search: Search, window: Window) -> None:
    number = session.lineup.players[window.player].seat
    seat, opened = SEATS[number], layout.now >= window.opens
    layout.expire_at(window.opens)
    put_mitten(layout, number, spare_spot(number), 0.8)
    for place in session.game.free_places:
        at = SPOTS[place]
        if search.misty:
            # At once, or the fade would be a last look at the shapes.
            layout.put(("mist", place), "fx/mist", at, 0.9, layer=Layer.LIFTED, motion=AT_ONCE)
        if opened:
            corner, scale = (at, 0.7) if search.misty else (at.moved(105, 70, seat.angle), 0.4)
            layout.put(
                ("symbol", number, place),
                f"symbol/{number + 1}",
                corner,
                scale,
                seat.angle,
                layer=Layer.ABOVE,
            )
    if opened:
        layout.put(("rim", number), RIM_GLOW, CENTRE, alpha=0.75, tint=seat.colour, layer=Layer.FLOOR)
        layout.timer("window", pad_spot(number), (270, 130), window.closes, seat.colour)
