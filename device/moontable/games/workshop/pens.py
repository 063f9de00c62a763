"""The fingers that are on the glass, and what they paint and draw."""

from collections.abc import Iterable
from dataclasses import dataclass

from moontable.games.workshop.easel import SHORTEST_LINE, Easel, Stage
from moontable.games.workshop.places import Stand
from moontable.inputs.fingers import MOST_FINGERS
from moontable.rules.cuts import RADIUS
from moontable.stage.geometry import Point

LANDS_WITHIN, STAYS_WITHIN = RADIUS + 3, RADIUS + 25  # of a moon's centre: a finger may wobble over the rim


@dataclass
class _Pen:
    palm: bool
    easel: Easel | None = None  # the first that it meets, so that it can't stray onto a neighbour's
    paint: int | None = None  # while it is painting
    landed: complex | None = None  # on a moon that is to be cut
    is_second: bool = False  # it was down while another drew a line


class Pens:
    """A finger may land anywhere, such as in a pot, and then slide onto a moon."""

    def __init__(self) -> None:
        self._pens: dict[int, _Pen] = {}
        self._cutting: dict[Easel, int] = {}  # only one finger at a time draws a cut

    def land(self, finger: int, palm: bool, now: float) -> None:
        """A broad one lands twice, first as a palm."""
        self._pens.setdefault(finger, _Pen(palm)).palm = palm
        if len(self._pens) > MOST_FINGERS:  # its lifting went unheard
            self.lift(next(iter(self._pens)), now)

    def move(self, finger: int, at: Point, places: Iterable[tuple[Easel, Stand]], now: float) -> Easel | None:
        """The easel that it has just marked."""
        if (pen := self._pens.get(finger)) is None:
            return None
        for easel, place in places:
            if pen.easel is easel or (pen.easel is None and abs(place.on_moon(at)) <= LANDS_WITHIN):
                pen.easel = easel
                return easel if self._marks(finger, pen, easel, place.on_moon(at), now) else None
        return None

    def _marks(self, finger: int, pen: _Pen, easel: Easel, to: complex, now: float) -> bool:
        if easel.stage == Stage.CUT and not pen.palm and abs(to) <= STAYS_WITHIN:
            return not easel.waits and self._cuts(finger, pen, easel, to, now)
        if easel.stage == Stage.PAINT and abs(to) <= STAYS_WITHIN:
            pen.paint = easel.paint if pen.paint is None else pen.paint
            return easel.painting.move(finger, pen.paint, to)
        easel.painting.lift(finger)
        pen.paint = None
        return False

    def _cuts(self, finger: int, pen: _Pen, easel: Easel, to: complex, now: float) -> bool:
        """A finger that moves takes over from a dot, or from a line that has been left."""
        if easel.scribble and self._cutting.get(easel) == finger:
            return easel.draw(to, now)
        pen.is_second |= bool(easel.scribble) and easel in self._cutting and not easel.is_dot
        if pen.is_second:
            return False
        begins = not easel.scribble or (pen.landed is None and easel.ends_near(to))
        if begins or pen.landed is None:
            pen.landed = to
        if not begins and abs(to - pen.landed) < SHORTEST_LINE:
            return False
        self._cutting[easel] = finger
        easel.start_drawing(pen.landed, now)
        easel.draw(to, now)
        return True

    def lift(self, finger: int, now: float) -> None:
        if (pen := self._pens.pop(finger, None)) and (easel := pen.easel):
            easel.painting.lift(finger)
            if self._cutting.get(easel) == finger:
                del self._cutting[easel]
                easel.stop_drawing(now)

    def lift_from(self, easel: Easel, now: float) -> None:
        """Its moon has moved on, or has moved."""
        for finger in [finger for finger, pen in self._pens.items() if pen.easel is easel]:
            self.lift(finger, now)
