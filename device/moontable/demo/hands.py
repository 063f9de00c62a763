"""The ways in which a scripted child works the table."""

from collections.abc import Hashable

from moontable.demo.harness import BETWEEN_TOUCHES_SECONDS, TOUCH_SECONDS, Harness
from moontable.errors import UsageError
from moontable.stage.geometry import CENTRE, Point
from moontable.ui.beam import GRACE_SECONDS
from moontable.ui.repeats import REPEAT_SECONDS
from moontable.ui.seating import pad_spot

SWIPE_LENGTH = 140
WATCH_SECONDS = 0.2


class TappingHand:
    """Touches just what it means to."""

    def __init__(self, harness: Harness) -> None:
        self._harness = harness

    def use(self, key: Hashable, seat: int, drop: Point | None = None) -> None:
        """Work a target, as the child at this seat. `drop` is where it could be dragged to."""
        self._harness.use(key)

    def wake(self, seat: int) -> None:
        self._harness.touch(CENTRE)

    def hold(self, seat: int, down: bool) -> None:
        """Press or let go of a seat's pad or button, in no time, so that others can too."""
        self._harness.screen.finger("down" if down else "up", pad_spot(seat), seat)


class DraggingHand(TappingHand):
    """Never just taps: it drags whatever can be moved, and swipes across all else."""

    def use(self, key: Hashable, seat: int, drop: Point | None = None) -> None:
        harness = self._harness
        target, scene = harness.layout.targets[key], harness.scene
        if target.seat is not None:
            harness.use(key)
            return
        start = target.box.centre
        harness.drag(start, drop if drop and target.drop else start.moved(SWIPE_LENGTH, 0))
        if harness.scene is not scene:
            harness.wait(REPEAT_SECONDS)


class SlappingHand(TappingHand):
    """Never touches the screen. It calls the moonbeam, and waits for it to light what it wants."""

    def use(self, key: Hashable, seat: int, drop: Point | None = None) -> None:
        harness, pad = self._harness, self._harness.layout.targets[key].seat
        offer, beam = harness.layout.offer, harness.kiosk.manager.moonbeam
        if pad is not None or seat not in harness.kiosk.lobby.children:
            self._slap(seat if pad is None else pad)
        elif offer is None or seat not in offer.seats:
            harness.let_time_pass(WATCH_SECONDS)
        elif beam.seat is None:
            self._slap(seat)
        else:
            owner = beam.seat
            while beam.seat is not None and not beam.lights(key):
                harness.let_time_pass(WATCH_SECONDS)
            harness.wait(GRACE_SECONDS)
            if beam.lights(key):
                self._slap(owner)

    def wake(self, seat: int) -> None:
        self._slap(seat)

    def hold(self, seat: int, down: bool) -> None:
        harness = self._harness
        number = harness.kiosk.live.settings.seats[seat].usb_button
        if harness.is_wired(seat):
            harness.pins.set(seat, closed=down)
        elif isinstance(number, int):
            harness.screen.usb(number, down)
        else:
            raise UsageError(
                f"a child who only slaps needs a button, and the settings give seat {seat + 1} none"
            )

    def _slap(self, seat: int) -> None:
        for down, seconds in ((True, TOUCH_SECONDS), (False, BETWEEN_TOUCHES_SECONDS)):
            self.hold(seat, down)
            self._harness.wait(seconds)


HANDS = {"tap": TappingHand, "drag": DraggingHand, "slap": SlappingHand}  # by the kind of child
