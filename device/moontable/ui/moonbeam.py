"""Choosing with a button alone: one slap calls the moonbeam, and the next takes whatever it lights."""

import math
from collections.abc import Hashable, Sequence

from moontable.inputs.events import Press
from moontable.stage.frame import Sprite
from moontable.stage.geometry import Box
from moontable.stage.seats import SEATS
from moontable.stage.tween import Motion
from moontable.ui.beam import DWELL_SECONDS, GRACE_SECONDS, Beam
from moontable.ui.layout import HALO_SIZE, MOONLIGHT, Layer, Layout, Offer
from moontable.ui.scene import Scene

LAPS = 2  # with no slap, before it leaves
DOUBLE_SLAP_SECONDS = 0.3
FIRST_EXTRA_SECONDS = 3.0  # on the choice that an offer puts first, which is nearly always the one
HOOP_SIZE, HOOP_MARGIN = 420, 46
RAY_LENGTH, RAY_WIDTH = 400, 160


class Moonbeam:
    """Visits one scene's `Offer` for the child who called it, for as long as that child has a choice."""

    def __init__(self, scene: Scene) -> None:
        self.seat: int | None = None  # whose it is, while it shines
        self._scene = scene
        self._beam: Beam[Hashable] = Beam(None, scene.now)
        self._offer = Offer((), ())
        self._slapped_at = self._leaves_at = -math.inf
        self._explained = False

    @property
    def lit(self) -> Hashable:
        return None if self.seat is None else self._beam.place

    def answers(self, seat: int, offer: Offer) -> bool:
        return seat in offer.seats and self.seat in (None, seat)

    def slap(self, press: Press, offer: Offer) -> Hashable:
        """The key of the target that this slap takes, or None."""
        if self.seat is None and len(offer.keys) == 1:
            return offer.keys[0]
        if self.seat is not None and press.time < self._slapped_at + DOUBLE_SLAP_SECONDS:
            return None
        scene, lap_seconds = (
            self._scene,
            len(offer.keys) * DWELL_SECONDS + FIRST_EXTRA_SECONDS * bool(offer.first),
        )
        self._slapped_at, self._leaves_at = press.time, scene.now + LAPS * lap_seconds
        scene.beam_called(press.seat, lap_seconds, self._leaves_at)
        if self.seat is not None:
            meant = self._beam.place_at(press.time)
            return meant if meant in offer.keys else self._beam.place
        self.seat = press.seat
        self._beam, self._offer = Beam(offer.first or self._next(offer.keys), scene.now), offer
        if not self._explained:
            self._explained = True
            scene.effects.say("moonbeam")
        return None

    def dismiss(self) -> None:
        self.seat = None

    def follow(self, layout: Layout) -> None:
        """Keep to the choices in a new layout, and add the light to it."""
        offer, now = layout.offer, layout.now
        if self.seat is None or offer is None or self.seat not in offer.seats or now >= self._leaves_at:
            self.dismiss()
            return
        if offer.first not in (None, self._offer.first):
            self._beam = Beam(offer.first, now)
        elif self._beam.place not in offer.keys:
            self._beam = Beam(self._next(offer.keys), now)
        elif now >= self._moves_on_at(offer):
            self._beam.move_to(self._next(offer.keys), now)
            self._scene.effects.sound("tumble")
        self._offer = offer
        layout.expire_at(self._moves_on_at(offer), self._leaves_at)
        _put_light(layout, self.seat, layout.targets[self._beam.place].box)

    def _moves_on_at(self, offer: Offer) -> float:
        return self._beam.moves_on_at + FIRST_EXTRA_SECONDS * (self._beam.place == offer.first)

    def _next(self, keys: Sequence[Hashable]) -> Hashable:
        """It goes on from where it last was, so that a hasty child doesn't always get the same."""
        place = self._beam.place
        order = list(keys if place in keys else self._offer.keys)
        after = order.index(place) + 1 if place in order else 0
        return next((key for key in order[after:] if key in keys), keys[0])


def _put_light(layout: Layout, seat: int, box: Box) -> None:
    """A ray from the child's own edge, ending in a hoop of their colour."""
    edge, colour = SEATS[seat].edge, SEATS[seat].colour
    at, size, slide = box.centre, max(box.width, box.height) + HOOP_MARGIN, Motion(GRACE_SECONDS)
    angle, scale = math.degrees(math.atan2(at.y - edge.y, at.x - edge.x)), size / RAY_WIDTH
    stretch = math.dist(edge, at) / (RAY_LENGTH * scale)
    middle = edge.towards(at, 0.5)
    layout.put(
        ("moonbeam", "ray"),
        "fx/ray",
        middle,
        scale,
        angle,
        stretch=stretch,
        tint=MOONLIGHT,
        layer=Layer.FLOOR,
        motion=slide,
    )
    # A halo, since a pool of light would drown a pale half's outline.
    layout.put(("moonbeam", "halo"), "fx/halo", at, 1.1 * size / HALO_SIZE, tint=MOONLIGHT, motion=slide)
    called = slide._replace(origin=Sprite("fx/hoop", edge, 0.2))
    layout.put(
        ("moonbeam", "hoop"), "fx/hoop", at, size / HOOP_SIZE, tint=colour, layer=Layer.ABOVE, motion=called
    )
